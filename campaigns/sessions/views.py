from datetime import UTC, timedelta
from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, QueryDict
from django.template.response import TemplateResponse
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe
from icalendar import Calendar, Event

from campaigns.core.selectors.team import serving
from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import autosave, page, seated
from campaigns.files.declaring import faces_of
from campaigns.files.views.story import notes_context
from campaigns.sessions.actions import nights, scheduling
from campaigns.sessions.forms import sessions as forms
from campaigns.sessions.forms.night import NightForm
from campaigns.sessions.forms.timing import times_changed
from campaigns.sessions.models import Session
from campaigns.sessions.selectors.attendance import who_came
from campaigns.sessions.selectors.chart import stress_chart
from campaigns.sessions.selectors.diary import (
    in_play,
    planned_sessions,
    played_sessions,
    session_of,
)
from campaigns.sessions.selectors.jottings import jottings_of
from campaigns.sessions.selectors.recap import on_record, recap_as_written
from swing.hosting.network import address_for_others
from swing.prose.directory import Subject
from swing.web.addresses import go_to
from swing.web.autosave import AutosaveForm
from swing.web.downloads import download
from swing.web.outcomes import submit
from swing.web.pages import answer

SESSIONS_A_PAGE = 10
AN_EVENING = timedelta(hours=4)


def line_for(session: Session) -> dict[str, Any]:
    """What anyone with a seat may know of a session."""
    return {
        "id": session.id,
        "name": str(session),
        "title": session.title,
        "starts_at": session.starts_at,
        "status": session.status,
    }


def table_context(viewer: Viewer, planned: Session | None) -> dict[str, Any]:
    """For the card from which a session is started, joined and ended."""
    return tonights_context(viewer, in_play(viewer), planned)


def tonights_context(
    viewer: Viewer, playing: Session | None, planned: Session | None
) -> dict[str, Any]:
    present = playing.register.present if playing else ()
    return {
        "playing": playing and line_for(playing),
        "planned": planned and line_for(planned),
        "is_far_off": planned and planned.starts_at - timezone.now() > timedelta(days=1),
        "roll_call": [
            {"id": each.id, "name": each.name, "is_present": str(each.id) in present}
            for each in serving(viewer)
        ],
    }


@page
def sessions(request: HttpRequest, viewer: Viewer) -> TemplateResponse:
    planned = planned_sessions(viewer)
    played = Paginator(
        played_sessions(viewer).defer("notes", "recap", "book").order_by("-number"), SESSIONS_A_PAGE
    )
    shown = played.get_page(request.GET.get("page"))
    context = {
        "upcoming": [line_for(each) for each in planned],
        "pages": shown,
        "played": [line_for(each) for each in shown],
        "chart": stress_chart(viewer),
    }
    return TemplateResponse(
        request, "sessions/list.html", context | table_context(viewer, next(iter(planned), None))
    )


def recap_context(viewer: Viewer, found: Session) -> dict[str, Any]:
    recap = "" if found.status == Session.Status.PLANNED else recap_as_written(viewer, found)
    if not viewer.is_control:
        return {"recap": recap}
    jottings = [(each, each.line in found.recap) for each in jottings_of(viewer, found)]
    return {
        "editor": forms.write_up_form(found, recap),
        "jottings": jottings,
        "has_untold": not all(is_told for _, is_told in jottings),
    }


@page
def session(request: HttpRequest, viewer: Viewer, session_id: UUID) -> TemplateResponse:
    found = session_of(viewer, session_id)
    present = [each for each in serving(viewer) if str(each.id) in found.register.present]
    sitters = [Subject(each.id, "agent", "") for each in present]
    context = recap_context(viewer, found) | {
        "session": line_for(found),
        "sitters": sitters,
        "their_faces": faces_of(viewer, sitters),
        "present": who_came(viewer, found),
        "days_passed": found.days_passed,
        # Once Control has rewritten the recap, the bare facts are still worth having.
        "on_record": list(on_record(viewer, found)) if found.recap and found.number else [],
    }
    context |= notes_context(viewer, found.id)
    planned = found if found.status == Session.Status.PLANNED else None
    return TemplateResponse(
        request, "sessions/session.html", context | table_context(viewer, planned)
    )


def _write_up_form(viewer: Viewer, posted: QueryDict, session_id: UUID) -> AutosaveForm:
    found = session_of(viewer, session_id)
    return forms.write_up_form(found, found.recap, posted)


write_up = autosave(_write_up_form, scheduling.write_up)


@page
def night(request: HttpRequest, viewer: Viewer, session_id: UUID | None = None) -> TemplateResponse:
    viewer.require_control()
    found = session_of(viewer, session_id) if session_id else None
    context = {
        "session": found and line_for(found),
        "form": NightForm(viewer, found),
    }
    return TemplateResponse(request, "sessions/night.html", context)


@require_POST
@seated
def log_night(request: HttpRequest, viewer: Viewer, session_id: UUID | None = None) -> HttpResponse:
    viewer.require_control()
    form = NightForm(viewer, session_of(viewer, session_id) if session_id else None, request.POST)
    outcome = submit(form, nights.log_night, viewer, session_id=session_id)
    if outcome.refusal:
        return answer(request, viewer, outcome, form=form)
    logged = outcome.entry.subject if outcome.entry else session_id
    return go_to(request, viewer.url("session", logged))


@require_safe
@seated
def calendar_file(request: HttpRequest, viewer: Viewer, session_id: UUID) -> HttpResponse:
    found, event, calendar = session_of(viewer, session_id), Event(), Calendar()
    summary = f"{viewer.campaign}: {found.title}" if found.title else str(viewer.campaign)
    event.add("uid", f"{found.id}@swing-hq")
    event.add("sequence", times_changed(found))
    event.add("summary", summary)
    event.add("dtstamp", timezone.now())
    event.add("dtstart", found.starts_at.astimezone(UTC))
    event.add("dtend", found.starts_at.astimezone(UTC) + AN_EVENING)
    event.add("url", address_for_others(request, viewer.url("front")))
    calendar.add("prodid", "-//SWING HQ//EN")
    calendar.add("version", "2.0")
    calendar.add_component(event)
    return download(calendar.to_ical(), summary, "ics")
