"""What a flourish is, and the eight menus as they are shipped."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, model_validator

from swing.rules.basics.fixtures import read_toml
from swing.rules.basics.frozen import Frozen
from swing.rules.basics.text import LONGEST_LINE

MOST_SHIFTS = 20
MOST_STRENGTH = 5
MOST_ON_A_MENU = 30
LONGEST_TEXT = 1000

Shifts = Annotated[int, Field(ge=1, le=MOST_SHIFTS)]
Name = Annotated[str, Field(min_length=1, max_length=LONGEST_LINE)]
Text = Annotated[str, Field(max_length=LONGEST_TEXT)]


class MenuKind(StrEnum):
    MELEE = "melee"
    VEHICLES = "vehicles"
    EXPLORATION = "exploration"
    INFILTRATION = "infiltration"
    INVESTIGATION = "investigation"
    ATTITUDE = "attitude"
    REPUTATION = "reputation"
    SOCIAL = "social"

    @property
    def label(self) -> str:
        return self.capitalize()


class FlourishEffect(StrEnum):
    """The number that a flourish changes by itself."""

    NONE = "none"
    HELP = "help"
    PREPARE = "prepare"
    HINDER = "hinder"
    HURRY = "hurry"
    DELAY = "delay"
    PLOT = "plot"
    THREAT = "threat"

    def worded(self, amount: int | str, whose: str = "") -> str:
        """Without `whose` name, it is as a menu puts it."""
        if self is FlourishEffect.NONE:
            return ""
        words, anyone = _EFFECT_WORDS[self]
        return words.format(amount=amount, whose=f"{whose}’s" if whose else anyone)


_EFFECT_WORDS = {
    FlourishEffect.HELP: ("+{amount} to {whose} next roll", "an ally’s"),
    FlourishEffect.PREPARE: ("+{amount} to {whose} next roll", "your"),
    FlourishEffect.HINDER: ("−{amount} to {whose} next roll", "an opponent’s"),
    FlourishEffect.HURRY: ("+{amount} to {whose} initiative", "your"),
    FlourishEffect.DELAY: ("−{amount} to {whose} initiative", "an opponent’s"),
    FlourishEffect.PLOT: ("+{amount} plot stress", ""),
    FlourishEffect.THREAT: ("−{amount} Threat", ""),
}


class Cost(Frozen):
    """In shifts. With no `most`, it is open-ended."""

    least: Shifts
    most: Shifts | None = None

    @model_validator(mode="after")
    def _runs_upward(self) -> Self:
        if self.most is not None and self.most < self.least:
            raise ValueError("runs from more shifts to fewer")
        return self

    @property
    def is_fixed(self) -> bool:
        return self.least == self.most

    def within(self, spare: int) -> range:
        """Each sum that could be paid."""
        return range(self.least, min(self.most or spare, spare) + 1)

    def __str__(self) -> str:
        if self.most is None:
            return f"{self.least}+"
        return str(self.least) if self.is_fixed else f"{self.least}–{self.most}"


class Flourish(Frozen):
    """A roll can buy it only once, unless it `repeats`. One that `is_core` is a good first pick."""

    id: Name
    name: Name
    cost: Cost
    text: Text = ""
    effect: FlourishEffect = FlourishEffect.NONE
    strength: Annotated[int, Field(ge=1, le=MOST_STRENGTH)] = 1
    repeats: bool = False
    is_core: bool = False

    def amount_for(self, shifts: int) -> int:
        """Its strength, for each time that its lowest cost is paid."""
        return self.strength * (shifts // self.cost.least)

    @property
    def effect_words(self) -> str:
        words, least = self.effect.worded(self.strength), self.cost.least
        if not words or self.cost.is_fixed:
            return words
        return f"{words} for each shift" if least == 1 else f"{words} for every {least} shifts"


Menu = Annotated[tuple[Flourish, ...], Field(max_length=MOST_ON_A_MENU)]


class ShippedMenu(Frozen):
    """A roll of one of its `skills` gets it, unless the scene suggests another."""

    suits: str
    skills: tuple[str, ...]
    flourishes: Menu


@cache
def shipped() -> Mapping[MenuKind, ShippedMenu]:
    tables = read_toml(Path(__file__).with_name("menus.toml"))
    return {kind: ShippedMenu(**tables[kind]) for kind in MenuKind}
