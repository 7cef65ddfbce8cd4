"""Which entries go on the players' aid and on Control's screen."""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import date

from swing.printing.aids import print_players_aid, print_screen
from swing.printing.press import Data, Paper
from swing.reference.chapters.house import changed_settings
from swing.reference.contents import reference_under
from swing.rules.agents.agent import Agent
from swing.rules.house.house_rules import HouseRules

# The aid must stay on one page, so each column's entries are fixed.
_FOR_PLAYERS = (
    ("dice/ladder", "dice/rolling", "dice/shifts"),
    ("dice/swing-die", "dice/spending-fate", "dice/earning-fate", "service/advancement"),
    ("conflict/actions", "conflict/hits", "conflict/consequences", "conflict/autofire"),
)
# The screen's two leaves.
_FOR_A_CONFLICT = (
    *("dice/ladder", "dice/shifts", "conflict/steps", "conflict/actions", "conflict/hits"),
    *("conflict/consequences", "conflict/autofire", "conflict/knock-out", "conflict/groups"),
    *("conflict/chases", "conflict/roads"),
)
_FOR_THE_REST = (
    *("hazards/time", "hazards/falling", "hazards/fire", "hazards/electricity", "service/backup"),
    *("hazards/breaking", "hazards/lifting", "dice/odds", "service/improvising"),
)


def players_aid(rules: HouseRules, *, campaign: str = "", paper: Paper) -> bytes:
    columns = [_panels(rules, paths) for paths in _FOR_PLAYERS]
    return print_players_aid(campaign, columns, changed_settings(rules), paper=paper)


def controls_screen(
    rules: HouseRules, *, campaign: str = "", team: Sequence[Agent] = (), paper: Paper, today: date
) -> bytes:
    leaves = [_panels(rules, paths) for paths in (_FOR_A_CONFLICT, _FOR_THE_REST)]
    changed = changed_settings(rules)
    return print_screen(campaign, leaves, changed, team, rules, paper=paper, today=today)


def _panels(rules: HouseRules, paths: Sequence[str]) -> list[Data]:
    reference = reference_under(rules)
    return [asdict(reference[path]) for path in paths]
