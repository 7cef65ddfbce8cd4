"""Taking a campaign, or all of one's own data, away."""

from functools import partial
from typing import IO
from uuid import UUID

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.core.selectors.team import active, everyone
from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import page, seated
from campaigns.exchange.mission_file import mission_file, mission_note
from campaigns.exchange.my_data import write_campaign_copy, write_my_data
from campaigns.exchange.story import story_of
from campaigns.files.selectors.paper import album_of, as_the_team
from campaigns.missions.selectors.plots import missions_in_view, plot_of
from characters.selectors.portraits import photos_of
from swing.accounts.guests import user_of
from swing.formats.story import write_story
from swing.formats.writing import write_json
from swing.printing.story import print_story
from swing.web.downloads import download, is_ticked, large_download, paper_asked_for


@page
def export(request: HttpRequest, viewer: Viewer) -> TemplateResponse:
    own = [(member.id, member.name) for member in active(viewer) if member.standing.may_edit]
    context = {"agents": own}
    if viewer.is_control:
        present = viewer.campaign.organisations.filter(is_alliance=False)
        missions = missions_in_view(viewer).order_by("-created_at")
        context["organisations"] = list(present.order_by("name").values_list("id", "name"))
        context["missions"] = list(missions.values_list("id", "name"))
    return TemplateResponse(request, "exchange/export.html", context)


@require_safe
@seated
def campaign_json(request: HttpRequest, viewer: Viewer) -> HttpResponseBase:
    name = viewer.campaign.name if viewer.is_control else f"{viewer.campaign} casebook"
    return large_download(partial(write_campaign_copy, viewer), name, "json")


@require_safe
@seated
def mission_json(request: HttpRequest, viewer: Viewer, mission_id: UUID) -> HttpResponseBase:
    file = mission_file(viewer, mission_id, with_pictures=not is_ticked(request, "no-pictures"))
    return large_download(partial(write_json, file), file["name"], "json")


@require_safe
@seated
def mission_markdown(request: HttpRequest, viewer: Viewer, mission_id: UUID) -> HttpResponse:
    viewer.require_control()
    found = plot_of(viewer, mission_id)
    return download(mission_note(viewer, found).whole, found.mission.name, "md")


@require_safe
@seated
def story_markdown(request: HttpRequest, viewer: Viewer) -> HttpResponseBase:
    def write(out: IO[bytes]) -> None:
        write_story(story_of(viewer, with_notes=is_ticked(request, "notes")), out)

    return large_download(write, f"{viewer.campaign} story", "md")


@require_safe
@seated
def story_pdf(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    paper = paper_asked_for(request)
    story = story_of(viewer, with_notes=is_ticked(request, "notes"))
    photos = photos_of(member.character for member in everyone(viewer))
    is_controls = any(episode.notes for episode in story.episodes)
    album = album_of(viewer if is_controls else as_the_team(viewer))
    pdf = print_story(story, photos, paper=paper, today=timezone.localdate(), album=album)
    return download(pdf, f"{viewer.campaign} story", "pdf")


@never_cache
@require_safe
def my_data(request: HttpRequest) -> HttpResponseBase:
    user = user_of(request)
    if user is None:
        return redirect("accounts:log_in")
    return large_download(partial(write_my_data, user), "SWING HQ data", "zip")
