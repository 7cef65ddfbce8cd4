"""Sessions as a calendar's events: one in a file, or all of them in a person's feed."""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import UTC, timedelta
from http import HTTPStatus
from itertools import takewhile
from uuid import UUID

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from icalendar import Calendar, Event, vDuration

from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import seated
from campaigns.sessions.models import AN_EVENING, Date, Feed, Session
from campaigns.sessions.selectors.diary import diary_of, session_of
from swing.hosting.network import address_for_others
from swing.journal.models import Entry
from swing.web.downloads import download

# A feed reaches this far back, and a repeat this far ahead.
A_SEASON = timedelta(weeks=13)

_LOOK_AGAIN_AFTER = timedelta(hours=4)
_MAY_MOVE_IT = ["session.replanned", "session.started", "session.logged", "session.corrected"]


def _times_changed(sessions: Iterable[Session]) -> Counter[UUID]:
    """A calendar takes a new copy of an event only if this has gone up, as it does for an undo."""
    may_move_it = Q(kind__in=_MAY_MOVE_IT) | Q(reverses__kind__in=_MAY_MOVE_IT)
    entries = Entry.objects.filter(may_move_it, subject__in=[each.id for each in sessions])
    return Counter(entries.values_list("subject", flat=True))


def _summary(viewer: Viewer, title: str) -> str:
    return f"{viewer.campaign}: {title}" if title else str(viewer.campaign)


def _event(date: Date, key: object, sequence: int, summary: str, hq: str) -> Event:
    event, starts_at = Event(), date.starts_at.astimezone(UTC)
    event.add("uid", f"{key}@swing-hq")
    event.add("sequence", sequence)
    event.add("summary", summary)
    event.add("dtstamp", timezone.now())
    event.add("dtstart", starts_at)
    event.add("dtend", starts_at + AN_EVENING)
    event.add("url", hq)
    if date.venue:
        event.add("location", date.place or date.call_link)
    event.add("description", "\n".join(filter(None, [date.call_link, f"HQ: {hq}"])))
    return event


def _calendar_of(events: Iterable[Event]) -> Calendar:
    calendar = Calendar()
    calendar.add("prodid", "-//SWING HQ//EN")
    calendar.add("version", "2.0")
    for event in events:
        calendar.add_component(event)
    return calendar


@require_safe
@seated
def calendar_file(request: HttpRequest, viewer: Viewer, session_id: UUID) -> HttpResponse:
    found, hq = session_of(viewer, session_id), address_for_others(request, viewer.home)
    summary, sequence = _summary(viewer, found.title), _times_changed([found])[found.id]
    event = _event(found.next_date, found.id, sequence, summary, hq)
    return download(_calendar_of([event]).to_ical(), summary, "ics")


def _events_in_a_feed(viewer: Viewer, hq: str) -> Iterator[Event]:
    """A repeat is spelt out, so each date is the one that the site will give it."""
    since, until = timezone.now() - A_SEASON, timezone.now() + A_SEASON
    wanted = Q(status=Session.Status.PLANNED) | Q(starts_at__gt=since)
    sessions = list(diary_of(viewer).filter(wanted).defer("notes", "recap", "book"))
    sequences = _times_changed(sessions)
    for session in sessions:
        date, sequence = Date(session.starts_at, session.venue), sequences[session.id]
        yield _event(date, session.id, sequence, _summary(viewer, session.title), hq)
        repeat = session.repeat
        turns = repeat.later_than(max(session.starts_at, since)) if repeat else ()
        for turn in takewhile(lambda each: each.starts_at < until, turns):
            key = f"{session.id}-{turn.usual_time:%Y%m%d}"
            yield _event(Date.of(turn), key, sequence, _summary(viewer, ""), hq)


@never_cache
@require_safe
def feed(request: HttpRequest, token: str) -> HttpResponse:
    living = Feed.objects.filter(seat__campaign__deleted_at=None, seat__user__is_active=True)
    found = living.select_related("seat__user").filter(token=token).first()
    if found is None:
        context = {"what": "calendar"}
        return render(request, "sessions/dead_link.html", context, status=HTTPStatus.NOT_FOUND)
    viewer = Viewer(found.seat.user, found.seat.campaign_id, as_player=True)
    calendar = _calendar_of(_events_in_a_feed(viewer, address_for_others(request, viewer.home)))
    calendar.add("name", viewer.campaign.name)
    calendar.add("x-wr-calname", viewer.campaign.name)
    calendar.add("refresh-interval", vDuration(_LOOK_AGAIN_AFTER), {"VALUE": "DURATION"})
    response = download(calendar.to_ical(), viewer.campaign.name, "ics")
    response["X-Robots-Tag"] = "noindex"
    return response
