"""Stunts for breaking in, stealing and staying unseen."""

from tests.rules.worked_cases.case import BO, VEX, rule, stunt
from tests.rules.worked_cases.shapes import adds, always_adds, lifts, swaps
from tests.rules.worked_cases.steps import (
    aspect,
    attack,
    attacked,
    chase,
    fall,
    fight,
    invoke,
    manoeuvre,
    no_use,
    not_on,
    on,
    roll,
    see,
    settle,
    spring,
    use,
)

# fmt: off
ROWS = [
    adds("alarm-sensibilities", "alertness", 2),
    stunt("alarm-sensibilities", spring("Laser tripwire"), on(), see(bonus=2)),
    stunt(
        "big-heist", manoeuvre("burglary"), settle(-1), no_use(), manoeuvre("burglary"), settle(),
        use(text="A lazy guard"), aspect("The upper hand"), aspect("A lazy guard"), no_use(),
        fate=-1,
    ),
    stunt(
        "bump-and-grab", fight(), use("Vex"), see(skill="sleight-of-hand", foes_skill="alertness"),
        settle(), see(has_acted=False), fate=1,
    ),
    swaps("criminal-mind", "burglary", "investigation"),
    swaps("criminal-mind", "investigation", "burglary"),
    adds("criminal-mind", "investigation", 1),
    stunt(
        "hide-in-plain-sight", fight(), use("Vex"), see(skill="stealth", foes_skill="alertness"),
        settle(), see(has_acted=True),
    ),
    always_adds("hush", "stealth", 1),
    stunt(
        "hush", roll("stealth", by=BO), on(name="Ada’s Hush", by=BO), see(rollers_bonus=1),
        roll("stealth", by=VEX), not_on(name="Ada’s Hush", by=VEX), with_bo=True,
    ),
    stunt(
        "lightfoot", roll("survival", by=VEX), on(), see(foes_bonus=-2), roll("guns", by=VEX),
        not_on(),
    ),
    lifts("lock-master", "burglary"),
    always_adds("master-of-shadows", "stealth", 2),
    rule(
        "An aspect swaps Stealth for another skill", roll("stealth"), see(bonus=2),
        invoke("Old soldier", "swap_skill", skill="art"), see(bonus=3),
        stunts=["master-of-shadows"], skills={"art": 3}, fate=1,
    ),
    lifts("mental-blueprint", "burglary", of=-3, to=-1),
    stunt(
        "shadowed-strike", attack(), on(), see(bonus=4), attacked(), on(), see(bonus=4), fall(),
        not_on(), skills={"stealth": 4},
    ),
    stunt("vanish", attacked(), use(), see(is_away=True, open_rolls=0, hits=[]), no_use(), fate=1),
    stunt("vanish", chase(ours=""), use(), see(verdict="escaped"), fate=1),
]
