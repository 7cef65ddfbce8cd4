"""Storing what comes of playing a night again: on the sessions, the sheets and the missions."""

from campaigns.core.access import Access
from campaigns.core.fate_pool import pool_of
from campaigns.core.team import members_among
from campaigns.missions.actions.running import set_status, unstart_if_idle
from campaigns.missions.plots import Plot, plots_among
from campaigns.sessions.actions.opening_and_closing import amend_register
from campaigns.sessions.actions.placing import Placing
from campaigns.sessions.earned_stress import claim_of
from campaigns.sessions.history import setting_of
from campaigns.sessions.models import Session
from campaigns.sessions.night import Night
from campaigns.sessions.older_nights import rewound
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.rules.plots.plot import Status
from swing.rules.sessions.correcting import History, correct
from swing.rules.sessions.reckoning import Reckoning
from swing.rules.sessions.situation import Situation


def play_again(
    access: Access,
    record: Recorder,
    history: History,
    placing: Placing,
    night: Night,
    tallied: list[Plot],
) -> None:
    session, setting = placing.session, setting_of(access, history.now.agents)
    logged = history.nights[str(session.id)]
    found = _without_endings_taken_back(access, session, logged, night)
    corrected = logged.but(
        found=found,
        earned_in=_earned_in(access, session, logged, tallied),
        days=night.days_passed,
        refresh_by_order=night.refresh_fate,
    ).amended(night.harm, night.outcomes, setting)

    order = [str(each.id) for each in placing.after]
    after = correct(history, str(session.id), corrected, order, setting)
    for each in placing.after:
        reckoning = after.nights[str(each.id)]
        missions = sorted({*each.register.missions, *reckoning.outcomes})
        amend_register(
            record, each, reckoning=reckoning, missions=missions, ended=(), before_healing={}
        )
    _store_team(access, record, after.now)
    _store_missions(access, record, history.now, after.now, tallied)


def _earned_in(
    access: Access, session: Session, logged: Reckoning, tallied: list[Plot]
) -> tuple[str, ...]:
    own = claim_of(access, session)
    has_marks = {str(n.mission.id): any(map(own.marks_on, n.whole.acts)) for n in tallied}
    earned_in = dict.fromkeys(logged.earned_in, True) | has_marks
    return tuple(sorted(id_ for id_, earned in earned_in.items() if earned))


def _without_endings_taken_back(
    access: Access, session: Session, logged: Reckoning, night: Night
) -> Situation:
    """A mission that was ended on the board that night, and is now said to be still running."""
    found = logged.found
    still_running = [id_ for id_, outcome in night.outcomes.items() if not outcome.is_over]
    endings = Entry.objects.defer(None).filter(
        subject__in=still_running,
        kind="mission.ended",
        number__range=(session.register.opened_at[0], logged.at),
        undone=False,
    )
    for entry in endings.order_by("-number"):
        found = rewound(found, entry)
    return found


def _store_team(access: Access, record: Recorder, situation: Situation) -> None:
    for member in members_among(access, set(situation.agents)):
        member.change(record, situation.agents[str(member.id)].onto)
    if situation.pool != pool_of(access):
        record.update(access.campaign, control_fate=situation.pool)


def _store_missions(
    access: Access, record: Recorder, before: Situation, after: Situation, tallied: list[Plot]
) -> None:
    ids = {*before.missions, *after.missions}
    changed = plots_among(access, {id_ for id_ in ids if before.status(id_) != after.status(id_)})
    for found in changed:
        status = after.status(str(found.mission.id))
        # Something that was done since may keep it running.
        set_status(access, record, found.mission, status if status.is_over else Status.RUNNING)
    unstarted = [each for each in changed if after.status(str(each.mission.id)) is Status.PLANNED]
    for found in (*unstarted, *tallied):
        unstart_if_idle(access, record, found)
