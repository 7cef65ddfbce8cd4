"""A live session, and the days between sessions."""

from uuid import UUID

from django.utils import timezone

from campaigns.core.viewer import Viewer
from campaigns.sessions.actions.opening_and_closing import (
    check_none_in_play,
    close_session,
    freshen_team,
    open_session,
    take_register,
)
from campaigns.sessions.actions.scheduling import hand_on_repeat, new_session
from campaigns.sessions.models import Session
from campaigns.sessions.selectors.diary import session_of
from swing.journal.models import Entry
from swing.rules.basics.problems import Refusal
from swing.rules.careers import service
from swing.web.viewer import changing


def start(
    viewer: Viewer, *, planned_id: UUID | None, present: list[UUID], points_for: str
) -> Entry | None:
    with changing(viewer) as record:
        now = timezone.now()
        session = session_of(viewer, planned_id) if planned_id else new_session(viewer, record, now)
        if session.status != Session.Status.PLANNED:
            return None
        record.update(session, starts_at=now, points_for=points_for or viewer.rules.points_for)
        open_session(viewer, record, session)
        hand_on_repeat(viewer, record, session, now)
        freshen_team(viewer, record)
        take_register(viewer, record, session, map(str, present))
        refreshed = service.session_refreshes_fate(viewer.rules)
        return record.write(
            "session.started", session, session=str(session.id), refreshed=refreshed
        )


def add_latecomer(viewer: Viewer, *, session_id: UUID, agent_id: UUID) -> Entry | None:
    with changing(viewer) as record:
        session = session_of(viewer, session_id)
        if session.status != Session.Status.PLAYING:
            raise Refusal(f"{session} is not in play. Correct its log instead.")
        take_register(viewer, record, session, [*session.register.present, str(agent_id)])
        return record.write("session.joined", session, agent=str(agent_id))


def end(viewer: Viewer, *, session_id: UUID) -> Entry | None:
    with changing(viewer) as record:
        session = session_of(viewer, session_id)
        if session.status != Session.Status.PLAYING:
            return None
        close_session(viewer, record, session)
        take_register(viewer, record, session, session.register.present)
        return record.write("session.ended", session, session=str(session_id))


def reopen(viewer: Viewer, *, session_id: UUID) -> Entry | None:
    """Its points stay given, and ending it again gives no more."""
    with changing(viewer) as record:
        session = session_of(viewer, session_id)
        if session.status != Session.Status.PLAYED:
            return None
        check_none_in_play(viewer)
        register = session.register.but(opened_at=(*session.register.opened_at, record.number))
        record.update(session, status=Session.Status.PLAYING, register=register)
        return record.write("session.reopened", session, session=str(session_id))
