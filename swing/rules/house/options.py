"""What every optional rule has, and which of them are on.

The book's rules never import an optional one, since each is built on them. They ask here for those
that are on, and `swing.rules.options` registers them. One takes a hand by being a `RecordOption`
on a sheet, a `TableOption` in play, or both.
"""

import inspect
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

from swing.rules.basics.fixtures import read_toml
from swing.rules.house.house_rules import HouseRules


@dataclass(frozen=True)
class Dial:
    """A figure that Control may change. It is `ours` unless the game that gave the idea has it."""

    label: str
    usual: int
    span: range
    is_ours: bool = True


class Option:
    """One optional rule. Its hooks are called only while it is on. Its `key` is permanent."""

    key: ClassVar[str]
    name: ClassVar[str]
    summary: ClassVar[str]
    # The game that gave the idea.
    source: ClassVar[str]
    dials: ClassVar[Mapping[str, Dial]] = {}
    # What plot check assumes of it. Without this, `as_played` and `plot_notes` are not called.
    plot_assumption: ClassVar[str] = ""

    def is_on(self, rules: HouseRules) -> bool:
        return rules.option_setting(self.key).is_on

    def figure(self, rules: HouseRules, name: str) -> int:
        dial, chosen = self.dials[name], rules.option_setting(self.key).figures.get(name)
        return chosen if chosen is not None and chosen in dial.span else dial.usual

    def topics(self) -> dict[str, Any]:
        """Its entries in the reference, from the `reference.toml` in its own folder."""
        return read_toml(Path(inspect.getfile(type(self))).with_name("reference.toml"))

    def tables(self, rules: HouseRules) -> Mapping[str, list[tuple[str, ...]]]:
        """For its entries in the reference, by name. The first row of each is its head."""
        return {}


_registered: dict[str, Option] = {}


def register(options: Iterable[Option]) -> None:
    """Their hooks are called in this order."""
    _registered.update((option.key, option) for option in options)


def options_on(rules: HouseRules) -> list[Option]:
    if not rules.options:
        return []
    assert _registered, "Import swing.rules.options before playing with an optional rule."
    return [option for option in _registered.values() if option.is_on(rules)]
