"""Stunts of agility, strength and stamina."""

from tests.rules.worked_cases.case import ADA, stunt
from tests.rules.worked_cases.shapes import A_PUNCH, adds, lifts, swaps
from tests.rules.worked_cases.steps import (
    NEWCOMER,
    attack,
    attacked,
    chase,
    dice,
    do,
    drive,
    fall,
    fight,
    goons,
    hurt,
    no_use,
    not_on,
    on,
    roll,
    see,
    settle,
    spring,
    take,
    told,
    use,
)

# fmt: off
ROWS = [
    adds("acrobat", "athletics", 2, never=A_PUNCH),
    stunt("acrobat", fall(), on(), see(bonus=2)),
    stunt("bounce-back", hurt(6), take("severe"), see(days_to_heal=[1])),
    adds("contortionist", "athletics", 2),
    stunt(
        "developed-immunities", do("poison", target=ADA, number=3), see(bonus=2),
        spring("Common cold"), see(bonus=0), not_on(),
    ),
    stunt(
        "face-the-pain", hurt(3), on(), on(), take(), see(stress=1), hurt(3, "composure"), not_on(),
        fate=2,
    ),
    stunt("face-the-pain", hurt(1), on(), not_on(), fate=1),
    adds("fast", "athletics", 2),
    stunt("fast", chase(ours=""), drive(), on(), see(bonus=2)),
    stunt("feel-the-burn", see(extra_slots=["Major physical"]), choice="Major"),
    adds("herculean-strength", "might", 2),
    stunt(
        "herculean-strength", attack(), on(name="Wrestler"), not_on(), also=["wrestler"],
        skills={"might": 2},
    ),
    adds("human-spider", "athletics", 2),
    lifts("human-spider", "athletics", of=-3, words="on a climb", fate=1),
    stunt(
        "last-leg", fight(), no_use(), hurt(5), take(), see(is_out=True), use(), see(is_out=False),
        attack(), settle(-1), see(is_out=True), use(), fate=2,
    ),
    stunt(
        "made-of-steel", attacked(), settle(2), see(damage=2), hurt(3), see(damage=2),
        hurt(3, "composure"), see(damage=3),
    ),
    swaps("marathon-training", "athletics", "endurance"),
    swaps("marathon-training", "endurance", "athletics"),
    adds("mighty-leap", "athletics", 2),
    stunt(
        "piledriver", goons(1, quality=0), attack(at=NEWCOMER), on(), settle(1), see(damage=3),
        attack("rapport"), not_on(),
    ),
    stunt(
        "safe-fall", fall(50), dice(5), on(), settle(), take(), see(stress=1, wounds=[]),
        roll("athletics"), not_on(),
    ),
    stunt("safe-fall", fall(50), on(), settle(), take(), see(stress=3, wounds=["minor"])),
    adds("slippery", "athletics", 2),
    stunt("slippery", attacked("bare"), on(), see(bonus=2), attacked("hand-gun"), not_on()),
    stunt("tireless", use(), see(skill="endurance"), settle(2), told("two hours")),
    adds("unbound", "might", 2),
    swaps("unstoppable", "might", "athletics", never=A_PUNCH),
    stunt(
        "unstoppable", fall(), not_on("instead"), on("support"), see(bonus=1), skills={"might": 4},
    ),
    adds("unstoppable", "might", 2),
]
