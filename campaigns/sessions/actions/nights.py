"""Logging a night that was played on paper, and correcting any session afterwards."""

from uuid import UUID

from campaigns.core.actions.clock import move_clock
from campaigns.core.viewer import Viewer
from campaigns.sessions.actions.opening_and_closing import (
    close_session,
    freshen_team,
    open_session,
    take_register,
)
from campaigns.sessions.actions.placing import placing_of, renumber
from campaigns.sessions.actions.replaying import play_again
from campaigns.sessions.actions.revealing import reveal_what_was_shown
from campaigns.sessions.actions.scheduling import hand_on_repeat, new_session
from campaigns.sessions.actions.tallying import tally_plots
from campaigns.sessions.actions.what_happened import Night
from campaigns.sessions.forms.timing import to_the_minute
from campaigns.sessions.models import Session
from campaigns.sessions.selectors.diary import session_of
from campaigns.sessions.selectors.history import history_of, setting_of
from swing.journal.models import Entry
from swing.web.viewer import changing


def log_night(viewer: Viewer, *, session_id: UUID | None, night: Night) -> Entry | None:
    """To log a night is to put a blank one after the rest, and then to correct it."""
    with changing(viewer) as record:
        if session_id:
            session = session_of(viewer, session_id)
        else:
            session = new_session(viewer, record, night.starts_at)
        is_new = session.status == Session.Status.PLANNED
        is_correction = session.status == Session.Status.PLAYED
        if is_new:
            open_session(viewer, record, session)
            hand_on_repeat(viewer, record, session, night.starts_at)
        if not is_correction:
            close_session(viewer, record, session, is_on_paper=is_new)

        has_new_date = is_new or to_the_minute(session.starts_at) != night.starts_at
        move_clock(viewer, record, night.days_passed - session.days_passed)
        record.update(
            session,
            title=night.title,
            starts_at=night.starts_at if has_new_date else session.starts_at,
            points_for=night.points_for or session.points_for,
            days_passed=night.days_passed,
            notes=night.notes,
        )
        placing = placing_of(viewer, session)
        history = history_of(viewer, placing.before)
        setting = setting_of(viewer, history.now.agents)
        if is_new:
            history = history.as_the_last_left_it(setting)
        renumber(record, placing)
        if is_new and not placing.moves:
            freshen_team(viewer, record)

        new_date = night.starts_at.date() if has_new_date else None
        take_register(viewer, record, session, night.present, new_date)
        is_moved = placing.moves or (has_new_date and not is_new)
        tallied = tally_plots(
            viewer, record, placing, night, is_moved=is_moved, is_correction=is_correction
        )
        play_again(viewer, record, history, setting, placing, night, tallied.plots)
        reveal_what_was_shown(viewer, record, night, tallied.handouts)
        kind = "session.corrected" if is_correction else "session.logged"
        return record.write(kind, session, session=str(session.id))
