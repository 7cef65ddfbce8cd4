from typing import Any

from characters.forms.option_questions import boxes, questions_for
from characters.forms.texts import identity_form
from characters.pages.builder import builder_context
from characters.viewer import AgentViewer
from swing.pictures import uploads
from swing.rules.catalogue.sections import INTERNAL_AFFAIRS


def identity_context(viewer: AgentViewer) -> dict[str, Any]:
    context = builder_context(viewer, "identity")
    agent, sections = context["agent"], tuple(viewer.rules.sections.values())
    covers = [section for section in sections if section.number != INTERNAL_AFFAIRS]
    form = identity_form(viewer)
    return context | {
        "form": form,
        "boxes": boxes(form, questions_for(agent, viewer.standing)),
        "upload": {
            "accept": uploads.ACCEPT,
            "hint": uploads.HINT,
            "largest": uploads.LARGEST_UPLOAD,
            "too_large": uploads.TOO_LARGE,
        },
        "sections": sections,
        "cover_sections": covers if agent.section == INTERNAL_AFFAIRS else [],
    }
