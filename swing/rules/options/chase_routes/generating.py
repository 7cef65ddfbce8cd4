"""Generating a map. It begins as a full grid, and loses only the links that it can spare."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import product
from pathlib import Path
from random import Random
from typing import TypeVar

from swing.rules.basics.fixtures import read_toml
from swing.rules.basics.frozen import Frozen
from swing.rules.basics.shuffling import shuffled
from swing.rules.basics.text import digest
from swing.rules.house.house_rules import HouseRules
from swing.rules.options.chase_routes.base import BASE
from swing.rules.options.chase_routes.maps import (
    COLUMNS,
    ROWS,
    Junction,
    Map,
    MapSetting,
    Risk,
    Stretch,
    steps_from,
)

Link = tuple[str, str]
_Item = TypeVar("_Item", str, Link)

# With fewer, whoever came in by one would have no choice of the way out.
_FORK = 3


class PlaceNames(Frozen):
    """A setting's names. An ordinary stretch has one of the `first_words` and one of the `ways`."""

    name: str
    shortest_sight: int
    junctions: tuple[str, ...]
    dead_ends: tuple[str, ...]
    first_words: tuple[str, ...]
    ways: tuple[str, ...]
    shortcuts: tuple[str, ...]
    hazards: tuple[str, ...]


@cache
def place_names() -> Mapping[MapSetting, PlaceNames]:
    written = read_toml(Path(__file__).with_name("places.toml"))
    return {setting: PlaceNames(**written[setting]) for setting in MapSetting}


def _spot(column: int, row: int) -> str:
    return f"{chr(ord('a') + column)}{row + 1}"


_SPOTS = {_spot(column, row): (column, row) for row in range(ROWS) for column in range(COLUMNS)}


def _touching(spot: str, links: Iterable[Link]) -> list[Link]:
    return [link for link in links if spot in link]


def _is_connected(links: Iterable[Link]) -> bool:
    return len(steps_from(_spot(0, 0), links)) == len(_SPOTS)


def _is_diagonal(link: Link) -> bool:
    return all(a != b for a, b in zip(_SPOTS[link[0]], _SPOTS[link[1]], strict=True))


@dataclass(frozen=True)
class MapGenerator:
    setting: MapSetting
    rules: HouseRules
    random: Random

    def generate(self, *, has_destination: bool) -> Map:
        links, dead_ends = self._with_dead_ends(self._shuffled(self._grid()))
        shortcuts = self._shortcuts(links)
        ordinary = self._thinned([link for link in links if link not in shortcuts], shortcuts)
        links = [*ordinary, *shortcuts]
        start = self._start(links)
        steps = steps_from(start, links)
        farthest = max(self._shuffled(_SPOTS.keys() - {start, *dead_ends}), key=steps.__getitem__)
        return Map(
            setting=self.setting,
            junctions=tuple(self._junctions(dead_ends)),
            stretches=tuple(self._stretches(ordinary, shortcuts)),
            start=start,
            destination=farthest if has_destination else "",
        )

    def _figure(self, name: str) -> int:
        return BASE.figure(self.rules, name)

    def _shuffled(self, items: Iterable[_Item]) -> list[_Item]:
        """Sorted first, so that one seed always gives one map."""
        return shuffled(sorted(items), self.random)

    def _grid(self) -> Iterator[Link]:
        """Each block has one diagonal, so no two links cross."""
        for spot, (column, row) in _SPOTS.items():
            right, below = _spot(column + 1, row), _spot(column, row + 1)
            yield from ((spot, other) for other in (right, below) if other in _SPOTS)
            if right in _SPOTS and below in _SPOTS:
                yield self.random.choice([(spot, _spot(column + 1, row + 1)), (right, below)])

    def _with_dead_ends(self, links: list[Link]) -> tuple[list[Link], list[str]]:
        dead_ends: list[str] = []
        for spot in self._shuffled(_SPOTS):
            if len(dead_ends) == self._figure("route_dead_ends"):
                break
            _, *closed = sorted(_touching(spot, links), key=_is_diagonal)
            left = [link for link in links if link not in closed]
            blind = {each for each in _SPOTS if len(_touching(each, left)) == 1}
            if blind == {*dead_ends, spot} and _is_connected(left):
                links, dead_ends = left, [*dead_ends, spot]
        return links, dead_ends

    def _shortcuts(self, links: list[Link]) -> list[Link]:
        """Nobody is made to take one: everywhere can be reached, and left, without."""
        shortcuts: list[Link] = []
        for link in sorted(links, key=_is_diagonal, reverse=True):
            if len(shortcuts) == self._figure("route_shortcuts"):
                break
            left = [each for each in links if each not in (*shortcuts, link)]
            if all(len(_touching(end, left)) > 1 for end in link) and _is_connected(left):
                shortcuts.append(link)
        return shortcuts

    def _thinned(self, ordinary: list[Link], shortcuts: list[Link]) -> list[Link]:
        for link in sorted(ordinary, key=_is_diagonal, reverse=True):
            left = [each for each in ordinary if each != link]
            still_forks = all(len(_touching(end, [*left, *shortcuts])) >= _FORK for end in link)
            has_ways_out = all(len(_touching(end, left)) > 1 for end in link)
            if still_forks and has_ways_out and _is_connected(left):
                ordinary = left
        return ordinary

    def _start(self, links: list[Link]) -> str:
        top_row = self._shuffled(_spot(column, 0) for column in range(COLUMNS))
        return max(top_row, key=lambda spot: len(_touching(spot, links)))

    def _junctions(self, dead_ends: list[str]) -> Iterator[Junction]:
        names = place_names()[self.setting]
        open_names, blind_names = self._shuffled(names.junctions), self._shuffled(names.dead_ends)
        for spot, (column, row) in _SPOTS.items():
            name = (blind_names if spot in dead_ends else open_names).pop()
            yield Junction(id=spot, name=name, column=column, row=row)

    def _stretches(self, ordinary: list[Link], shortcuts: list[Link]) -> Iterator[Stretch]:
        names = place_names()[self.setting]
        ways = self._shuffled(map(" ".join, product(names.first_words, names.ways)))
        hazards = self._shuffled(names.hazards)[: self._figure("route_hazards")]
        for link in self._shuffled(ordinary):
            risk = self._risk("hazard", hazards.pop()) if hazards else None
            yield self._stretch(link, ways.pop(), risk)
        for link, name in zip(shortcuts, self._shuffled(names.shortcuts), strict=False):
            yield self._stretch(link, name, self._risk("shortcut"))

    def _risk(self, kind: str, name: str = "") -> Risk:
        difficulty = self.random.randint(1, self._figure("hardest_risk"))
        return Risk(kind=kind, name=name, difficulty=difficulty)

    def _stretch(self, link: Link, name: str, risk: Risk | None) -> Stretch:
        """Its sight line owes nothing to its name, from which a pursuer could work it out."""
        longest = self._figure("longest_sight")
        shortest = min(place_names()[self.setting].shortest_sight, longest)
        sight = self.random.randint(shortest, longest)
        return Stretch(id=digest(name), name=name, ends=link, sight=sight, risk=risk)
