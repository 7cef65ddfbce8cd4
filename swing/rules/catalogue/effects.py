"""What stunts do, as data.

`when` finishes the sentence "This applies ...", as in "when climbing". Without it, the effect
always applies. An empty list of skills means any skill. Each take of a repeatable stunt adds its
effects again, except that an aspect or a skill is granted once.
"""

from typing import Annotated, Literal

from pydantic import Field

from swing.rules.basics.frozen import Frozen
from swing.rules.catalogue.articles import Figure, Kind, Origin
from swing.rules.mechanics.harm import Track


class ExtraStress(Frozen):
    kind: Literal["extra_stress"]
    track: Track
    circles: int


class ExtraSlot(Frozen):
    """One more consequence on this track. The stunt's choice is its severity."""

    kind: Literal["extra_slot"]
    track: Track


class SwingDice(Frozen):
    kind: Literal["swing_dice"]
    held: int
    each_session: int = 0


class Languages(Frozen):
    kind: Literal["languages"]
    count: int


class GrantsAspect(Frozen):
    kind: Literal["grants_aspect"]
    text: str


class OpensSkill(Frozen):
    """With `levels_may_move`, buying the stunt in service lets other skills' levels move in."""

    kind: Literal["opens_skill"]
    skill: str
    levels_may_move: bool = False


class GrantsKit(Frozen):
    """An item of one of these `kinds`, or this one `article`, and `advances` to spend on it.

    A further take adds `again` advances. Where `takes_part` it may go to another item instead,
    and one item has `most_takes` at most. `what` finishes the sentence "The stunt grants ...".
    """

    kind: Literal["grants_kit"]
    what: str
    kinds: tuple[Kind, ...] = ()
    skill: str = ""
    article: str = ""
    advances: int = 0
    again: int = 0
    takes_part: bool = False
    most_takes: int = 0
    for_issued: bool = False
    adds: dict[Figure, int] = {}
    origin: Origin | None = None


class Situational(Frozen):
    when: str = ""
    costs_fate: bool = False


class RollBonus(Situational):
    """A difficulty lowered by 2 is held as a bonus of 2."""

    kind: Literal["roll_bonus"]
    bonus: int
    skills: tuple[str, ...] = ()


class SkillSwap(Situational):
    """One of `use` replaces one of `instead_of`, or supports it as a secondary skill."""

    kind: Literal["skill_swap"]
    use: tuple[str, ...] = ()
    instead_of: tuple[str, ...] = ()
    how: Literal["replace", "support", "either"] = "replace"
    both_ways: bool = False


class ExtraDamage(Situational):
    kind: Literal["extra_damage"]
    stress: int
    skills: tuple[str, ...] = ()


class DamageReduction(Situational):
    kind: Literal["damage_reduction"]
    track: Track
    stress: int


class ShorterFall(Situational):
    """Rows taken off the table of falls."""

    kind: Literal["shorter_fall"]
    rows: int


class Initiative(Situational):
    kind: Literal["initiative"]
    bonus: int = 0
    wins_ties: bool = False
    goes_first: bool = False
    skill: str | None = None


class SavesTime(Situational):
    """Steps taken off the time table."""

    kind: Literal["saves_time"]
    steps: int


class FasterHealing(Frozen):
    kind: Literal["faster_healing"]
    steps: int


Effect = Annotated[
    ExtraStress
    | ExtraSlot
    | SwingDice
    | Languages
    | GrantsAspect
    | OpensSkill
    | GrantsKit
    | RollBonus
    | SkillSwap
    | ExtraDamage
    | DamageReduction
    | ShorterFall
    | Initiative
    | SavesTime
    | FasterHealing,
    Field(discriminator="kind"),
]
