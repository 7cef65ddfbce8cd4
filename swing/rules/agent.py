"""An agent as stored: what was chosen, and nothing that can be derived from it."""

from collections.abc import Iterable
from itertools import count
from typing import Literal

from swing.rules.frozen import Frozen
from swing.rules.harm import Track


class TakenStunt(Frozen):
    """A catalogue stunt has a `key`. One of the player's own has a `name` and a `rule`."""

    id: str
    key: str | None = None
    choice: str = ""
    name: str = ""
    rule: str = ""


class Consequence(Frozen):
    text: str


class TemporaryAspect(Frozen):
    id: str
    text: str


class Condition(Frozen):
    """What changes during play. Until FATE is first set, it equals the agent's refresh."""

    fate: int | None = None
    swing_dice: int = 0
    stress: dict[Track, int] = dict.fromkeys(Track, 0)
    consequences: dict[str, Consequence] = {}
    temporary_aspects: tuple[TemporaryAspect, ...] = ()


class Agent(Frozen):
    version: Literal[1] = 1
    commissioned: bool = False
    sessions_played: int = 0

    name: str = ""
    player: str = ""
    concept: str = ""
    section: int | None = None
    cover_section: int | None = None
    languages: str = ""
    appearance: str = ""
    background: str = ""
    notes: str = ""

    aspects: dict[str, str] = {}
    skills: dict[str, int] = {}
    stunts: tuple[TakenStunt, ...] = ()
    condition: Condition = Condition()

    @property
    def known_as(self) -> str:
        return self.name or "Unnamed agent"

    @property
    def skill_points(self) -> int:
        return sum(max(level, 0) for level in self.skills.values())

    def level(self, skill: str) -> int:
        return self.skills.get(skill, 0)


def unused_id(stem: str, items: Iterable[TakenStunt | TemporaryAspect]) -> str:
    """The first of `stem-1`, `stem-2`... that no item has."""
    used = {item.id for item in items}
    return next(id_ for number in count(1) if (id_ := f"{stem}-{number}") not in used)
