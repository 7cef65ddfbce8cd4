"""Planning a session, and writing it up."""

from datetime import datetime, timedelta
from uuid import UUID

from django.utils import timezone

from campaigns.core.viewer import Viewer
from campaigns.sessions.models import AN_EVENING, Session
from campaigns.sessions.selectors.diary import (
    planned_sessions,
    session_of,
)
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.rules.basics.problems import Refusal
from swing.rules.sessions.repeats import Repeat
from swing.web.viewer import changing

MOST_PLANNED = 12
# A session that starts a little early must not be followed by one the same evening.
_TOO_SOON_AFTER = timedelta(hours=12)


def new_session(viewer: Viewer, record: Recorder, starts_at: datetime) -> Session:
    points_for = viewer.rules.points_for
    session = Session(campaign=viewer.campaign, starts_at=starts_at, points_for=points_for)
    record.create(session)
    return session


def plan(
    viewer: Viewer,
    *,
    starts_at: datetime,
    title: str,
    venue: str = "",
    repeat: Repeat | None = None,
) -> Entry | None:
    with changing(viewer) as record:
        if planned_sessions(viewer).count() >= MOST_PLANNED:
            raise Refusal(
                f"The diary holds {MOST_PLANNED} planned sessions. Play or cancel one first."
            )
        session = new_session(viewer, record, starts_at)
        session.title, session.venue, session.repeat = title, venue, repeat
        return record.write("session.planned", session)


def hand_on_repeat(viewer: Viewer, record: Recorder, session: Session, played_at: datetime) -> None:
    """As a session that repeats is played, the next takes its place in the diary."""
    if repeat := session.repeat:
        not_before = max(played_at + _TOO_SOON_AFTER, timezone.now() - AN_EVENING)
        following = next(repeat.later_than(not_before))
        sequel = new_session(viewer, record, following.starts_at)
        sequel.venue, sequel.repeat = following.usual_venue, following
        record.update(session, repeat=None)


def _planned(viewer: Viewer, session_id: UUID) -> Session:
    session = session_of(viewer, session_id)
    if session.status != Session.Status.PLANNED:
        raise Refusal(f"{session} has been played. Correct its log instead.")
    return session


def replan(
    viewer: Viewer,
    *,
    session_id: UUID,
    starts_at: datetime,
    title: str,
    venue: str,
    repeat: Repeat | None,
    only_once: bool,
) -> Entry | None:
    with changing(viewer) as record:
        session = _planned(viewer, session_id)
        if repeat and (usual := session.repeat):
            if only_once or starts_at == session.starts_at:
                repeat = repeat.but(zone=usual.zone, usual_time=usual.usual_time)
            if only_once or venue == session.venue:
                repeat = repeat.but(usual_venue=usual.usual_venue)
        record.update(session, starts_at=starts_at, title=title, venue=venue, repeat=repeat)
        return record.write("session.replanned", session)


def skip(viewer: Viewer, *, session_id: UUID) -> Entry | None:
    """Its title and its preparation wait for the next time."""
    with changing(viewer) as record:
        session = _planned(viewer, session_id)
        if not session.repeat:
            raise Refusal("This session does not repeat. Change its date, or cancel it.")
        not_before = max(session.starts_at, timezone.now() - AN_EVENING)
        repeat = next(session.repeat.later_than(not_before))
        record.update(session, starts_at=repeat.starts_at, venue=repeat.usual_venue, repeat=repeat)
        return record.write("session.replanned", session)


def cancel(viewer: Viewer, *, session_id: UUID) -> Entry | None:
    with changing(viewer) as record:
        session = _planned(viewer, session_id)
        record.update(session, deleted_at=timezone.now())
        return record.write("session.cancelled", session)


def write_up(viewer: Viewer, *, session_id: UUID, field: str, value: str) -> Entry | None:
    """`field` is the players' `recap`, or Control's `notes`."""
    with changing(viewer) as record:
        session = session_of(viewer, session_id)
        record.update(session, **{field: value})
        return record.write("session.written_up", session, session=str(session_id), field=field)
