"""Weapons, explosives and their advances."""

from tests.rules.worked_cases.case import ADA, IT, VEX, advance, gear, item
from tests.rules.worked_cases.steps import (
    apart,
    aspect,
    aspect_on_the_foe,
    attack,
    chase,
    do,
    fight,
    goons,
    on_the_roll,
    see,
    settle,
    take,
    told,
    use,
)


def weapon(key, skill, bonus, *its_aspects):
    hit = attack(IT), see(skill=skill, defenders=1), settle(2), see(damage=2 + bonus)
    return item(key, goons(2), *hit, *map(aspect, its_aspects))


def explosive(key, bonus):
    """Vex is hit by 2 shifts, and the goons, who match the attack, by none."""
    both_hit = see(hits=[2 + bonus, bonus], left_standing=0)
    return item(key, goons(3), attack(IT), settle(2, 0, -1), both_hit)


def automatic(key, bonus):
    burst = attack("it.burst"), see(bonus=-1), settle(1), see(damage=bonus + 2)
    autofire = attack("it.autofire"), see(bonus=-2), settle(2), see(damage=bonus + 4)
    spray = attack("it.spray"), see(bonus=-2, defenders=2), settle(2), see(damage=bonus)
    reload = see(can_fire=False), do("reload", actor=ADA, weapon=IT), see(can_fire=True)
    return item(key, goons(2), *burst, *autofire, *reload, *spray, *reload)


# fmt: off
ROWS = [
    weapon("assault-rifle", "guns", 3),
    weapon("club", "weaponry", 1),
    weapon("cosh", "weaponry", 1, "Knock out"),
    weapon("fists", "fists", 0),
    weapon("holdout-pistol", "guns", 1, "Hidden"),
    weapon("hand-gun", "guns", 2),
    weapon("heavy-hand-gun", "guns", 2, "Powerful"),
    weapon("heavy-machinegun", "guns", 5),
    weapon("knife", "weaponry", 1),
    weapon("rifle", "guns", 3),
    weapon("shotgun", "guns", 2, "Spread shot"),
    weapon("sniper-rifle", "guns", 4, "Accurate"),
    weapon("submachinegun", "guns", 3),
    weapon("sword", "weaponry", 2),
    weapon("crossbow", "guns", 2, "Slow"),
    weapon("cutting-watch", "weaponry", 0),
    weapon("flamethrower", "guns", 3),
    weapon("flaregun", "guns", 1),
    weapon("grapple-gun", "guns", 1),
    weapon("piton-gun", "guns", 1),
    weapon("portable-laser", "guns", 2, "Accurate"),
    weapon("speargun", "guns", 1, "Slow"),
    explosive("rocket-launcher", 5),
    explosive("explosive-grenade", 6),
    explosive("improvised-explosive", 4),
    explosive("mining-explosives", 6),
    explosive("plastique-block", 8),
    automatic("assault-rifle", 3),
    automatic("submachinegun", 3),
    automatic("heavy-machinegun", 5),
    automatic("flamethrower", 3),
    item("sword", aspect("Cleaving"), choices={"aspect": "Cleaving"}),
    item("sniper-rifle", apart(5), attack(IT), see(bonus=0)),
    item("piton-gun", apart(1), attack(IT), see(bonus=-1)),
    item(
        "cosh", attack("it.knock-out"), settle(3), take(),
        see(foes_stress=1, foes_skill="endurance", difficulty=3 + 1), settle(3),
        see(foe_is_out=True),
    ),
    item(
        "cosh", attack("it.knock-out"), settle(3), take(), on_the_roll("stay_awake", VEX),
        see(foe_is_out=False, foe_paid=1),
    ),
    item(
        "dart-gun", attack(IT), settle(5), take(),
        see(foes_stress=1, foes_skill="endurance", difficulty=4), settle(3), see(foe_is_out=True),
    ),
    item("dart-gun", attack(IT), settle(5), take(), settle(4), see(foe_is_out=False)),
    item(
        "dart-gun", attack(IT), settle(5), take(), see(rollers_bonus=4), settle(),
        see(damage=4, track="composure"), choices={"dose": "Truth drug"},
    ),
    item(
        "gas-grenade", goons(3), attack(IT), see(open_rolls=2, difficulty=6), settle(),
        told("Out cold"),
    ),
    item(
        "gas-grenade", attack(IT), see(rollers_bonus=6), settle(), see(damage=6, lasting_harms=1),
        choices={"gas": "Poison"},
    ),
    item("smoke-grenade", attack(IT), aspect("Blinded by smoke"), see(open_rolls=0, hits=[])),
    item(
        "stun-grenade", fight(), attack(IT), see(rollers_bonus=6), settle(), see(foes_stress=0),
        told("Stunned"),
    ),
    item(
        "bolas", attack(IT), settle(3, 1), take(), see(foes_stress=2, difficulty=3), settle(2),
        aspect("Tripped"),
    ),
    item("crossbow", attack(IT), settle(2), see(damage=2 + 2 - 1), foes_kit=["medium-armour"]),
    item(
        "flamethrower", fight(), attack(IT), settle(), take(), aspect("On fire"), do("next_turn"),
        take(), see(foes_stress=3 + 1), do("next_turn"), see(damage=1),
    ),
    item("flaregun", use(), aspect("Illuminated by a flare")),
    item(
        "garotte", attack(IT), settle(2), see(damage=1), attack(IT), settle(2), see(damage=2),
        attack(IT), settle(2), see(damage=3), attack(IT), settle(-1), attack(IT), settle(2),
        see(damage=1),
    ),
    item(
        "hypno-disc", attack(IT), see(foes_skill="resolve"), settle(2),
        see(damage=2, track="composure"), foes_kit=["heavy-armour"],
    ),
    item(
        "shark-gun", fight(), attack(IT), settle(), take(), do("next_turn"), take(),
        do("next_turn"), see(hits=[2, 2], foes_stress=4),
    ),
    item(
        "shark-gun", fight(), *[attack(IT), settle(), take()] * 2, do("next_turn"),
        see(hits=[2, 2, 2, 2]),
    ),
    item(
        "sonic-gun", attack(IT), settle(), see(damage=0), aspect_on_the_foe("Deafened", False),
        attack(IT), settle(1), take(), aspect_on_the_foe("Deafened"),
    ),
    item(
        "stun-gun", fight(), goons(1), attack(IT), settle(3, 1), take(), see(difficulty=3),
        settle(2), see(foes_stress=2, foe_has_acted=True),
    ),
    advance("accurate", gear("knife", "accurate"), attack(IT), see(bonus=1)),
    advance("powerful", gear("knife", "powerful"), attack(IT), settle(), see(damage=1 + 1)),
    advance("gyrojet", gear("hand-gun", "gyrojet"), aspect("Accurate"), aspect("High power")),
    advance(
        "explosive", gear("hand-gun", "explosive"), goons(1, quality=1), attack(IT), settle(2),
        see(hits=[2 + 2, 1 + 2]),
    ),
    advance(
        "explosive", gear("submachinegun", "explosive"), attack("it.burst"), see(bonus=-1),
        stunts=["rain-of-fire"],
    ),
    advance(
        "acidic", gear("knife", "acidic"), *[attack(IT), settle(2), take()] * 3,
        see(hits=[1, 2, 3], lasting_harms=1), foes_skills={"endurance": 4},
        foes_kit=["medium-armour"],
    ),
    advance(
        "acidic", gear("knife", "acidic"), fight(), attack(IT), settle(), take(), do("next_turn"),
        take(), see(foes_stress=1 + 1),
    ),
    advance(
        "acidic", gear("rifle", "acidic"), chase(ours="", theirs="four-by-four"),
        *[attack(IT, at="pursuer"), settle(), take()] * 2,
        see(hits=[3 - 2, 3 - 1], lasting_harms=0),
    ),
    advance(
        "poisoned", gear("knife", "poisoned"), attack(IT), settle(), take(), see(rollers_bonus=6),
        settle(0, 4), see(damage=2),
    ),
    advance(
        "poisoned", gear("knife", "poisoned", "poisoned", dose="Sleeping drug"), attack(IT),
        settle(), take(), see(difficulty=7),
    ),
    advance(
        "secure", gear("hand-gun", "secure", "secure"), fight(), attack("it.booby-trap"),
        see(rollers_bonus=6, defenders=1, has_acted=False),
    ),
]
