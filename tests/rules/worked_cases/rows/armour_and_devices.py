"""Armour, devices and their advances."""

from tests.rules.worked_cases.case import ADA, advance, gear, item
from tests.rules.worked_cases.steps import (
    aspect,
    attack,
    attacked,
    do,
    fall,
    goons,
    not_on,
    on,
    roll,
    see,
    settle,
    take,
)


def armour(key, blade, arrow, bullet, slots, *its_aspects):
    """Each blow would do 5 to someone who had none."""
    shifts = {"sword": 3, "speargun": 4, "hand-gun": 3}
    blows = (step for means, n in shifts.items() for step in (attacked(means), settle(n)))
    taken = see(hits=[5 - blade, 5 - arrow, 5 - bullet], its_slots=slots)
    return item(key, *blows, taken, *map(aspect, its_aspects), foes_kit=["sword", "speargun"])


def tool(key, skill, bonus):
    return item(key, roll(skill), on(), see(bonus=bonus), fall(), not_on(), attack(), not_on())


# fmt: off
ROWS = [
    armour("light-armour", 1, 0, 0, ""),
    armour("medium-armour", 2, 2, 0, "minor", "Heavy"),
    armour("heavy-armour", 3, 3, 1, "minor major", "Heavy", "Noisy"),
    armour("military-armour", 2, 2, 2, "minor"),
    item(
        "military-armour", attacked("hand-gun"), settle(3), take("it.slot-1"),
        see(stress=1, wounds=[]),
    ),
    tool("camouflage", "stealth", 1),
    tool("lockpick", "burglary", 1),
    tool("cutting-watch", "sleight-of-hand", 2),
    tool("grapple-gun", "athletics", 2),
    tool("piton-gun", "athletics", 1),
    item(
        "parachute", roll("athletics"), not_on(), fall(100), on(), settle(-5),
        see(stress=0, wounds=[], damage=0),
    ),
    advance("well-made", gear("lockpick", "well-made"), roll("burglary"), on(), see(bonus=1 + 1)),
    advance(
        "bulletproof", gear("attache-case", "bulletproof"), attacked("hand-gun"), settle(2), on(),
        not_on(), see(damage=2 + 2 - 1), take("it.bulletproof-0"), see(stress=1, it_works=False),
        attacked(), settle(), not_on(),
    ),
    advance(
        "bulletproof", gear("attache-case", "bulletproof"), do("poison", target=ADA, number=2),
        settle(), not_on(),
    ),
    advance(
        "self-destruct", gear("radio", "self-destruct", "self-destruct"), goons(2),
        attack("it.self-destruct"), see(rollers_bonus=6, defenders=2, it_works=False),
    ),
]
