"""Logging a night that was played on paper, and correcting any session afterwards."""

from uuid import UUID

from campaigns.core.access import Access, acting
from campaigns.sessions.actions.opening_and_closing import (
    close_session,
    freshen_team,
    open_session,
    take_register,
)
from campaigns.sessions.actions.placing import placing_of, renumber
from campaigns.sessions.actions.replaying import play_again
from campaigns.sessions.actions.scheduling import new_session, session_id_for
from campaigns.sessions.actions.tallying import tally_plots
from campaigns.sessions.diary import session_of
from campaigns.sessions.history import history_of, setting_of
from campaigns.sessions.models import Session
from campaigns.sessions.night import Night
from campaigns.sessions.timing import to_the_minute
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.journal.versions import reconcile
from swing.rules.basics.problems import Refusal


def log_night(access: Access, session_id: UUID | None, night: Night) -> Entry | None:
    """To log a night is to put a blank one after the rest, and then to correct it."""
    with acting(access) as record:
        session = _session_for(access, record, session_id, night)
        if session is None:
            return None
        is_new = session.status == Session.Status.PLANNED
        is_correction = session.status == Session.Status.PLAYED
        if is_new:
            open_session(access, record, session)
        if not is_correction:
            close_session(access, record, session, is_on_paper=is_new)

        has_new_date = is_new or to_the_minute(session.starts_at) != night.starts_at
        record.update(
            session,
            title=night.title,
            starts_at=night.starts_at if has_new_date else session.starts_at,
            points_for=night.points_for or session.points_for,
            days_passed=night.days_passed,
            notes=reconcile(session.notes, night.notes, night.notes_began_from),
        )
        placing = placing_of(access, session)
        history = history_of(access, placing.before)
        if is_new:
            history = history.as_the_last_left_it(setting_of(access, history.now.agents))
        renumber(record, placing)
        if is_new and not placing.moves:
            freshen_team(access, record)

        new_date = night.starts_at.date() if has_new_date else None
        take_register(access, record, session, night.present, new_date)
        is_moved = placing.moves or (has_new_date and not is_new)
        tallied = tally_plots(access, record, placing, night, is_moved=is_moved)
        play_again(access, record, history, placing, night, tallied)
        kind = "session.corrected" if is_correction else "session.logged"
        return record.write(kind, session, session=str(session.id), form=night.digest)


def _session_for(
    access: Access, record: Recorder, session_id: UUID | None, night: Night
) -> Session | None:
    """None if this very form has been logged already."""
    if session_id:
        return session_of(access, session_id)
    if session := new_session(access, record, night.key, night.starts_at):
        return session
    logged = access.campaign.sessions.get(id=session_id_for(access, night.key))
    is_the_same = Entry.objects.filter(subject=logged.id, details__form=night.digest).exists()
    if logged.deleted_at or not is_the_same:
        raise Refusal(f"This form was already saved as {logged}. Save again to log another night.")
    return None
