"""Vehicles, their advances and defences, and the stunts for driving, flying and riding."""

from tests.rules.worked_cases.case import VEX, advance, defence, gear, item, rule, stunt
from tests.rules.worked_cases.shapes import adds, hurries, lifts, swaps
from tests.rules.worked_cases.steps import (
    attack,
    attacked,
    chase,
    do,
    drive,
    fall,
    invoke,
    not_on,
    on,
    roll,
    see,
    settle,
    skip,
    take,
    use,
)


def vehicle(key, skill, speed, manoeuvre, armour, tracks, slots):
    rolls = drive(), see(skill=skill, bonus=speed), settle(), drive(), see(bonus=manoeuvre)
    # The swerve is cancelled by its dice, so a rifle's 3 and 3 shifts make 6.
    shot = attack("rifle", at="quarry", by=VEX), settle(3, -manoeuvre), see(damage=6 - armour)
    built = see(its_tracks=tracks, its_slots=slots)
    return item(key, built, chase(), *rolls, *shot, foes_kit=["rifle"])


def car(*advances):
    """Speed +2, manoeuvre +0, armour 1, and 5 on each track."""
    return gear("family-car", *advances)


def on_terrain(modifier, speed):
    return chase(), do("set_terrain", number=modifier), drive(), see(bonus=speed)


def runs_into(key, difficulty):
    """Vex fails to avoid it."""
    laid = chase(), do("release", defence=key), skip(3)
    return *laid, drive(), see(difficulty=difficulty), settle()


# fmt: off
ROWS = [
    vehicle("armoured-car", "drive", 2, -1, 4, (7, 5), "major severe severe"),
    vehicle("autogyro", "pilot", 4, 1, 0, (3, 5), "minor minor minor"),
    vehicle("bus", "drive", 1, -1, 2, (7, 5), "major major severe"),
    vehicle("double-decker-bus", "drive", 1, -2, 2, (8, 5), "major major severe"),
    vehicle("family-car", "drive", 2, 0, 1, (5, 5), "minor major severe"),
    vehicle("four-by-four", "drive", 2, 0, 2, (6, 6), "major major severe"),
    vehicle("helicopter", "pilot", 3, 1, 1, (5, 5), "minor major severe"),
    vehicle("limo", "drive", 2, -1, 2, (6, 5), "major major severe"),
    vehicle("microlight", "pilot", 3, 1, 0, (3, 5), "minor minor minor"),
    vehicle("motorbike", "drive", 3, 1, 0, (2, 5), "minor major"),
    vehicle("snowmobile", "drive", 2, 0, 0, (3, 5), "minor minor major"),
    vehicle("sports-car", "drive", 3, 1, 1, (4, 5), "minor major severe"),
    vehicle("tank", "drive", 1, -2, 5, (8, 6), "severe severe extreme"),
    vehicle("truck", "drive", 1, -1, 2, (6, 5), "major severe extreme"),
    item("family-car", *on_terrain(-3, speed=2 - 3)),
    item("family-car", *on_terrain(1, speed=2 + 1)),
    item("helicopter", *on_terrain(-3, speed=3)),
    *(
        item(key, *on_terrain(-3, speed=2 - 2))
        for key in ("armoured-car", "four-by-four", "snowmobile")
    ),
    item("tank", *on_terrain(-3, speed=1 - 2)),
    item(
        "armoured-car", *[attack("it.heavy-machinegun.autofire"), settle(2), see(damage=5 + 4)] * 2,
    ),
    item(
        "tank", attack("it.rocket-launcher"), see(skill="artillery"), settle(1), see(damage=1 + 5),
    ),
    item("limo", chase(), attacked("hand-gun"), settle(1), see(damage=1 + 2 - 2)),
    advance("all-terrain", car("all-terrain"), *on_terrain(-2, speed=2 - 1)),
    advance("all-terrain", car("all-terrain"), *on_terrain(0, speed=2)),
    advance(
        "amphibious", car("amphibious"), fall(), not_on(), chase(), drive(), on(), see(bonus=2 - 2),
    ),
    advance(
        "quick-afloat", car("amphibious", "quick-afloat"), chase(), drive(), on(), see(bonus=2 - 1),
    ),
    advance(
        "armoured", car("armoured", "armoured"), chase(), attack("hand-gun", at="quarry", by=VEX),
        settle(2), see(damage=2 + 2 - 3),
    ),
    advance("goes-faster", car("goes-faster"), chase(), drive(), see(bonus=3)),
    advance("great-steering", car("great-steering"), chase(), skip(1), drive(), see(bonus=1)),
    advance("hardened", car("hardened"), see(its_tracks=(5, 7))),
    advance("tough", car("tough", "tough"), see(its_tracks=(9, 5))),
    advance(
        "unstoppable", car("unstoppable: extreme"), see(its_slots="minor major severe extreme"),
    ),
    advance(
        "offensive-weapons", car("offensive-weapons: rifle"), attack("it.rifle"), settle(1),
        see(damage=1 + 3),
    ),
    advance(
        "stealth", car("stealth", "stealth"), roll("stealth"), on(), see(bonus=2), roll("drive"),
        not_on(), skills={"stealth": 1},
    ),
    advance(
        "own-skills", gear("tank", "own-skills: Guns", paid_by=("prototype-vehicle",)),
        see(advances_left=3), stunts=["prototype-vehicle"],
    ),
    advance(
        "defensive-weapons", car("defensive-weapons: oil"), chase(), do("release", defence="oil"),
        skip(3), drive(), settle(3), see(distance=3, hits=[]),
    ),
    defence(
        "caltrops", *runs_into("caltrops", 3), take(), see(foes_car_stress=1, distance=4), drive(),
        see(foes_bonus=0 - 1), settle(1), skip(2), drive(), see(foes_bonus=2 - 1),
    ),
    defence(
        "flares", chase(), do("release", defence="flares"),
        attack("rocket-launcher", at="quarry", by=VEX), see(foes_bonus=-1), attacked("hand-gun"),
        see(foes_bonus=0), foes_kit=["rocket-launcher"],
    ),
    defence("mines", *runs_into("mines", 3), see(damage=5 - 1)),
    defence(
        "napalm", *runs_into("napalm", 4), take(), see(foes_car_stress=2), skip(1), take(),
        see(foes_car_stress=3),
    ),
    defence(
        "oil", *runs_into("oil", 3), drive(), see(difficulty=6), settle(5), take(),
        see(verdict="escaped"),
    ),
    defence(
        "smoke", chase(), do("release", defence="smoke"), attacked("hand-gun"), see(foes_bonus=-1),
        skip(2), drive(), see(foes_bonus=2 - 1),
    ),
    rule(
        "The quarry uses an aspect against the pursuer", chase(ours=""), skip(2), drive(),
        invoke("Old soldier", "hinder"), see(foes_bonus=2 - 2), fate=1,
    ),
    stunt(
        "custom-vehicle", chase(), drive(), see(bonus=2 + 1), not_on(), use(text="Wings"),
        invoke("Wings"), see(bonus=2 + 1 + 2),
        kit=[gear("family-car", paid_by=("custom-vehicle",))], fate=1,
    ),
    stunt(
        "defensive-driving", chase(ours="family-car"), drive(), see(bonus=2), settle(-2),
        drive(difficulty=3), see(bonus=1), settle(2), skip(1), drive(),
        see(difficulty=3, foes_bonus=0),
    ),
    swaps("equestrian", "athletics", "survival"),
    swaps("equestrian", "survival", "athletics"),
    adds("flawless-navigation", "pilot", 2),
    lifts("fly-by-instruments", "pilot"),
    stunt(
        "flying-ace", attack("rifle"), on(), see(bonus=4), attack(), not_on(), skills={"pilot": 4},
        kit=["rifle"],
    ),
    adds("grease-monkey", "engineering", 1),
    hurries("grease-monkey", "engineering", "an afternoon"),
    adds("hell-bent", "survival", 2),
    stunt("prototype-vehicle", see(advances=6), kit=[gear("limo", paid_by=("prototype-vehicle",))]),
    stunt(
        "prototype-vehicle", see(advances=9), kit=[gear("limo", paid_by=("prototype-vehicle",))],
        takes=2,
    ),
    lifts("turn-on-a-dime", "drive"),
    swaps("vehicle-mechanic", "drive", "engineering"),
]
