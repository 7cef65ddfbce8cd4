"""Taking a campaign, or all of one's own data, away."""

from functools import partial
from typing import IO
from uuid import UUID

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.core.access import Access
from campaigns.core.pages import Page, page, seated
from campaigns.core.team import active, everyone
from campaigns.exchange.mission_file import mission_file
from campaigns.exchange.my_data import write_campaign_copy, write_my_data
from campaigns.exchange.story import story_of
from campaigns.missions.plots import missions_in_view
from characters.portraits import photos_of
from swing.accounts.guests import viewer
from swing.downloads import download, is_ticked, large_download, paper_asked_for
from swing.formats.story import write_story
from swing.formats.writing import write_json
from swing.printing.story import print_story


@page
def export(access: Access, request: HttpRequest) -> Page:
    own = [(member.id, member.name) for member in active(access) if member.standing.may_edit]
    context = {"agents": own}
    if access.is_control:
        present = access.campaign.organisations.filter(deleted_at=None, is_alliance=False)
        missions = missions_in_view(access).order_by("-created_at")
        context["organisations"] = list(present.order_by("name").values_list("id", "name"))
        context["missions"] = list(missions.values_list("id", "name"))
    return Page("exchange/export.html", context)


@require_safe
@seated
def campaign_json(request: HttpRequest, access: Access) -> HttpResponseBase:
    name = access.campaign.name if access.is_control else f"{access.campaign} casebook"
    return large_download(partial(write_campaign_copy, access), name, "json")


@require_safe
@seated
def mission_json(request: HttpRequest, access: Access, mission_id: UUID) -> HttpResponseBase:
    file = mission_file(access, mission_id, with_pictures=not is_ticked(request, "no-pictures"))
    return large_download(partial(write_json, file), file["name"], "json")


@require_safe
@seated
def story_markdown(request: HttpRequest, access: Access) -> HttpResponseBase:
    def write(out: IO[bytes]) -> None:
        write_story(story_of(access, with_notes=is_ticked(request, "notes")), out)

    return large_download(write, f"{access.campaign} story", "md")


@require_safe
@seated
def story_pdf(request: HttpRequest, access: Access) -> HttpResponse:
    paper = paper_asked_for(request)
    story = story_of(access, with_notes=is_ticked(request, "notes"))
    photos = photos_of(member.character for member in everyone(access))
    pdf = print_story(story, photos, paper=paper, today=timezone.localdate())
    return download(pdf, f"{access.campaign} story", "pdf")


@never_cache
@require_safe
def my_data(request: HttpRequest) -> HttpResponseBase:
    user = viewer(request)
    if user is None:
        return redirect("accounts:log_in")
    return large_download(partial(write_my_data, user), "SWING HQ data", "zip")
