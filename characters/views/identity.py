from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from characters.actions import building
from characters.forms.option_questions import boxes, questions_for
from characters.forms.texts import identity_form
from characters.viewer import AgentViewer
from characters.views.builder import builder_context
from characters.views.framing import autosave, page
from swing.pictures import uploads
from swing.rules.catalogue.sections import INTERNAL_AFFAIRS
from swing.web.pages import page_with_form


@page
def _identity(request: HttpRequest, viewer: AgentViewer) -> HttpResponse:
    agent, sections = viewer.agent, tuple(viewer.rules.sections.values())
    covers = [section for section in sections if section.number != INTERNAL_AFFAIRS]
    form = identity_form(viewer)
    context = builder_context(viewer, "identity") | {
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
    return TemplateResponse(request, "characters/identity.html", context)


identity = page_with_form(_identity, autosave(identity_form, building.write_identity))
