"""The book's tables for play, and the single figures that go with them."""

from enum import StrEnum
from functools import cache, cached_property

from swing.rules.basics.fixtures import read_fixtures
from swing.rules.basics.frozen import Frozen
from swing.rules.mechanics.harm import Severity, Track

SHIFTS_FOR_A_SWING_DIE = 3
ASPECT_BONUS = 2
PLAIN_FATE_BONUS = 1
SECOND_SKILL_BONUS = 1
FULL_DEFENCE_BONUS = 2
BUSY_PENALTY = -2
MOST_FOR_TAKING_CARE = 4
KNOCK_OUT_STRESS = 1
ESCAPE_DISTANCE = 8
ON_FIRE_INTENSITY = 3
BACKUP_DIFFICULTY = 3
EXPERT_QUALITY = 3
DOCTOR_QUALITY = 4

# The fewest in a group for +1, +2, +3 and +4.
_GROUP_SIZES = (2, 4, 7, 10)


class Arena(StrEnum):
    PHYSICAL = "physical"
    SOCIAL = "social"
    MENTAL = "mental"


class Degree(Frozen):
    """How well or badly a roll went, from this many shifts outwards."""

    shifts: int
    name: str
    summary: str


class Volley(Frozen):
    """A way to fire an automatic weapon."""

    name: str
    to_hit: int
    stress: int
    summary: str
    empties: bool = False
    covers_a_zone: bool = False


class Road(Frozen):
    """The modifier applies to both speed and manoeuvre."""

    name: str
    modifier: int


class Load(Frozen):
    might: int
    pounds: int
    kilos: int


class Grade(Frozen):
    """A difficulty or an intensity, with what has it."""

    level: int
    summary: str


class Fall(Frozen):
    """Its stress is also the difficulty of softening it."""

    feet: int
    stress: int
    consequence: Severity | None = None


class Detail(Frozen):
    """A team that SWING can send."""

    name: str
    number: int
    quality: int
    summary: str
    weapon: str = ""
    armour: str = ""
    vehicle: str = ""


class Tables(Frozen):
    time: tuple[str, ...]
    degrees: tuple[Degree, ...]
    initiative: dict[Arena, str]
    arenas: dict[Arena, tuple[str, ...]]
    defences: dict[str, tuple[str, ...]]
    unarmed_attacks: dict[str, Track]
    wounds: dict[str, dict[Severity, str]]
    volleys: tuple[Volley, ...]
    roads: tuple[Road, ...]
    loads: tuple[Load, ...]
    further_load: Load
    materials: tuple[Grade, ...]
    fires: tuple[Grade, ...]
    shocks: tuple[Grade, ...]
    falls: tuple[Fall, ...]
    backup: tuple[Detail, ...]

    @cached_property
    def arena_of_skill(self) -> dict[str, Arena]:
        return {skill: arena for arena, skills in self.arenas.items() for skill in skills}

    def degree_of(self, shifts: int) -> Degree:
        """The one furthest from zero that these shifts reach."""
        low, high = (0, shifts) if shifts >= 0 else (shifts, -1)
        reached = (each for each in self.degrees if low <= each.shifts <= high)
        return max(reached, key=lambda each: abs(each.shifts))


@cache
def book_tables() -> Tables:
    return Tables(**read_fixtures("reference/tables.toml"))


def group_bonus(count: int) -> int:
    return sum(count >= fewest for fewest in _GROUP_SIZES)
