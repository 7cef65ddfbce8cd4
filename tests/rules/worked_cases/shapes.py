"""Rows that many stunts have in common. Each ends on a roll where the stunt is not offered."""

from tests.rules.worked_cases.case import stunt
from tests.rules.worked_cases.steps import (
    attack,
    fall,
    not_on,
    on,
    penalty,
    roll,
    see,
    settle,
    told,
    usually_a_day,
)

A_FALL, A_PUNCH = fall(), attack()


def adds(key, skill, bonus, words="", never=A_FALL, **setting):
    steps = roll(skill), see(bonus=0), on(words), see(bonus=bonus), settle()
    return stunt(key, *steps, never, not_on(), **setting)


def always_adds(key, skill, bonus, **setting):
    steps = roll(skill), see(bonus=bonus), not_on()
    return stunt(key, *steps, roll("gambling"), see(bonus=0), **setting)


def swaps(key, skill, instead_of, never=A_FALL, **setting):
    steps = roll(instead_of), see(bonus=1), on("instead"), see(bonus=4, skill=skill), settle()
    return stunt(key, *steps, never, not_on(), skills={skill: 4, instead_of: 1}, **setting)


def lifts(key, skill, of=-2, to=0, words="", **setting):
    """With no penalty on the roll, there is nothing to offer."""
    steps = roll(skill), not_on(words), penalty(of), on(words), see(bonus=to)
    return stunt(key, *steps, **setting)


def hurries(key, skill, a_day_becomes, **setting):
    steps = roll(skill), usually_a_day(), on(), settle(), told(f"Time taken: {a_day_becomes}.")
    return stunt(key, *steps, A_FALL, not_on(), **setting)
