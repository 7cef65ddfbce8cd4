"""Exact chances, found by counting the ways that the dice can fall."""

from fractions import Fraction
from itertools import product

_FACES = range(1, 7)
_ROLLS = tuple(white - red for white, red in product(_FACES, _FACES))


def chance_of_success(skill: int, difficulty: int) -> Fraction:
    """Zero shifts succeeds."""
    return Fraction(sum(roll + skill >= difficulty for roll in _ROLLS), len(_ROLLS))


def percent(chance: Fraction) -> str:
    """Rounding never makes a chance look impossible or certain."""
    rounded = int(chance * 100 + Fraction(1, 2))
    if rounded == 0 and chance > 0:
        return "<1%"
    if rounded == 100 and chance < 1:
        return ">99%"
    return f"{rounded}%"
