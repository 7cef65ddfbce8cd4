"""Putting a night's clues and plot stress on the missions' tracks."""

from dataclasses import replace
from typing import NamedTuple

from campaigns.core.viewer import Viewer
from campaigns.missions.selectors.plots import Plot
from campaigns.sessions.actions.opening_and_closing import amend_register
from campaigns.sessions.actions.placing import Placing
from campaigns.sessions.actions.what_happened import Night
from campaigns.sessions.models import Session
from campaigns.sessions.selectors.earned_stress import claim_of, missions_to_tally
from swing.journal.recording import Recorder
from swing.rules.plots import plot
from swing.rules.sessions.session_tally import NightsMarks, apply_tally, in_order, moved


class Tallied(NamedTuple):
    """The `plots` are those that the night's marks were, or are, on."""

    plots: list[Plot]
    # For each handout whose clue has been found or taken back, whether it is now revealed.
    handouts: dict[str, bool]


def tally_plots(
    viewer: Viewer,
    record: Recorder,
    placing: Placing,
    night: Night,
    *,
    is_moved: bool,
    is_correction: bool,
) -> Tallied:
    claims = {each: claim_of(viewer, each) for each in placing.after}
    own = claims[placing.session] = replace(claims[placing.session], on=night.starts_at.date())
    nights = list(claims.values())
    # A night that has only now been closed has claimed all that was marked since the last.
    if is_correction:
        since = claim_of(viewer, None)
        nights.append(replace(since, ids=set(since.ids).difference(*(n.ids for n in nights))))

    tallied = Tallied([], {})
    for found in missions_to_tally(viewer, placing.session, own):
        was = found.whole
        has_marks = any(map(own.marks_on, was.acts))
        if night.tally.mentions(was) or (is_moved and has_marks):
            mission = apply_tally(moved(was, own) if is_moved else was, own, night.tally)
            mission = in_order(mission, nights, was=was)
            for act in mission.acts:
                found.store_marks(record, act)
            for session, claim in claims.items():
                _enter_marks(record, session, claim, was, mission)
            tallied.plots.append(found)
            now = mission.handouts_found
            tallied.handouts.update({id_: id_ in now for id_ in was.handouts_found ^ now})
    return tallied


def _enter_marks(
    record: Recorder, session: Session, claim: NightsMarks, was: plot.Mission, mission: plot.Mission
) -> None:
    old, new = ({n.id for act in each.acts for n in claim.marks_on(act)} for each in (was, mission))
    if old != new:
        register = session.register
        marks, missions = set(register.marks) - old | new, {*register.missions, mission.id}
        amend_register(record, session, marks=sorted(marks), missions=sorted(missions))
