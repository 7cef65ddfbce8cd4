"""Planning a session, and writing it up."""

from datetime import datetime
from uuid import UUID

from django.utils import timezone

from campaigns.core.viewer import Viewer
from campaigns.sessions.models import Session
from campaigns.sessions.selectors.diary import (
    planned_sessions,
    session_of,
)
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.rules.basics.problems import Refusal
from swing.web.viewer import changing

MOST_PLANNED = 12


def new_session(viewer: Viewer, record: Recorder, starts_at: datetime) -> Session:
    points_for = viewer.rules.points_for
    session = Session(campaign=viewer.campaign, starts_at=starts_at, points_for=points_for)
    record.create(session)
    return session


def plan(viewer: Viewer, *, starts_at: datetime, title: str) -> Entry | None:
    with changing(viewer) as record:
        if planned_sessions(viewer).count() >= MOST_PLANNED:
            raise Refusal(
                f"The diary holds {MOST_PLANNED} planned sessions. Play or cancel one first."
            )
        session = new_session(viewer, record, starts_at)
        session.title = title
        return record.write("session.planned", session)


def _planned(viewer: Viewer, session_id: UUID) -> Session:
    session = session_of(viewer, session_id)
    if session.status != Session.Status.PLANNED:
        raise Refusal(f"{session} has been played. Correct its log instead.")
    return session


def replan(viewer: Viewer, *, session_id: UUID, starts_at: datetime, title: str) -> Entry | None:
    with changing(viewer) as record:
        session = _planned(viewer, session_id)
        record.update(session, starts_at=starts_at, title=title)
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
