"""Storing what comes of playing a night again: on the sessions, the sheets and the missions."""

from campaigns.core.actions.fate_pool import pool_of
from campaigns.core.selectors.team import members_among
from campaigns.core.viewer import Viewer
from campaigns.missions.actions.running import set_status, unstart_if_idle
from campaigns.missions.selectors.plots import Plot, plots_among
from campaigns.sessions.actions.opening_and_closing import amend_register
from campaigns.sessions.actions.placing import Placing
from campaigns.sessions.actions.what_happened import Night
from campaigns.sessions.models import Session
from campaigns.sessions.selectors.earned_stress import claim_of
from campaigns.sessions.selectors.older_nights import rewound
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.rules.plots.plot import Status
from swing.rules.sessions.correcting import History, correct
from swing.rules.sessions.reckoning import Reckoning
from swing.rules.sessions.situation import CampaignFacts, Situation


def play_again(
    viewer: Viewer,
    record: Recorder,
    history: History,
    setting: CampaignFacts,
    placing: Placing,
    night: Night,
    tallied: list[Plot],
) -> None:
    session = placing.session
    logged = history.nights[str(session.id)]
    found = _without_endings_taken_back(session, logged, night)
    corrected = logged.but(
        found=found,
        earned_in=_earned_in(viewer, session, logged, tallied),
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
    _store_team(viewer, record, after.now)
    _store_missions(viewer, record, history.now, after.now, tallied)


def _earned_in(
    viewer: Viewer, session: Session, logged: Reckoning, tallied: list[Plot]
) -> tuple[str, ...]:
    own = claim_of(viewer, session)
    has_marks = {str(n.mission.id): any(map(own.marks_on, n.whole.acts)) for n in tallied}
    earned_in = dict.fromkeys(logged.earned_in, True) | has_marks
    return tuple(sorted(id_ for id_, earned in earned_in.items() if earned))


def _without_endings_taken_back(session: Session, logged: Reckoning, night: Night) -> Situation:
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


def _store_team(viewer: Viewer, record: Recorder, situation: Situation) -> None:
    for member in members_among(viewer, set(situation.agents)):
        member.change(record, situation.agents[str(member.id)].onto)
    if situation.pool != pool_of(viewer):
        record.update(viewer.campaign, control_fate=situation.pool)


def _store_missions(
    viewer: Viewer, record: Recorder, before: Situation, after: Situation, tallied: list[Plot]
) -> None:
    ids = {*before.missions, *after.missions}
    ids = {id_ for id_ in ids if before.status(id_) != after.status(id_)}
    changed = [each for each in tallied if str(each.mission.id) in ids]
    changed += plots_among(viewer, ids - {str(each.mission.id) for each in changed})
    for found in changed:
        status = after.status(str(found.mission.id))
        # Something that was done since may keep it running.
        set_status(viewer, record, found.mission, status if status.is_over else Status.RUNNING)
    unstarted = [each for each in changed if after.status(str(each.mission.id)) is Status.PLANNED]
    for found in (*unstarted, *tallied):
        unstart_if_idle(record, found)
