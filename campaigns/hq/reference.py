"""The rules reference and its printed aids, under a campaign's house rules."""

from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils import timezone
from django.views.decorators.http import require_safe

from campaigns.core.access import Access
from campaigns.core.pages import page, seated
from campaigns.core.team import serving
from swing.downloads import download, paper_asked_for
from swing.reference import aids
from swing.reference.pages import reference_context


@page
def reference(request: HttpRequest, access: Access, **route: str) -> TemplateResponse:
    context = reference_context(access.rules, access.url("rules"), request.GET, **route)
    return TemplateResponse(
        request, "hq/reference.html", context | {"offers_screen": access.is_control}
    )


@require_safe
@seated
def players_aid(request: HttpRequest, access: Access) -> HttpResponse:
    name = access.campaign.name
    pdf = aids.players_aid(access.rules, campaign=name, paper=paper_asked_for(request))
    return download(pdf, f"{name} aid", "pdf")


@require_safe
@seated
def controls_screen(request: HttpRequest, access: Access) -> HttpResponse:
    access.require_control()
    pdf = aids.controls_screen(
        access.rules,
        campaign=access.campaign.name,
        team=[member.agent for member in serving(access)],
        paper=paper_asked_for(request),
        today=timezone.localdate(),
    )
    return download(pdf, f"{access.campaign.name} screen", "pdf")
