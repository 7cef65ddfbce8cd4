from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404
from django.template.response import TemplateResponse
from django.views.decorators.http import require_safe

from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import autosave, page, seated
from campaigns.files.selectors.paper import album_of
from campaigns.files.selectors.pins import pins_on
from campaigns.missions.actions import handing_out
from campaigns.missions.forms import missions as forms
from campaigns.missions.models import Picture
from campaigns.missions.selectors.handouts import handout_jpegs, handouts_for
from campaigns.missions.selectors.plots import plot_of
from swing.printing.handout import print_handout
from swing.prose.secrets import without_secrets
from swing.web.autosave import AutosaveForm
from swing.web.downloads import download, paper_asked_for


def handouts_shown(
    viewer: Viewer, mission_id: UUID, only: UUID | None = None
) -> list[dict[str, Any]]:
    handouts = handouts_for(viewer).filter(mission=mission_id)
    return [
        {
            "id": handout.id,
            "name": handout.name,
            "text": handout.text if viewer.is_control else without_secrets(handout.text),
            "revealed": handout.revealed,
            "is_confided": viewer.is_control and bool(handout.confided_to),
            "as_shown": f"handout:{handout.id}",
            "is_map": handout.is_map,
            "pins": pins_on(viewer, handout.id) if handout.is_map else [],
            "has_picture": handout.picture_size > 0,
            "editor": forms.handout_form(handout) if viewer.is_control else None,
        }
        for handout in (handouts.filter(id=only) if only else handouts)
    ]


@page
def handouts(request: HttpRequest, viewer: Viewer, mission_id: UUID) -> TemplateResponse:
    viewer.require_control()
    shown = handouts_shown(viewer, mission_id)
    return TemplateResponse(
        request,
        "missions/handouts.html",
        {"mission": plot_of(viewer, mission_id).whole, "handouts": shown},
    )


def _handout_form(
    viewer: Viewer, posted: QueryDict, mission_id: UUID, handout_id: UUID
) -> AutosaveForm:
    return forms.handout_form(handing_out.handout_of(viewer, mission_id, handout_id), posted)


edit_handout = autosave(_handout_form, handing_out.edit_handout)


@require_safe
@seated
def picture(
    request: HttpRequest, viewer: Viewer, mission_id: UUID, handout_id: UUID
) -> HttpResponse:
    visible = handouts_for(viewer).filter(mission=mission_id, id=handout_id)
    return HttpResponse(bytes(get_object_or_404(Picture, handout__in=visible).jpeg), "image/jpeg")


@require_safe
@seated
def handout_pdf(
    request: HttpRequest, viewer: Viewer, mission_id: UUID, handout_id: UUID
) -> HttpResponse:
    visible = handouts_for(viewer).filter(mission=mission_id, id=handout_id)
    handout = get_object_or_404(visible)
    jpeg = handout_jpegs(visible).get(handout.id, b"")
    pdf = print_handout(
        handout.name, handout.text, jpeg, paper=paper_asked_for(request), album=album_of(viewer)
    )
    return download(pdf, handout.name, "pdf")
