"""The rules reference and its printed aids, under a campaign's house rules."""

from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils import timezone
from django.views.decorators.http import require_safe

from campaigns.core.selectors.team import serving
from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import page, seated
from swing.reference import aids
from swing.reference.pages import reference_context
from swing.web.downloads import download, paper_asked_for


@page
def reference(request: HttpRequest, viewer: Viewer, **route: str) -> TemplateResponse:
    context = reference_context(viewer.rules, viewer.url("rules"), request.GET, **route)
    return TemplateResponse(
        request, "hq/reference.html", context | {"offers_screen": viewer.is_control}
    )


@require_safe
@seated
def players_aid(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    name = viewer.campaign.name
    pdf = aids.players_aid(viewer.rules, campaign=name, paper=paper_asked_for(request))
    return download(pdf, f"{name} aid", "pdf")


@require_safe
@seated
def controls_screen(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    viewer.require_control()
    pdf = aids.controls_screen(
        viewer.rules,
        campaign=viewer.campaign.name,
        team=[member.agent for member in serving(viewer)],
        paper=paper_asked_for(request),
        today=timezone.localdate(),
    )
    return download(pdf, f"{viewer.campaign.name} screen", "pdf")
