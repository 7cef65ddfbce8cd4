"""Finding a campaign's sessions."""

from collections.abc import Iterable
from datetime import datetime
from uuid import UUID

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from campaigns.core.models import Campaign
from campaigns.core.viewer import Viewer
from campaigns.sessions.models import Session
from swing.rules.basics.problems import Refusal


def diary_of(viewer: Viewer) -> QuerySet[Session]:
    """Those planned, by date, and then the rest in the order played."""
    return viewer.campaign.sessions.order_by("number", "starts_at")


def session_of(viewer: Viewer, session_id: UUID) -> Session:
    return get_object_or_404(diary_of(viewer), id=session_id)


def debriefed_session_of(viewer: Viewer, session_id: UUID) -> Session:
    session = session_of(viewer, session_id)
    if not session.has_ended:
        raise Refusal(f"{session} has no debrief until it has been played.")
    return session


def planned_sessions(viewer: Viewer) -> QuerySet[Session]:
    return diary_of(viewer).filter(status=Session.Status.PLANNED)


def unfinished_sessions(campaign: Campaign) -> list[Session]:
    """Those that are planned, and any that is in play."""
    sessions = campaign.sessions.exclude(status=Session.Status.PLAYED).order_by("starts_at")
    return list(sessions.defer("notes", "recap", "words", "open_words"))


def soonest_of(sessions: Iterable[Session]) -> Session | None:
    """The planned one whose `next_date` comes first, and is not over."""
    planned = (each for each in sessions if each.status == Session.Status.PLANNED)
    to_come = (each for each in planned if not each.next_date.is_over)
    return min(to_come, key=lambda each: each.next_date.starts_at, default=None)


def next_start(campaign: Campaign) -> datetime | None:
    """When the group next meets. It says nothing of where, so it may be told to anyone."""
    session = soonest_of(unfinished_sessions(campaign))
    return session.next_date.starts_at if session else None


def played_sessions(viewer: Viewer) -> QuerySet[Session]:
    return diary_of(viewer).filter(status=Session.Status.PLAYED)


def in_play(viewer: Viewer) -> Session | None:
    return diary_of(viewer).filter(status=Session.Status.PLAYING).first()


def session_before(viewer: Viewer, session: Session) -> Session | None:
    return diary_of(viewer).filter(number__range=(1, session.number - 1)).last()


def sessions_after(viewer: Viewer, session: Session) -> QuerySet[Session]:
    return diary_of(viewer).filter(number__gt=session.number)


def next_opening(viewer: Viewer, session: Session) -> tuple[int | None, datetime | None]:
    """The journal's entry at which the first later session was begun or logged, and its start."""
    later = list(sessions_after(viewer, session).values_list("book__opened_at__0", "starts_at"))
    return (min(number for number, _ in later), later[0][1]) if later else (None, None)
