"""An agent as stored: what was chosen, and nothing that can be derived from it."""

from collections.abc import Iterable
from datetime import date
from itertools import count
from typing import Any, Literal

from swing.rules.agents.items import Fitted, Item
from swing.rules.basics.frozen import Frozen
from swing.rules.basics.problems import Refusal
from swing.rules.catalogue.sections import INTERNAL_AFFAIRS
from swing.rules.mechanics.harm import Track

FIXED_SLOTS = ("section", "past", "cover")
LONGEST_LEDGER = 5000
MOST_SESSIONS_PLAYED = 9999

LedgerKind = Literal[
    "session",
    "award",
    "skill",
    "aspect_change",
    "aspect",
    "stunt",
    "refresh",
    "transfer",
    "amendment",
]


class TakenStunt(Frozen):
    """A catalogue stunt has a `key`. One of the player's own has a `name` and a `rule`."""

    id: str
    key: str | None = None
    choice: str = ""
    name: str = ""
    rule: str = ""


class Consequence(Frozen):
    text: str
    days_healed: int = 0
    steps_treated: int = 0


def with_slot_written(
    consequences: dict[str, Consequence], slot: str, text: str
) -> dict[str, Consequence]:
    """Blank text clears the slot. Rewording a consequence leaves its healing as it is."""
    written = consequences | {slot: consequences.get(slot, Consequence(text="")).but(text=text)}
    return {id_: each for id_, each in written.items() if each.text}


class TemporaryAspect(Frozen):
    id: str
    text: str


class Wear(Frozen):
    """The harm that one item has taken, by track and by slot."""

    stress: dict[str, int] = {}
    consequences: dict[str, Consequence] = {}


class Ailment(Frozen):
    """A disease or a slow poison. It attacks each time that so many days have passed.

    Each success does its `harm`, and brings on another of its `symptoms`. `strikes` seeds its dice.
    """

    id: str
    kind: Literal["disease", "poison"]
    potency: int
    harm: Literal["", "stress", "consequence"] = ""
    track: Track = Track.PHYSICAL
    every_days: int = 1
    symptoms: tuple[str, ...] = ()
    symptoms_shown: int = 0
    has_taken_hold: bool = False
    days: int = 0
    strikes: int = 0

    @property
    def aspects(self) -> tuple[str, ...]:
        return self.symptoms[: self.symptoms_shown]


class Condition(Frozen):
    """What changes during play. Until FATE is first set, it equals the agent's refresh."""

    fate: int | None = None
    swing_dice: int = 0
    stress: dict[Track, int] = dict.fromkeys(Track, 0)
    consequences: dict[str, Consequence] = {}
    temporary_aspects: tuple[TemporaryAspect, ...] = ()
    used_stunts: tuple[str, ...] = ()
    wear: dict[str, Wear] = {}
    # The items that are beyond repair.
    ruined: tuple[str, ...] = ()
    ailments: tuple[Ailment, ...] = ()

    @property
    def is_hurt(self) -> bool:
        return bool(self.consequences or self.ailments or any(self.stress.values()))


class LedgerLine(Frozen):
    """Points earned, or spent if negative. `order` is the id of their award or purchase."""

    id: str
    kind: LedgerKind
    points: int
    what: str
    on: date
    order: str = ""
    target: str = ""
    reason: str = ""

    @property
    def is_earning(self) -> bool:
        return self.kind in ("session", "award")


class Totals(Frozen):
    aspect_count: int
    skill_points: int
    stunt_count: int


class Agent(Frozen):
    version: Literal[1] = 1
    # A villain is never commissioned, and has no budgets, section, past or cover.
    villain: bool = False
    commissioned: bool = False
    sessions_played: int = 0
    asks_for_draft: bool = False
    redraft_totals: Totals | None = None

    name: str = ""
    player: str = ""
    concept: str = ""
    section: int | None = None
    cover_section: int | None = None
    languages: str = ""
    appearance: str = ""
    background: str = ""
    notes: str = ""
    # The digest of a picture that is stored beside the sheet.
    portrait: str = ""

    aspects: dict[str, str] = {}
    secret_aspects: tuple[str, ...] = ()
    skills: dict[str, int] = {}
    stunts: tuple[TakenStunt, ...] = ()
    kit: tuple[Item, ...] = ()
    condition: Condition = Condition()
    ledger: tuple[LedgerLine, ...] = ()
    # The date of each point, by `<session>-start` or `-end`. As ledger lines, a long career's
    # would outweigh the rest of the sheet many times over.
    session_points: dict[str, date] = {}
    # The record that each optional rule keeps, by its key: see `option_records`.
    options: dict[str, dict[str, Any]] = {}

    @property
    def noun(self) -> str:
        return "villain" if self.villain else "agent"

    @property
    def is_draft(self) -> bool:
        return not (self.commissioned or self.villain)

    @property
    def known_as(self) -> str:
        return self.name or f"Unnamed {self.noun}"

    @property
    def apparent_section(self) -> int | None:
        """The one that they seem to be in, which every suggestion has to suit."""
        return self.cover_section if self.section == INTERNAL_AFFAIRS else self.section

    @property
    def skill_points(self) -> int:
        return sum(max(level, 0) for level in self.skills.values())

    @property
    def banked_points(self) -> int:
        return len(self.session_points) + sum(line.points for line in self.ledger)

    @property
    def points_earned(self) -> int:
        awarded = sum(line.points for line in self.ledger if line.is_earning)
        return len(self.session_points) + awarded

    @property
    def has_advanced(self) -> bool:
        return not all(line.is_earning for line in self.ledger)

    @property
    def has_served(self) -> bool:
        return self.sessions_played > 0 or self.has_advanced

    def with_line(self, line: LedgerLine) -> "Agent":
        if len(self.ledger) >= LONGEST_LEDGER:
            raise Refusal(f"A ledger holds {LONGEST_LEDGER:,} lines. {self.known_as} must retire.")
        return self.but(ledger=(*self.ledger, line))

    def with_condition(self, **changes: Any) -> "Agent":
        return self.but(condition=self.condition.but(**changes))

    def level(self, skill: str) -> int:
        return self.skills.get(skill, 0)


def unused_id(
    stem: str, items: Iterable[TakenStunt | TemporaryAspect | Item | Fitted | Ailment]
) -> str:
    """The first of `stem-1`, `stem-2`... that no item has."""
    used = {item.id for item in items}
    return next(id_ for number in count(1) if (id_ := f"{stem}-{number}") not in used)
