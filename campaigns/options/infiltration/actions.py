"""The actions that join a facility to the opposition's holdings and the missions' clues."""

from functools import partial
from uuid import UUID

from campaigns.core.access import Access, acting
from campaigns.core.tabletop import table_in
from campaigns.missions.actions.running import note_finding
from campaigns.missions.plots import as_played, plot_of, plots_among
from campaigns.options.screens import option_on
from campaigns.organisations.loading import chosen_organisation
from campaigns.sessions.actions.at_table import make, staged
from swing.fields import one_use_key
from swing.journal.models import Entry
from swing.rules.basics.problems import Refusal
from swing.rules.options.infiltration import INFILTRATION, controls_moves, holdings, layout
from swing.rules.plots.plot import Clue
from swing.rules.table.events import ClueSought


def draft(access: Access, key: str, organisation_id: UUID, holding_id: str) -> Entry | None:
    with acting(access) as record:
        option_on(access, INFILTRATION.key)
        owned = chosen_organisation(access, organisation_id).organisation.holdings
        holding = next((each for each in owned if each.id == holding_id), None)
        if holding is None:
            raise Refusal("That holding is no longer on the organisation’s sheet.")
        stage = staged(access, key, organisation_id, holding_id)
        make(access, record, stage, partial(holdings.add_from_holding, holding=holding))
        return record.write("table.infiltration.draft", table_in(access))


def _clue_as_played(access: Access, mission_id: UUID, clue_id: UUID) -> Clue:
    """Another optional rule may supply its difficulty."""
    found = plot_of(access, mission_id)
    wanted = str(found.clue(clue_id).id)
    for clue in (clue for act in as_played(access, found).acts for clue in act.clues):
        if clue.id == wanted:
            return clue
    raise Refusal("That clue’s act is no longer in this mission.")


def link_clue(
    access: Access, key: str, target: str, mission_id: UUID | None, clue_id: UUID | None
) -> Entry | None:
    with acting(access) as record:
        option_on(access, INFILTRATION.key)
        clue = _clue_as_played(access, mission_id, clue_id) if mission_id and clue_id else None
        link = partial(layout.link_clue, target=target, mission_id=str(mission_id), clue=clue)
        make(access, record, staged(access, key, target, clue_id), link)
        return record.write("table.infiltration.link_clue", table_in(access))


def _still_planned(access: Access, sought: ClueSought) -> tuple[UUID, Clue] | None:
    """A facility can outlast the clue, or the whole mission."""
    try:
        mission_id = UUID(sought.mission)
    except ValueError:
        return None
    acts = (act for plot in plots_among(access, [str(mission_id)]) for act in plot.whole.acts)
    clues = (clue for act in acts for clue in act.clues if clue.id == sought.clue)
    return next(((mission_id, clue) for clue in clues), None)


def claim_clue(access: Access, target_id: str) -> Entry | None:
    """Marks it as found, unless it has gone or has been found as often as it can be."""
    with acting(access) as record:
        option_on(access, INFILTRATION.key)
        stage = staged(access, one_use_key())
        won = controls_moves.unclaimed_clue(stage, target_id)
        if won is None:
            return None
        sought, agent_id = won
        make(access, record, stage, partial(controls_moves.claim, target=target_id))
        found = None
        if planned := _still_planned(access, sought):
            mission_id, clue = planned
            finder = UUID(agent_id) if agent_id else None
            found = note_finding(access, record, mission_id, UUID(clue.id), finder, clue.times)
        return found or record.write("table.clue_closed", table_in(access))
