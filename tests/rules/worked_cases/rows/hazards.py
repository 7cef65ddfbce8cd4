"""Falls, fire, electricity, traps, poisons and the time table."""

from tests.rules.worked_cases.case import ADA, rule
from tests.rules.worked_cases.steps import (
    NEWCOMER,
    dice,
    do,
    fall,
    fight,
    goons,
    on_the_roll,
    roll,
    see,
    settle,
    spring,
    take,
    told,
    usually_a_day,
)

# fmt: off
ROWS = [
    rule(
        "A fall of 50 feet", fall(50), see(difficulty=5), settle(5), take(),
        see(stress=5, wounds=["major"]), skills={"endurance": 1},
    ),
    rule("Landing well", fall(20), settle(3), take(), see(stress=1, wounds=[])),
    rule(
        "Fire", fight(), do("burn", target=ADA, number=2), take(), do("next_turn"), take(),
        see(stress=4),
    ),
    rule(
        "Fire hurts every goon", goons(6), do("burn", target=NEWCOMER, number=1),
        see(left_standing=0),
    ),
    rule(
        "Electricity", do("shock", target=ADA, number=3), settle(), take(),
        see(stress=3, skill="endurance", difficulty=3), settle(2), see(is_out=True),
    ),
    rule(
        "A spiked pit", spring("Spiked pit"), see(foes_bonus=1), settle(), see(shifts=1, damage=2),
    ),
    rule(
        "Curare", fight(), spring("Curare"), see(foes_bonus=3), settle(0, 1), take(), see(stress=2),
        do("next_turn"), see(foes_bonus=3, open_rolls=2),
    ),
    rule(
        "Full defence is no help against poison", fight(), do("poison", target=ADA, number=1),
        do("full_defence", actor=ADA), see(bonus=0), do("poison", target=ADA, number=1),
        see(bonus=0),
    ),
    rule(
        "Shifts buy speed", roll("engineering"), usually_a_day(), dice(2),
        on_the_roll("take_time", number=-2), settle(), see(shifts=0), told("a few hours"),
    ),
    rule(
        "Time buys success", roll("engineering", 4), usually_a_day(), dice(),
        on_the_roll("take_time", number=4), settle(), see(shifts=0), told("a month"),
    ),
]
