"""Where an optional rule can take a hand. The core calls these, and never names an option."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from swing.rules.frozen import Frozen, Same
from swing.rules.house_rules import HouseRules
from swing.rules.keeping import kept

if TYPE_CHECKING:
    from swing.rules.live.events import Roll
    from swing.rules.live.stage import Stage
    from swing.rules.live.tabletop import Tabletop
    from swing.rules.plot import Mission
    from swing.rules.problems import Problem

_State = TypeVar("_State", bound=Frozen)


@dataclass(frozen=True)
class Dial:
    """A figure that Control may change. It is `ours` unless the game that gave the idea has it."""

    label: str
    usual: int
    span: range
    is_ours: bool = True


class Stateless(Frozen):
    """For an option that keeps nothing on the table."""


@kept
def _parsed(shape: type[Frozen], stored: Same[dict[str, Any] | None]) -> Any:
    return shape.model_validate(stored.value or {})


class Option(Generic[_State]):
    """One optional rule. Its hooks are called only while it is on, and do nothing unless replaced.

    Its `key` is permanent. Its state lies under that key in the table's document, so moves, undo
    and exports all carry it.
    """

    key: ClassVar[str]
    name: ClassVar[str]
    summary: ClassVar[str]
    # The game that gave the idea.
    source: ClassVar[str]
    dials: ClassVar[Mapping[str, Dial]] = {}
    state: type[_State]
    # What plot check assumes of it. Without this, `as_played` and `plot_notes` are not called.
    plot_assumption: ClassVar[str] = ""
    # What the plan calls a clue's difficulty of 0, if `as_played` replaces that.
    blank_difficulty: ClassVar[str] = ""

    def is_on(self, rules: HouseRules) -> bool:
        return rules.option_setting(self.key).is_on

    def figure(self, rules: HouseRules, name: str) -> int:
        dial, chosen = self.dials[name], rules.option_setting(self.key).figures.get(name)
        return chosen if chosen is not None and chosen in dial.span else dial.usual

    def state_in(self, top: Tabletop) -> _State:
        state: _State = _parsed(self.state, Same(top.options.get(self.key)))
        return state

    def with_state(self, stage: Stage, state: _State) -> Stage:
        if state == self.state_in(stage.top):
            return stage
        stored = {self.key: state.model_dump(mode="json")}
        return stage.with_top(options=stage.top.options | stored)

    def tables(self, rules: HouseRules) -> Mapping[str, list[tuple[str, ...]]]:
        """For its entries in the reference, by name. The first row of each is its head."""
        return {}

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

    def usual_difficulty(self, stage: Stage) -> int | None:
        """Where the table's menus of difficulties start. Everyone can see it."""
        return None

    def as_played(self, mission: Mission, top: Tabletop, rules: HouseRules) -> Mission:
        """What is shown, checked and rolled for. It is never stored, copied or exported."""
        return mission

    def plot_notes(self, mission: Mission, top: Tabletop, rules: HouseRules) -> Iterable[Problem]:
        """What it adds to plot check."""
        return ()

    def gauges(self, stage: Stage) -> Mapping[str, int]:
        """Its figures that another option may move just now, by name, such as "threat"."""
        return {}

    def nudge(self, stage: Stage, gauge: str, amount: int) -> Stage:
        """Moves one of its `gauges` up or down, as far as it will go."""
        return stage


@cache
def all_options() -> Mapping[str, Option[Any]]:
    """They are imported late, since each one builds on the rules that call it."""
    return {option.key: option for option in import_module("swing.rules.options").OPTIONS}


def options_on(rules: HouseRules) -> Iterator[Option[Any]]:
    if rules.options:
        yield from (option for option in all_options().values() if option.is_on(rules))


def options_in_the_plot(rules: HouseRules) -> list[Option[Any]]:
    """Only for these does a mission's page have to read the table."""
    return [option for option in options_on(rules) if option.plot_assumption]
