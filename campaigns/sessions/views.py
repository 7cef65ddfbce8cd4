from datetime import timedelta
from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, QueryDict
from django.template.response import TemplateResponse
from django.utils import timezone
from django.views.decorators.http import require_POST

from campaigns.core.selectors.team import serving
from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import autosave, page, seated
from campaigns.files.declaring import faces_of
from campaigns.files.views.story import notes_context
from campaigns.sessions.actions import nights, scheduling
from campaigns.sessions.between.debriefs import sending_context
from campaigns.sessions.between.intentions import next_time_context
from campaigns.sessions.between.next_date import next_date_context
from campaigns.sessions.between.subscriptions import subscriptions_context
from campaigns.sessions.forms import sessions as forms
from campaigns.sessions.forms.night import NightForm
from campaigns.sessions.models import Session
from campaigns.sessions.selectors.attendance import who_came
from campaigns.sessions.selectors.chart import stress_chart
from campaigns.sessions.selectors.diary import (
    played_sessions,
    session_of,
    soonest_of,
    unfinished_sessions,
)
from campaigns.sessions.selectors.jottings import jottings_of
from campaigns.sessions.selectors.recap import on_record, recap_as_written
from swing.prose.directory import Subject
from swing.web.addresses import go_to
from swing.web.autosave import AutosaveForm
from swing.web.outcomes import submit
from swing.web.pages import answer

SESSIONS_A_PAGE = 10


def line_for(session: Session) -> dict[str, Any]:
    """What anyone with a seat may know of a session."""
    return {
        "id": session.id,
        "name": str(session),
        "title": session.title,
        "starts_at": session.starts_at,
        "status": session.status,
    }


def table_context(viewer: Viewer, planned: Session | None = None) -> dict[str, Any]:
    """For the card from which a session is answered, started, joined and ended.

    It is about the soonest session, unless it is given one that is `planned`.
    """
    sessions = unfinished_sessions(viewer.campaign)
    playing = next((each for each in sessions if each.status == Session.Status.PLAYING), None)
    overdue = [each for each in sessions if each.is_overdue and viewer.is_control]
    if not (planned or playing):
        planned = soonest_of(sessions) or next(iter(overdue), None)
    context = next_date_context(viewer, planned)
    present = playing.register.present if playing else ()
    until = planned.next_date.starts_at - timezone.now() if planned else timedelta()
    return context | {
        "playing": playing and line_for(playing),
        "planned": planned and line_for(planned),
        "is_far_off": until > timedelta(days=1),
        "upcoming": [line_for(each) for each in sessions if each is not playing],
        "overdue": list(map(line_for, overdue)),
        "roll_call": [
            {
                "id": each.id,
                "name": each.name,
                "is_present": str(each.id) in present,
                "is_expected": each.id not in context["absent"],
            }
            for each in serving(viewer)
        ],
    }


@page
def sessions(request: HttpRequest, viewer: Viewer) -> TemplateResponse:
    played = Paginator(
        played_sessions(viewer).defer("notes", "recap", "book").order_by("-number"), SESSIONS_A_PAGE
    )
    shown = played.get_page(request.GET.get("page"))
    context = {
        "pages": shown,
        "played": [line_for(each) for each in shown],
        "chart": stress_chart(viewer),
    }
    context |= table_context(viewer) | subscriptions_context(request, viewer)
    return TemplateResponse(request, "sessions/list.html", context)


def recap_context(viewer: Viewer, found: Session) -> dict[str, Any]:
    recap = "" if found.status == Session.Status.PLANNED else recap_as_written(viewer, found)
    if not viewer.is_control:
        return {"recap": recap}
    jottings = [(each, each.line in found.recap) for each in jottings_of(viewer, found)]
    return {
        "recap": recap,
        "editor": forms.write_up_form(found, recap),
        "jottings": jottings,
        "has_untold": not all(is_told for _, is_told in jottings),
    }


@page
def session(request: HttpRequest, viewer: Viewer, session_id: UUID) -> TemplateResponse:
    found = session_of(viewer, session_id)
    present = [each for each in serving(viewer) if str(each.id) in found.register.present]
    sitters = [Subject(each.id, "agent", "") for each in present]
    draft = on_record(viewer, found) if found.recap and found.number else []
    context = recap_context(viewer, found) | {
        "session": line_for(found),
        "sitters": sitters,
        "their_faces": faces_of(viewer, sitters),
        "present": who_came(viewer, found),
        "days_passed": found.days_passed,
        # Once Control has rewritten the recap, the draft is still worth having.
        "on_record": [each for each in draft if each not in found.recap],
    }
    context |= notes_context(viewer, found.id) | _either_side(viewer, found)
    if viewer.is_control and found.status == Session.Status.PLAYED:
        context |= sending_context(request, viewer, found, context["recap"])
    return TemplateResponse(request, "sessions/session.html", context)


def _either_side(viewer: Viewer, found: Session) -> dict[str, Any]:
    """What the players say between one session and the next, and the way into one."""
    last = played_sessions(viewer).last()
    context: dict[str, Any] = {}
    is_planned = found.status == Session.Status.PLANNED
    if is_planned or found == last:
        context |= next_time_context(viewer, last)
    if found.status == Session.Status.PLAYED:
        return context
    context |= table_context(viewer, found if is_planned else None)
    if is_planned and viewer.is_control:
        players = viewer.campaign.seats.filter(is_control=False).select_related("user")
        silent = players.exclude(id__in=context["next_date"]["answered"]).order_by("taken_at")
        context["yet_to_answer"] = [str(seat) for seat in silent]
        context["plan"] = {"venue": found.venue, "weeks": found.repeat and found.repeat.weeks}
    return context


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
