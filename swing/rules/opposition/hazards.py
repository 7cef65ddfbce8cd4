"""Traps, locks and alarms, poisons and diseases."""

import re
from collections.abc import Mapping
from functools import cache
from itertools import zip_longest
from typing import Literal

from swing.rules.basics.fixtures import read_fixtures
from swing.rules.basics.frozen import Frozen
from swing.rules.basics.problems import Refusal

HazardKind = Literal["trap", "security", "poison", "disease"]


class Hazard(Frozen):
    """`skills` are those that get past it, and `detail` is what it does, in Control's words."""

    version: Literal[1] = 1
    kind: HazardKind
    name: str = ""
    ratings: dict[str, int] = {}
    effects: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    detail: str = ""
    notes: str = ""

    @property
    def known_as(self) -> str:
        return self.name or f"Unnamed {self.rules.name.lower()}"

    @property
    def rules(self) -> "HazardRules":
        return hazard_kinds()[self.kind]

    def rating(self, name: str) -> int:
        return self.ratings.get(name, self._damage_in_words if name == "damage" else 1)

    @property
    def _damage_in_words(self) -> int:
        """The book gives a trap's in its effect, and so do those who copy one out."""
        written = re.search(r"\+ ?([0-8]) (?:physical )?(?:damage|stress)", self.detail, re.I)
        return int(written[1]) if written else 0

    @property
    def symptoms(self) -> tuple[str, ...]:
        """Those that its effects bring on, mildest first. An exotic one may name its own."""
        named = re.search(r"aspect(?: is|:) ?[“\"‘']?([^”\".,;()]{1,60})", self.detail, re.I)
        if named and "exotic" in self.effects and self.kind == "poison":
            return (named[1].strip(" ’'"),)
        lists = (self.rules.effects[key].aspects for key in self.effects)
        return tuple(text for stage in zip_longest(*lists) for text in stage if text)


class HazardEffect(Frozen):
    name: str
    rule: str
    aspects: tuple[str, ...] = ()


class HazardRules(Frozen):
    name: str
    ratings: dict[str, str]
    effects: dict[str, HazardEffect]
    examples: tuple[Hazard, ...]
    rule: str = ""


@cache
def hazard_kinds() -> Mapping[str, HazardRules]:
    return {
        kind: HazardRules(**table | {"examples": [{"kind": kind, **e} for e in table["examples"]]})
        for kind, table in read_fixtures("hazards.toml").items()
    }


def set_effect(hazard: Hazard, key: str, wanted: bool) -> Hazard:
    known = hazard.rules.effects
    if key not in known:
        raise Refusal(f"The effect must be one of {', '.join(known)}.")
    chosen = (each for each in known if (wanted if each == key else each in hazard.effects))
    return hazard.but(effects=tuple(chosen))
