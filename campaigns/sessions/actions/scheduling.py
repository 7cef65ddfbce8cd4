"""Planning a session, and writing it up."""

from datetime import datetime
from uuid import UUID, uuid5

from django.utils import timezone

from campaigns.core.access import Access, acting
from campaigns.sessions.diary import add_to_diary, session_of, sessions_of, was_ever_made
from campaigns.sessions.models import Session
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.journal.versions import reconcile
from swing.rules.basics.problems import Refusal

MOST_PLANNED = 12


def session_id_for(access: Access, key: str) -> UUID:
    return uuid5(access.campaign_id, key)


def new_session(access: Access, record: Recorder, key: str, starts_at: datetime) -> Session | None:
    """Its id comes from the form's one-use key, so a form sent twice makes nothing more."""
    session_id = session_id_for(access, key)
    if was_ever_made(access, session_id):
        return None
    session = Session(
        id=session_id,
        campaign=access.campaign,
        starts_at=starts_at,
        points_for=access.rules.points_for,
    )
    record.create(session)
    add_to_diary(access, session)
    return session


def plan(access: Access, key: str, starts_at: datetime, title: str) -> Entry | None:
    with acting(access) as record:
        if len(sessions_of(access, Session.Status.PLANNED)) >= MOST_PLANNED:
            raise Refusal(
                f"The diary holds {MOST_PLANNED} planned sessions. Play or cancel one first."
            )
        if not (session := new_session(access, record, key, starts_at)):
            return None
        session.title = title
        return record.write("session.planned", session)


def _planned(access: Access, session_id: UUID) -> Session:
    session = session_of(access, session_id)
    if session.status != Session.Status.PLANNED:
        raise Refusal(f"{session} has been played. Correct its log instead.")
    return session


def replan(access: Access, session_id: UUID, starts_at: datetime, title: str) -> Entry | None:
    with acting(access) as record:
        session = _planned(access, session_id)
        record.update(session, starts_at=starts_at, title=title)
        return record.write("session.replanned", session)


def cancel(access: Access, session_id: UUID) -> Entry | None:
    with acting(access) as record:
        session = _planned(access, session_id)
        record.update(session, deleted_at=timezone.now())
        return record.write("session.cancelled", session)


def write_up(
    access: Access, session_id: UUID, field: str, text: str, began_from: str | None = None
) -> Entry | None:
    """`field` is the players' `recap`, or Control's `notes`."""
    with acting(access) as record:
        session = session_of(access, session_id)
        # The draft moves with the journal, and a change in it is nobody's work to protect.
        stored = getattr(session, field)
        record.update(session, **{field: reconcile(stored, text, began_from if stored else None)})
        return record.write("session.written_up", session, session=str(session_id), field=field)
