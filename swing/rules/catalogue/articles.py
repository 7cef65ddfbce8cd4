"""What the stores hold. An agent's item is one of these, with a name and some advances."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from swing.rules.basics.frozen import Frozen
from swing.rules.basics.text import FilledLine, Line
from swing.rules.mechanics import ladder
from swing.rules.mechanics.harm import Severity

HIGHEST_FIGURE = 20
MOST_SLOTS = 4
MOST_ASPECTS = 4


class Kind(StrEnum):
    """It decides which figures an article has, and which advances it can take."""

    WEAPON = "weapon"
    ARMOUR = "armour"
    DEVICE = "device"
    VEHICLE = "vehicle"
    COMPANION = "companion"
    HEADQUARTERS = "headquarters"
    SUNDRY = "sundry"


class Origin(StrEnum):
    """Anything but ordinary science is free of the advances' limits and prerequisites."""

    SCIENCE = "science"
    SUPERSCIENCE = "superscience"
    SUPERNATURAL = "supernatural"


class Figure(StrEnum):
    """In the order that they are shown."""

    DAMAGE = "damage"
    TO_HIT = "to_hit"
    POTENCY = "potency"
    BONUS = "bonus"
    SPEED = "speed"
    MANOEUVRE = "manoeuvre"
    HANDLING = "handling"
    STEALTH = "stealth"
    ARMOUR = "armour"
    QUALITY = "quality"
    NUMBER = "number"
    FATE = "fate"
    SECURITY = "security"
    SECRECY = "secrecy"
    PHYSICAL = "physical"
    SYSTEM = "system"


class AttackKind(StrEnum):
    """How a weapon's harm arrives, which decides what armour does against it."""

    MELEE = "melee"
    PROJECTILE = "projectile"
    BULLET = "bullet"
    BLAST = "blast"
    ENERGY = "energy"


class Trait(StrEnum):
    AUTOFIRE = "autofire"
    AREA = "area"
    PIERCING = "piercing"
    COMPOSURE = "composure"
    ALL_TERRAIN = "all_terrain"


Rating = Annotated[int, Field(ge=ladder.BOTTOM, le=HIGHEST_FIGURE)]


class Article(Frozen):
    """`against` holds an armour's figure for the attacks where it differs.

    `use` finishes the sentence "Its bonus applies ...", as in "when picking locks".
    """

    name: FilledLine
    kind: Kind
    summary: Line = ""
    cost: Rating | None = None
    figures: dict[Figure, Rating] = {}
    slots: tuple[Severity, ...] = Field(default=(), max_length=MOST_SLOTS)
    aspects: tuple[Line, ...] = Field(default=(), max_length=MOST_ASPECTS)
    traits: tuple[Trait, ...] = ()
    skill: Line = ""
    use: Line = ""
    attack: AttackKind | None = None
    against: dict[AttackKind, Rating] = {}

    @property
    def damage(self) -> int:
        return self.figures.get(Figure.DAMAGE, 0)
