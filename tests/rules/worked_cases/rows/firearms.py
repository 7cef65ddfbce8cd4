"""Stunts for shooting and for looking after guns."""

from tests.rules.worked_cases.case import IT, gear, stunt
from tests.rules.worked_cases.shapes import adds, hurries, lifts, swaps
from tests.rules.worked_cases.steps import (
    apart,
    attack,
    attacked,
    chase,
    fight,
    manoeuvre,
    no_use,
    not_on,
    on,
    penalty,
    roll,
    see,
    settle,
    use,
)

# fmt: off
ROWS = [
    adds("architect-of-death", "engineering", 1),
    hurries("architect-of-death", "engineering", "an afternoon"),
    stunt(
        "custom-firearm", see(advances=2), attack(IT), see(bonus=1), not_on(), attack("rifle"),
        see(bonus=0), not_on(), roll("guns"), on(name="Hand Gun"), see(bonus=1),
        kit=[gear("hand-gun", paid_by=("custom-firearm",)), "rifle"],
    ),
    stunt(
        "death-from-above", attack(), on(), settle(1), see(damage=3), attack("rapport"), not_on(),
    ),
    swaps("gun-crazy", "guns", "engineering"),
    stunt(
        "lightning-hands", fight("social"), not_on(), fight(), see(initiative=1), on(),
        see(initiative=4), skills={"guns": 4, "alertness": 1},
    ),
    stunt(
        "long-shot", apart(3), attack("hand-gun"), see(bonus=0), attacked("hand-gun"),
        see(foes_bonus=-1), kit=["hand-gun"],
    ),
    stunt(
        "one-shot-left", attack(IT), on(), see(bonus=3), settle(-4), see(can_fire=False), attack(),
        not_on(), kit=[gear("hand-gun")],
    ),
    stunt(
        "one-shot-left", attack("it.burst"), not_on(), attack("tank.heavy-machinegun"), not_on(),
        kit=[gear("submachinegun"), "tank"],
    ),
    adds("quick-draw", "might", 2),
    lifts("quick-draw", "guns", words="in one go"),
    stunt(
        "rain-of-fire", attack("it.spray"), see(bonus=-2 + 2), attack("it.autofire"), see(bonus=-2),
        not_on(), kit=[gear("submachinegun")],
    ),
    stunt(
        "ricochet", attack(IT), not_on(), penalty(-2), on(), see(bonus=0), attack(), penalty(-2),
        not_on(), kit=[gear("hand-gun")], fate=1,
    ),
    stunt(
        "shot-on-the-run", attacked(), on(), see(bonus=4), attack(), not_on(), skills={"guns": 4},
    ),
    stunt(
        "snap-shot", no_use(), fight(), no_use("Fists"), use(), settle(1),
        see(damage=3, has_acted=False), kit=["hand-gun"], fate=1,
    ),
    stunt(
        "stay-on-target", manoeuvre("guns"), on(), see(bonus=1), on("telescopic"), see(bonus=2),
        attack("rifle"), not_on(), kit=["rifle"],
    ),
    adds("trick-shot", "guns", 2, never=attack("rifle"), kit=["rifle"]),
    stunt(
        "trick-shot", chase(ours=""), attack("rifle", at="pursuer"), on(), see(bonus=2),
        kit=["rifle"],
    ),
    stunt(
        "two-gun-fury", attack(IT), on(), see(bonus=1), settle(), see(damage=1 + 2 + 1), attack(),
        not_on(), kit=[gear("hand-gun")],
    ),
]
