"""Stunts for fighting hand to hand."""

from tests.rules.worked_cases.case import ADA, VEX, stunt
from tests.rules.worked_cases.shapes import A_PUNCH, adds, lifts, swaps
from tests.rules.worked_cases.steps import (
    NEWCOMER,
    aspect,
    attack,
    attacked,
    dice,
    do,
    fight,
    goons,
    invoke,
    manoeuvre,
    no_use,
    not_on,
    on,
    see,
    settle,
    take,
    use,
)

# fmt: off
ROWS = [
    stunt(
        "army-of-one", goons(5), attacked("bare", by=NEWCOMER), see(foes_bonus=2),
        attack(at=NEWCOMER), see(foes_bonus=2), attacked("rapport", by=NEWCOMER), see(foes_bonus=2),
    ),
    stunt(
        "blow-for-blow", fight(), attacked(), settle(-1), use(), see(bonus=-2), settle(3),
        see(damage=1, has_acted=False),
    ),
    stunt(
        "blow-for-blow", attacked(), settle(), take(), no_use(), attacked("hand-gun"), settle(-1),
        no_use(),
    ),
    stunt("body-armour", attacked("hand-gun"), settle(3), on(), see(damage=0), fate=1),
    stunt("body-armour", do("poison", target=ADA, number=3), settle(), not_on()),
    adds("body-armour", "fists", 2, never=A_PUNCH),
    stunt("body-toss", manoeuvre("fists", VEX), on(), see(bonus=1), attack(), not_on()),
    stunt(
        "brawler", attack(), see(bonus=0), not_on(), goons(2), attack(), see(bonus=1), settle(1),
        see(damage=2 + 1),
    ),
    stunt(
        "brawler", goons(2), attack("knife"), see(bonus=1), settle(1), see(damage=2 + 1),
        kit=["knife"],
    ),
    stunt("catch", attacked("bolas"), settle(-1), use(), aspect("Caught"), foes_kit=["bolas"]),
    stunt(
        "catch", attacked("crossbow"), settle(-1), use(), aspect("Caught"), foes_kit=["crossbow"],
        fate=1,
    ),
    stunt("catch", attacked("hand-gun"), settle(-1), no_use()),
    stunt(
        "crippling-blow", attack(), dice(-1), not_on(), dice(1), on(), settle(), take(),
        see(foes_stress=1, foes_wounds=["minor"]), attack(), dice(1), not_on(), fate=1,
    ),
    stunt(
        "crippling-blow", attack(), dice(1), on(), settle(), on(name="Shrug off", by=VEX), take(),
        see(foes_wounds=[], foe_paid=1), fate=1,
    ),
    # The FATE comes back if the blow turns out to miss.
    stunt("crippling-blow", attack(), dice(1), on(), invoke("Glass jaw", by=VEX), see(shifts=-1)),
    stunt("crippling-blow", goons(1), attack(at=NEWCOMER), dice(3), not_on()),
    swaps("demoralising-stance", "fists", "intimidation"),
    swaps("demoralising-stance", "weaponry", "intimidation"),
    stunt(
        "dirty-fighter", attack(), invoke("Glass jaw"), see(bonus=3), invoke("Old soldier"),
        see(bonus=5), attack("hand-gun"), invoke("Glass jaw"), see(bonus=2), kit=["hand-gun"],
        fate=3,
    ),
    stunt(
        "flawless-parry", fight(), attacked(), see(bonus=0), do("full_defence", actor=ADA),
        see(bonus=3), attacked("hand-gun"), see(bonus=2),
    ),
    stunt(
        "furious-blows", fight(), do("full_defence", actor=VEX), attack(), see(foes_bonus=0),
        attack("hand-gun"), see(foes_bonus=2), kit=["hand-gun"],
    ),
    adds("hammerlock", "fists", 1, never=attacked("bare")),
    stunt(
        "judo-chop", attack(), dice(-1), not_on(), dice(), on(), settle(), take(),
        see(foe_is_out=True), fate=1,
    ),
    stunt(
        "judo-chop", attack(), dice(), on(), settle(), on(name="Shrug off", by=VEX), take(),
        see(foe_is_out=False, foe_paid=1), fate=1,
    ),
    stunt(
        "lethal-weapon", attack(), settle(2), take(), no_use(), attack(), settle(2), take("minor"),
        use(), see(foes_wounds=["major"]), no_use(), fate=1,
    ),
    stunt(
        "martial-arts", manoeuvre("fists", VEX), settle(), see(paid=-1), attack(), not_on(),
        invoke("The upper hand"), on(), see(bonus=3),
    ),
    stunt(
        "now-im-mad", attacked(), settle(), take(), no_use(), attacked(), settle(3), take("major"),
        use(), see(bonus=2), fate=1,
    ),
    stunt("now-im-mad", attacked("intimidation"), settle(2), take("minor"), no_use()),
    stunt("riposte", attacked(), settle(-1), use(), take(), see(foes_stress=1), no_use()),
    stunt(
        "riposte", attacked(), settle(), take(), no_use(), attacked("hand-gun"), settle(-1),
        no_use(),
    ),
    stunt(
        "signature-strike", attack(), on(), settle(1), take(),
        see(foes_stress=1, foes_wounds=["minor"]), attack("rapport"), not_on(),
    ),
    stunt(
        "signature-strike", attack(), on(), settle(4), take("major"),
        see(foes_stress=0, foes_wounds=["major", "minor"]),
    ),
    stunt(
        "sucker-punch", fight(), goons(1), do("full_defence", actor=VEX), no_use(), attack("knife"),
        not_on(), settle(), no_use("Knife"), use(), on(), see(bonus=3, foes_bonus=0), settle(),
        no_use(), skills={"sleight-of-hand": 3}, kit=["knife"], fate=1,
    ),
    swaps("whatevers-to-hand", "fists", "weaponry"),
    lifts("whatevers-to-hand", "weaponry"),
    swaps("wrestler", "might", "fists"),
    stunt(
        "wrestler", attack(), on(), see(bonus=3 + 1), settle(), see(damage=4 + 1),
        also=["super-strength"], skills={"might": 3},
    ),
]
