from typing import Any

from characters.forms import identity_form
from characters.option_questions import boxes, questions_for
from characters.pages.builder import builder_context
from characters.visit import Visit
from swing import pictures
from swing.rules.catalogue.sections import INTERNAL_AFFAIRS


def identity_context(visit: Visit) -> dict[str, Any]:
    context = builder_context(visit, "identity")
    agent, sections = context["agent"], tuple(visit.rules.sections.values())
    covers = [section for section in sections if section.number != INTERNAL_AFFAIRS]
    asked = questions_for(agent, visit.standing)
    form = identity_form(agent, asked)
    return context | {
        "form": form,
        "boxes": boxes(form, asked, asked),
        "upload": {
            "accept": pictures.ACCEPT,
            "hint": pictures.HINT,
            "largest": pictures.LARGEST_UPLOAD,
            "too_large": pictures.TOO_LARGE,
        },
        "sections": sections,
        "cover_sections": covers if agent.section == INTERNAL_AFFAIRS else [],
    }
