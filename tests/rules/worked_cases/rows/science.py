"""Stunts of medicine, science and tinkering."""

from tests.rules.worked_cases.case import BO, IT, gear, stunt
from tests.rules.worked_cases.shapes import adds, hurries, swaps
from tests.rules.worked_cases.steps import (
    aspect,
    attack,
    chase,
    drive,
    hurt,
    no_use,
    not_on,
    on,
    roll,
    see,
    settle,
    skip,
    take,
    use,
)

# fmt: off
ROWS = [
    adds("computer-specialist", "engineering", 2),
    adds("demolitions", "engineering", 2),
    stunt(
        "demolitions", attack(IT), on(), see(bonus=2), attack(), not_on(),
        kit=[gear("plastique-block")],
    ),
    adds("doctor", "science", 2),
    stunt(
        "jury-rig", chase(), no_use("Family Car"), hurt(5, who="quarry"), take(),
        see(verdict="caught"), use("Family Car"), see(verdict="", it_works=False), skip(4),
        see(verdict="caught"), no_use("Family Car"), kit=[gear("family-car")], fate=1,
    ),
    stunt("jury-rig", use(text="The radio"), aspect("The radio"), fate=1),
    adds("medic", "science", 2),
    stunt(
        "mesmerist", use("Vex", text="In a trance"), see(skill="mysteries"), settle(),
        aspect("In a trance"), fate=-1,
    ),
    hurries("mister-fix-it", "engineering", "a few hours"),
    stunt(
        "more-power", no_use(), chase(ours="family-car"), use("+1 speed"), drive(),
        see(bonus=2 + 1), settle(-3), drive(), see(bonus=0 - 1),
    ),
    swaps("science", "science", "drive", never=roll("science"), fate=1),
    adds("scientific-genius", "science", 2),
    swaps("scientific-invention", "science", "engineering"),
    # A severe wound takes a week, and two steps down from that is a day.
    stunt(
        "surgeon", no_use(), hurt(6, who=BO), take("severe"), use(), see(bonus=2, difficulty=3),
        settle(3), see(bos_days_to_heal=[1]), with_bo=True,
    ),
    stunt(
        "thump-of-restoration", chase(), hurt(5, who="quarry"), take(), use("Family Car"), skip(4),
        see(verdict=""), skip(4), see(verdict="caught"), use("Family Car"),
        skills={"engineering": 2}, kit=[gear("family-car")], fate=2,
    ),
    stunt("thump-of-restoration", use(text="The lift"), aspect("for 1 turn"), fate=1),
]
