"""Effects on a roll, a hit or the order of play. An empty list of skills means any skill."""

from typing import Literal

from swing.rules.basics.frozen import Frozen
from swing.rules.catalogue.afflictions import Affliction
from swing.rules.catalogue.occasions import Situational
from swing.rules.mechanics.harm import Track


class OnARoll(Situational):
    skills: tuple[str, ...] = ()

    def covers(self, skill: str) -> bool:
        return not self.skills or skill in self.skills


class RollBonus(OnARoll):
    """A difficulty lowered by 2 is held as a bonus of 2. `or_skill` stands in, if it is higher.

    One that `goes_on_full_defence` does so for the rest of the turn, at the cost of an action.
    """

    kind: Literal["roll_bonus"]
    bonus: int
    or_skill: str = ""
    for_each_aspect: bool = False
    goes_on_full_defence: bool = False
    empties_weapon: bool = False


class ExtraDamage(OnARoll):
    kind: Literal["extra_damage"]
    stress: int


class ShorterFall(OnARoll):
    """Rows taken off the table of falls."""

    kind: Literal["shorter_fall"]
    rows: int


class SavesTime(OnARoll):
    """Steps taken off the time table."""

    kind: Literal["saves_time"]
    steps: int


class CancelsPenalty(OnARoll):
    """That which Control has put on the roll: all of it, `half`, or `most` points."""

    kind: Literal["cancels_penalty"]
    half: bool = False
    most: int | None = None


class IgnoresDice(OnARoll):
    """A skill that matches the difficulty succeeds, however they fell."""

    kind: Literal["ignores_dice"]


class Rerolls(OnARoll):
    kind: Literal["rerolls"]
    bonus: int = 0
    doubles_loss: bool = False


class Afflicts(OnARoll):
    kind: Literal["afflicts"]
    affliction: Affliction


class CancelsBonus(Situational):
    """An opponent's. "standing" is every one that they have not just paid for."""

    kind: Literal["cancels_bonus"]
    what: Literal["numbers", "full_defence", "standing"]


class ChangesAnothersRoll(OnARoll):
    """A bonus is for allies in the same zone, and a penalty for the other side."""

    kind: Literal["changes_anothers_roll"]
    bonus: int


class SkillSwap(Situational):
    """One of `use` replaces one of `instead_of`, or supports it as a secondary skill."""

    kind: Literal["skill_swap"]
    use: tuple[str, ...] = ()
    instead_of: tuple[str, ...] = ()
    at_least: int = 0
    how: Literal["replace", "support", "either"] = "replace"
    both_ways: bool = False


class Reach(Frozen):
    kind: Literal["reach"]
    zones: int


class DamageReduction(Situational):
    kind: Literal["damage_reduction"]
    track: Track
    stress: int


class IgnoresHit(Situational):
    kind: Literal["ignores_hit"]


class MovesHit(Situational):
    kind: Literal["moves_hit"]
    to: Track


class Initiative(Situational):
    kind: Literal["initiative"]
    bonus: int = 0
    wins_ties: bool = False
    goes_first: bool = False
    skill: str | None = None


RollEffect = (
    RollBonus
    | ExtraDamage
    | ShorterFall
    | SavesTime
    | CancelsPenalty
    | IgnoresDice
    | Rerolls
    | Afflicts
    | CancelsBonus
    | ChangesAnothersRoll
    | SkillSwap
    | Reach
    | DamageReduction
    | IgnoresHit
    | MovesHit
    | Initiative
)
