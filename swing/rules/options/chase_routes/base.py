"""The rule's figures and its place on the table, apart from the hooks that build on them."""

from collections.abc import Mapping
from typing import ClassVar

from swing.rules.house.options import Dial
from swing.rules.options.chase_routes.maps import DIFFICULTIES, SIGHT_LINES, Routes
from swing.rules.table.state.hooks import TableOption
from swing.rules.table.state.stage import Stage


class ChaseRoutesBase(TableOption[Routes]):
    key = "chase_routes"
    state = Routes
    dials: ClassVar[Mapping[str, Dial]] = {
        "route_hazards": Dial("Hazards on a new map", 3, range(7), is_ours=False),
        "route_shortcuts": Dial("Shortcuts on a new map", 3, range(5)),
        "route_dead_ends": Dial("Dead ends on a new map", 2, range(4)),
        "longest_sight": Dial("The longest sight line", 4, SIGHT_LINES[1:]),
        "hardest_risk": Dial("The hardest hazard or shortcut", 3, DIFFICULTIES[1:]),
        "wrong_guess": Dial("Distance that a wrong guess costs", 2, range(9)),
        "dead_end_cost": Dial("Distance that a dead end costs", 2, range(9)),
        "shortcut_gain": Dial("Extra distance from a shortcut", 1, range(9)),
        "stumble_cost": Dial("Distance that a failed hazard or shortcut costs", 1, range(9)),
    }


BASE = ChaseRoutesBase()


def routes_on(stage: Stage) -> Routes:
    return BASE.state_in(stage.top)


def with_routes(stage: Stage, **changes: object) -> Stage:
    return BASE.with_changes(stage, **changes)


def figure(stage: Stage, name: str) -> int:
    return BASE.figure(stage.rules, name)
