"""The dice, and exact chances found by counting the ways that they can fall."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random
from typing import Self

from swing.rules.basics.frozen import Frozen

FACES = range(1, 7)
_ROLLS = tuple(white - red for white, red in product(FACES, FACES))
_MARGINS = Counter(mine - theirs for mine, theirs in product(_ROLLS, _ROLLS))


class Dice(Frozen):
    white: int
    red: int

    @classmethod
    def rolled(cls, random: Random) -> Self:
        return cls(white=random.choice(FACES), red=random.choice(FACES))

    @property
    def total(self) -> int:
        return self.white - self.red

    def total_with(self, blue: int) -> int:
        """The SWING die replaces whichever die helps more, or neither."""
        return max(self.total, blue - self.red, self.white - blue)

    def counted(self, blue: int | None) -> list[tuple[str, int]]:
        """The colour and face of the die that adds, of the one that subtracts, and of any spare."""
        white, red = ("white", self.white), ("red", self.red)
        if blue is None:
            return [white, red]
        swing = ("blue", blue)
        ways = ([white, red, swing], [swing, red, white], [white, swing, red])
        return max(ways, key=lambda way: way[0][1] - way[1][1])


@cache
def ways_to_fall(*, swing_die: bool = False) -> Counter[int]:
    """Each total, and in how many ways the dice can give it."""
    pairs = [Dice(white=white, red=red) for white, red in product(FACES, FACES)]
    if swing_die:
        return Counter(dice.total_with(blue) for dice, blue in product(pairs, FACES))
    return Counter(dice.total for dice in pairs)


def chance_of_success(skill: int, difficulty: int, *, swing_die: bool = False) -> Fraction:
    """Zero shifts succeeds."""
    ways = ways_to_fall(swing_die=swing_die)
    return Fraction(sum(ways[total] for total in ways if total + skill >= difficulty), ways.total())


def chance_of_winning(skill: int, opposing: int) -> Fraction:
    """Both roll, and a tie goes to the one who acts."""
    wins = sum(ways for margin, ways in _MARGINS.items() if margin + skill >= opposing)
    return Fraction(wins, _MARGINS.total())


def percent(chance: Fraction) -> str:
    """Rounding never makes a chance look impossible or certain."""
    rounded = int(chance * 100 + Fraction(1, 2))
    if rounded == 0 and chance > 0:
        return "<1%"
    if rounded == 100 and chance < 1:
        return ">99%"
    return f"{rounded}%"
