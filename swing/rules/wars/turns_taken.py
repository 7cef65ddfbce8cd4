"""What was done in a week of war, as stored. Names and reasons stay as they were that week."""

from enum import StrEnum
from typing import Literal

from swing.rules.basics.frozen import Frozen
from swing.rules.mechanics.harm import Track
from swing.rules.mechanics.odds import Dice


class WarTurn(StrEnum):
    """What each side may do once a week."""

    HEAL = "heal"
    SECRECY = "secrecy"
    ATTACK = "attack"
    REPAIR = "repair"


def move_id(side: int, turn: WarTurn) -> str:
    return f"{side}-{turn}"


class WarRoll(Frozen):
    dice: Dice
    bonus: int
    reasons: str

    @property
    def effort(self) -> int:
        return self.dice.total + self.bonus


class Damage(Frozen):
    """Stress on one track, and levels off one skill. In a roll, the shifts set the stress."""

    target: str
    track: Track
    stress: int = 0
    skill: str = ""
    levels: int = 1


class WarHit(Frozen):
    """Damage as it landed. `room` is what was left of the track before."""

    target: str
    track: Track
    stress: int
    room: int
    absorbed: int = 0
    skill: str = ""
    skill_name: str = ""
    levels_lost: int = 0

    @property
    def marked(self) -> int:
        return min(max(self.stress - self.absorbed, 0), self.room)

    @property
    def takes_out(self) -> bool:
        return 0 < self.room == self.marked


class Mend(Frozen):
    """What a heal or a repair was for: a `track`, or else a skill."""

    target: str
    track: Track | None = None
    skill: str = ""
    skill_name: str = ""
    amount: int = 0


class WarMove(Frozen):
    """A mission that stands in for an attack has no rolls. `key` tells it from a retaken turn."""

    version: Literal[1] = 1
    id: str
    key: str
    side: int
    turn: WarTurn
    roll: WarRoll | None = None
    defence: WarRoll | None = None
    difficulty: int = 0
    hit: WarHit | None = None
    mend: Mend | None = None
    mission: str | None = None
    mission_name: str = ""
    cost_cohesion: bool = False

    @property
    def shifts(self) -> int:
        """Zero succeeds, so a tie goes to the side that acts."""
        against = self.defence.effort if self.defence else self.difficulty
        return self.roll.effort - against if self.roll else 0
