"""Stunts for lying, disguise and reading people."""

from tests.rules.worked_cases.case import ADA, VEX, stunt
from tests.rules.worked_cases.shapes import adds, hurries, swaps
from tests.rules.worked_cases.steps import (
    aspect,
    attack,
    attacked,
    dice,
    do,
    fight,
    invoke,
    no_use,
    not_on,
    on,
    read,
    reveal,
    roll,
    see,
    settle,
    told,
    use,
)

# fmt: off
ROWS = [
    swaps("all-the-worlds-a-stage", "art", "deceit"),
    swaps("all-the-worlds-a-stage", "deceit", "art"),
    stunt(
        "blather", roll("deceit"), dice(), not_on(), dice(-1), on(), dice(-1), see(shifts=0),
        not_on(), fate=1,
    ),
    adds("clever-disguise", "deceit", 2, never=attack("deceit")),
    hurries("clever-disguise", "deceit", "an afternoon"),
    stunt(
        "clever-facade", read(by=VEX, of=ADA), settle(1), no_use(), read(by=VEX, of=ADA),
        settle(-1), aspect("moths", False), use(), reveal("Afraid of moths"), aspect("moths"),
    ),
    stunt(
        "cold-read", fight(), use("Vex"), see(skill="empathy"), settle(), reveal("Afraid of moths"),
        aspect("moths"), see(has_acted=False),
    ),
    stunt("con-man", read(), on(), see(bonus=4), attack(), not_on(), skills={"deceit": 4}),
    stunt(
        "dizzying-intellect", roll("deceit"), on(), see(bonus=1), roll("rapport"), not_on(),
        skills={"science": 4},
    ),
    stunt("hearts-secret", no_use(), read(), settle(), use(), told("matters most")),
    stunt(
        "hit-them-where-it-hurts", read(), settle(), reveal("Afraid of moths"),
        attack("intimidation"), not_on(), invoke("Afraid of moths"), on(), see(bonus=4), fate=1,
    ),
    adds("honest-lie", "deceit", 2),
    swaps("instant-functionary", "leadership", "deceit"),
    stunt(
        "master-of-disguise", use(), do("end_scene"), see(is_away=True),
        use(name="Out of disguise", text="the waiter"), see(is_away=False), told("the waiter"),
        fate=1,
    ),
    stunt("mimicry", use(), told("particular person")),
    swaps("never-bluff-a-bluffer", "gambling", "deceit"),
    swaps("never-bluff-a-bluffer", "gambling", "empathy"),
    swaps("never-bluff-a-bluffer", "empathy", "gambling"),
    stunt(
        "peek-inside", read(), settle(-1), no_use(), read(), settle(),
        use(text="Whom does he love?"), told("Whom does he love?"), fate=1,
    ),
    adds("sceptics-ear", "empathy", 2),
    stunt("sceptics-ear", attacked("deceit"), on(), see(bonus=2), attack("deceit"), not_on()),
    swaps("takes-one-to-know-one", "deceit", "empathy"),
    swaps("takes-one-to-know-one", "empathy", "deceit"),
]
