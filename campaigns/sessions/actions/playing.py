"""A live session, and the days between sessions."""

from functools import partial
from uuid import UUID

from django.utils import timezone

from campaigns.core.access import Access, acting
from campaigns.core.team import serving
from campaigns.sessions.actions.opening_and_closing import (
    check_none_in_play,
    close_session,
    freshen_team,
    open_session,
    take_register,
)
from campaigns.sessions.actions.scheduling import new_session
from campaigns.sessions.diary import session_of
from campaigns.sessions.models import Session
from swing.journal.models import Entry
from swing.rules.basics.problems import Refusal
from swing.rules.careers import service
from swing.rules.condition import healing


def start(
    access: Access, key: str, planned: UUID | None, present: list[str], points_for: str
) -> Entry | None:
    with acting(access) as record:
        now = timezone.now()
        session = session_of(access, planned) if planned else new_session(access, record, key, now)
        if session is None or session.status != Session.Status.PLANNED:
            return None
        record.update(session, starts_at=now, points_for=points_for or access.rules.points_for)
        open_session(access, record, session)
        freshen_team(access, record)
        take_register(access, record, session, present)
        refreshed = service.session_refreshes_fate(access.rules)
        return record.write(
            "session.started", session, session=str(session.id), refreshed=refreshed
        )


def add_latecomer(access: Access, session_id: UUID, agent_id: UUID) -> Entry | None:
    with acting(access) as record:
        session = session_of(access, session_id)
        if session.status != Session.Status.PLAYING:
            raise Refusal(f"{session} is not in play. Correct its log instead.")
        take_register(access, record, session, [*session.register.present, str(agent_id)])
        return record.write("session.joined", session, agent=str(agent_id))


def end(access: Access, session_id: UUID) -> Entry | None:
    with acting(access) as record:
        session = session_of(access, session_id)
        if session.status != Session.Status.PLAYING:
            return None
        close_session(access, record, session)
        take_register(access, record, session, session.register.present)
        return record.write("session.ended", session, session=str(session_id))


def reopen(access: Access, session_id: UUID) -> Entry | None:
    """Its points stay given, and ending it again gives no more."""
    with acting(access) as record:
        session = session_of(access, session_id)
        if session.status != Session.Status.PLAYED:
            return None
        check_none_in_play(access)
        register = session.register.but(opened_at=(*session.register.opened_at, record.number))
        record.update(session, status=Session.Status.PLAYING, register=register)
        return record.write("session.reopened", session, session=str(session_id))


def pass_days(access: Access, key: str, days: int) -> Entry | None:
    with acting(access) as record:
        passings = Entry.objects.filter(subject=access.campaign_id, kind="days.passed")
        if passings.filter(details__key=key).exists():
            return None
        for member in serving(access):
            member.change(record, partial(healing.pass_days, days=days, rules=access.rules))
        # Days that heal nobody still count, for a wound that a correction adds to an earlier night.
        entry = record.write("days.passed", access.campaign, days=days, key=key)
        return entry or record.note("days.passed", access.campaign, days=days, key=key)
