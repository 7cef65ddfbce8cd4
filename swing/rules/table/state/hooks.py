"""Where an optional rule can take a hand at the table, and in a mission."""

from collections.abc import Iterable
from typing import Any, ClassVar, Generic, TypeVar

from pydantic_core import to_json

from swing.rules.basics.caching import bounded_cache, make_room_for
from swing.rules.basics.frozen import Frozen
from swing.rules.basics.problems import Problem
from swing.rules.house.house_rules import HouseRules
from swing.rules.house.options import Option, options_on
from swing.rules.plots.plot import Mission
from swing.rules.table.state.events import Roll
from swing.rules.table.state.stage import Stage
from swing.rules.table.state.tabletop import Tabletop

_State = TypeVar("_State", bound=Frozen)


@bounded_cache
def _parsed(shape: type[Frozen], stored: str) -> Any:
    """One move asks for an option's state dozens of times. The key is the text itself."""
    make_room_for(stored)
    return shape.model_validate_json(stored)


class TableOption(Option, Generic[_State]):
    """An optional rule whose `state` lies under its key in the table's document.

    So moves, undo and exports all carry it. Its hooks do nothing unless they are replaced.
    """

    state: type[_State]
    # What the plan calls a clue's difficulty of 0, if `as_played` replaces that.
    blank_difficulty: ClassVar[str] = ""

    def state_in(self, top: Tabletop) -> _State:
        state: _State = _parsed(self.state, to_json(top.options.get(self.key, {})).decode())
        return state

    def with_state(self, stage: Stage, state: _State) -> Stage:
        if state == self.state_in(stage.top):
            return stage
        stored = {self.key: state.model_dump(mode="json")}
        return stage.with_top(options=stage.top.options | stored)

    def with_changes(self, stage: Stage, **changes: object) -> Stage:
        return self.with_state(stage, self.state_in(stage.top).but(**changes))

    # Hooks

    def roll_parts(self, stage: Stage, roll: Roll) -> tuple[Stage, Roll]:
        """As any roll is put on the table, before its dice fall."""
        return stage, roll

    def holds_hit(self, stage: Stage, roll: Roll) -> bool:
        """Whether this attack's hit stays open, even on a minion, until `hits.let_land`."""
        return False

    def roll_accepted(self, stage: Stage, roll: Roll) -> Stage:
        """Once it is settled, and all that the core makes of it has happened."""
        return stage

    def round_ended(self, stage: Stage) -> Stage:
        """As a conflict's next turn begins."""
        return stage

    def chase_awaits(self, stage: Stage) -> str:
        """What must happen before the chase's next step, if anything, in words for everyone."""
        return ""

    def chase_turn_ended(self, stage: Stage) -> Stage:
        """Before the distance is judged. It may give a verdict of its own."""
        return stage

    def scene_ended(self, stage: Stage) -> Stage:
        return stage

    def in_the_open(self, top: Tabletop) -> object:
        """The part of its state that can show on a player's screen."""
        return top.options.get(self.key)

    def usual_difficulty(self, stage: Stage) -> int | None:
        """Where the table's menus of difficulties start. Everyone can see it."""
        return None

    def as_played(self, mission: Mission, top: Tabletop, rules: HouseRules) -> Mission:
        """What is shown, checked and rolled for. It is never stored, copied or exported."""
        return mission

    def plot_notes(self, mission: Mission, top: Tabletop, rules: HouseRules) -> Iterable[Problem]:
        """What it adds to plot check."""
        return ()

    def has_threat(self, stage: Stage) -> bool:
        """Whether it has a Threat just now, which another option may lower."""
        return False

    def lower_threat(self, stage: Stage, amount: int) -> Stage:
        return stage


def options_at_table(rules: HouseRules) -> list[TableOption[Any]]:
    return [option for option in options_on(rules) if isinstance(option, TableOption)]


def options_in_the_plot(rules: HouseRules) -> list[TableOption[Any]]:
    """Only for these does a mission's page have to read the table."""
    return [option for option in options_at_table(rules) if option.plot_assumption]
