"""Planning a session, and writing it up."""

from datetime import datetime
from uuid import UUID

from django.utils import timezone

from campaigns.core.access import Access
from campaigns.sessions.diary import (
    planned_sessions,
    session_of,
)
from campaigns.sessions.models import Session
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.rules.basics.problems import Refusal
from swing.web.viewer import changing

MOST_PLANNED = 12


def new_session(access: Access, record: Recorder, starts_at: datetime) -> Session:
    points_for = access.rules.points_for
    session = Session(campaign=access.campaign, starts_at=starts_at, points_for=points_for)
    record.create(session)
    return session


def plan(access: Access, *, starts_at: datetime, title: str) -> Entry | None:
    with changing(access) as record:
        if planned_sessions(access).count() >= MOST_PLANNED:
            raise Refusal(
                f"The diary holds {MOST_PLANNED} planned sessions. Play or cancel one first."
            )
        session = new_session(access, record, starts_at)
        session.title = title
        return record.write("session.planned", session)


def _planned(access: Access, session_id: UUID) -> Session:
    session = session_of(access, session_id)
    if session.status != Session.Status.PLANNED:
        raise Refusal(f"{session} has been played. Correct its log instead.")
    return session


def replan(access: Access, *, session_id: UUID, starts_at: datetime, title: str) -> Entry | None:
    with changing(access) as record:
        session = _planned(access, session_id)
        record.update(session, starts_at=starts_at, title=title)
        return record.write("session.replanned", session)


def cancel(access: Access, *, session_id: UUID) -> Entry | None:
    with changing(access) as record:
        session = _planned(access, session_id)
        record.update(session, deleted_at=timezone.now())
        return record.write("session.cancelled", session)


def write_up(access: Access, *, session_id: UUID, field: str, value: str) -> Entry | None:
    """`field` is the players' `recap`, or Control's `notes`."""
    with changing(access) as record:
        session = session_of(access, session_id)
        record.update(session, **{field: value})
        return record.write("session.written_up", session, session=str(session_id), field=field)
