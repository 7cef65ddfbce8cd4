"""The actions that join a facility to the opposition's holdings and the missions' clues."""

from functools import partial
from uuid import UUID

from campaigns.core.viewer import Viewer
from campaigns.missions.actions.running import note_finding
from campaigns.missions.selectors.plots import plots_among
from campaigns.options.screens import option_on
from campaigns.organisations.selectors.opposition import chosen_organisation
from campaigns.sessions.actions.at_table import clue_as_played, make_and_store, stage_for_a_move
from swing.journal.models import Entry
from swing.rules.basics.problems import Refusal
from swing.rules.options.infiltration import INFILTRATION, controls_moves, holdings, layout
from swing.rules.plots.plot import Clue
from swing.rules.table.state.events import ClueSought
from swing.web.viewer import changing


def draft(viewer: Viewer, *, organisation_id: UUID, holding: str) -> Entry | None:
    with changing(viewer) as record:
        option_on(viewer, INFILTRATION.key)
        owned = chosen_organisation(viewer, organisation_id).organisation.holdings
        drafted = next((each for each in owned if each.id == holding), None)
        if drafted is None:
            raise Refusal("That holding is no longer on the organisation’s sheet.")
        stage = stage_for_a_move(viewer)
        make_and_store(viewer, record, stage, partial(holdings.add_from_holding, holding=drafted))
        return record.write("table.infiltration.draft", viewer.table)


def link_clue(
    viewer: Viewer, *, target: str, mission_id: UUID | None, clue_id: UUID | None
) -> Entry | None:
    with changing(viewer) as record:
        option_on(viewer, INFILTRATION.key)
        clue = clue_as_played(viewer, mission_id, clue_id)[1] if mission_id and clue_id else None
        link = partial(layout.link_clue, target=target, mission_id=str(mission_id), clue=clue)
        make_and_store(viewer, record, stage_for_a_move(viewer), link)
        return record.write("table.infiltration.link_clue", viewer.table)


def _still_planned(viewer: Viewer, sought: ClueSought) -> tuple[UUID, Clue] | None:
    """A facility can outlast the clue, or the whole mission."""
    try:
        mission_id = UUID(sought.mission)
    except ValueError:
        return None
    acts = (act for plot in plots_among(viewer, [str(mission_id)]) for act in plot.whole.acts)
    clues = (clue for act in acts for clue in act.clues if clue.id == sought.clue)
    return next(((mission_id, clue) for clue in clues), None)


def claim_clue(viewer: Viewer, *, target: str) -> Entry | None:
    """Marks it as found, unless it has gone or has been found as often as it can be."""
    with changing(viewer) as record:
        option_on(viewer, INFILTRATION.key)
        stage = stage_for_a_move(viewer)
        won = controls_moves.unclaimed_clue(stage, target)
        if won is None:
            return None
        sought, agent_id = won
        make_and_store(viewer, record, stage, partial(controls_moves.claim, target=target))
        found = None
        if planned := _still_planned(viewer, sought):
            mission_id, clue = planned
            finder = UUID(agent_id) if agent_id else None
            found = note_finding(viewer, record, mission_id, UUID(clue.id), finder, clue.times)
        return found or record.write("table.clue_closed", viewer.table)
