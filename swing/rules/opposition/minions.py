"""Henchmen and goons. Going past the book's figures gives a note, and is never refused."""

from collections.abc import Iterator
from typing import Literal, TypeVar

from swing.rules.agents.agent import TakenStunt
from swing.rules.agents.figures import half_rounded_up
from swing.rules.basics.frozen import Frozen
from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import counted
from swing.rules.basics.totals import Part, Total
from swing.rules.house.house_rules import HouseRules, no_such_stunt
from swing.rules.mechanics.tables import Arena, group_bonus

MOST_ASPECTS = 6
MOST_STUNTS = 8


class Minion(Frozen):
    """Skills have no levels: they name what else the quality can be rolled for."""

    version: Literal[1] = 1
    name: str = ""
    concept: str = ""
    aspects: dict[str, str] = {}
    skills: tuple[str, ...] = ()
    stunts: tuple[TakenStunt, ...] = ()
    equipment: str = ""
    notes: str = ""
    quality: int


class Henchman(Minion):
    kind: Literal["henchman"] = "henchman"
    quality: int = 3
    arenas: dict[Arena, int] = {Arena.PHYSICAL: 3, Arena.SOCIAL: 2, Arena.MENTAL: 1}

    @property
    def known_as(self) -> str:
        return self.name or "Unnamed henchman"

    @property
    def stress(self) -> int:
        return self.quality

    @property
    def allowance(self) -> Total:
        """Its FATE before any stunts."""
        return Total.of(Part("to start", 1), Part("quality", half_rounded_up(self.quality)))

    @property
    def fate(self) -> Total:
        spent = min(len(self.stunts), self.allowance.value)
        return Total.of(*self.allowance.parts, Part(counted(len(self.stunts), "stunt"), -spent))


class Goons(Minion):
    """Each falls to one stress. They are good at the one `arena`."""

    kind: Literal["goons"] = "goons"
    quality: int = 1
    count: int = 4
    arena: Arena = Arena.PHYSICAL

    @property
    def known_as(self) -> str:
        return self.name or "Unnamed goons"

    @property
    def bonus(self) -> Total:
        together = Part(f"a group of {self.count}", group_bonus(self.count))
        return Total.of(Part("for quality", self.quality), together)


_Minion = TypeVar("_Minion", bound=Minion)


def arenas_for(quality: int, best_first: list[Arena]) -> dict[Arena, int]:
    return {arena: quality - place for place, arena in enumerate(best_first)}


def with_quality(henchman: Henchman, quality: int) -> Henchman:
    """The arenas keep their order, and move to the book's figures for the new quality."""
    best_first = sorted(Arena, key=lambda arena: -henchman.arenas[arena])
    return henchman.but(quality=quality, arenas=arenas_for(quality, best_first))


def best_at(minion: Henchman | Goons, arena: Arena) -> Henchman | Goons:
    """A henchman's figure for that arena changes places with the best."""
    if isinstance(minion, Goons):
        return minion.but(arena=arena)
    best = max(Arena, key=lambda each: minion.arenas[each])
    swapped = {best: minion.arenas[arena], arena: minion.arenas[best]}
    return minion.but(arenas=minion.arenas | swapped)


def set_stunt(minion: _Minion, key: str, wanted: bool, rules: HouseRules) -> _Minion:
    """A house stunt's words go with it, so that a copy in another campaign still has them."""
    others = tuple(taken for taken in minion.stunts if taken.id != key)
    if not wanted or others != minion.stunts:
        return minion if wanted else minion.but(stunts=others)
    if key not in rules.stunts:
        raise Refusal(no_such_stunt(key, rules))
    if len(others) >= MOST_STUNTS:
        raise Refusal(f"That makes more than {MOST_STUNTS} stunts. Make a villain instead.")
    house = (
        {"name": each.name, "rule": each.rule} for each in rules.extra_stunts if each.key == key
    )
    return minion.but(stunts=(*others, TakenStunt(id=key, key=key, **next(house, {}))))


def notes_on(minion: Henchman | Goons) -> Iterator[str]:
    quality, skills = minion.quality, len(minion.skills)
    if skills > quality:
        yield f"Quality {quality} allows {counted(quality, 'skill')}, and there are {skills}."
    if isinstance(minion, Goons):
        if len(minion.stunts) > 1:
            yield f"Goons have one stunt at most, and there are {len(minion.stunts)}."
        return
    if skills < quality:
        yield f"Quality {quality} allows {counted(quality - skills, 'more skill')}."
    best_first = sorted(minion.arenas.values(), reverse=True)
    if any(level > quality - place for place, level in enumerate(best_first)):
        yield f"By the book, the arenas are at most {quality}, {quality - 1} and {quality - 2}."
    if len(minion.stunts) > minion.allowance.value:
        yield "Each stunt costs a FATE point, and there are more stunts than points."
