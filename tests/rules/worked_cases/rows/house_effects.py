"""A row for each effect that a house stunt can pick."""

from tests.rules.worked_cases.case import ADA, BO, VEX, house
from tests.rules.worked_cases.steps import (
    NEWCOMER,
    apart,
    aspect,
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
    invoke,
    no_use,
    not_on,
    on,
    penalty,
    read,
    reveal,
    roll,
    see,
    settle,
    take,
    told,
    use,
    usually_a_day,
)

PAID = {"costs_fate": True}
ASKED = {"when": "on a Tuesday"}

# fmt: off
ROWS = [
    house(
        "roll-bonus", roll("art"), on(), see(bonus=3), roll("guns"), not_on(),
        filled={"skill": "art", "amount": 3} | PAID, fate=1,
    ),
    house(
        "skill-swap", roll("guns"), on(), see(bonus=4), filled={"skill": "art"}, skills={"art": 4},
    ),
    house(
        "cancels-penalty", roll("art"), not_on(), penalty(-3), on(), see(bonus=-2),
        filled={"amount": 1},
    ),
    house(
        "rerolls", roll("art"), dice(), not_on(), dice(-2), on(), dice(), see(shifts=2),
        filled={"amount": 2} | PAID, fate=1,
    ),
    house("ignores-dice", roll("art"), dice(-3), on(), see(shifts=0)),
    house(
        "saves-time", roll("art"), usually_a_day(), settle(), told("an hour"), filled={"amount": 3},
    ),
    house("helps-allies", roll("art", by=BO), see(rollers_bonus=1), with_bo=True),
    house(
        "helps-allies", roll("art", by=VEX), on(), see(foes_bonus=-2),
        filled={"amount": -2} | ASKED,
    ),
    house("extra-damage", attack(), settle(1), see(damage=3), filled={"amount": 2}),
    house(
        "forces-consequence", attack(), dice(1), on(), settle(), take(), see(foes_wounds=["minor"]),
    ),
    house(
        "knocks-out", attack(), dice(1), on(), settle(), take(), see(foe_is_out=True), filled=PAID,
        fate=1,
    ),
    house("worsens-wound", attack(), settle(2), take("minor"), use(), see(foes_wounds=["major"])),
    house("cancels-numbers", goons(5), attacked("bare", by=NEWCOMER), see(foes_bonus=2)),
    house(
        "cancels-full-defence", fight(), do("full_defence", actor=VEX), attack(), see(foes_bonus=0),
    ),
    house(
        "reach", apart(4), attack("hand-gun"), see(bonus=0), filled={"amount": 2}, kit=["hand-gun"],
    ),
    house(
        "damage-reduction", hurt(3), on(), see(damage=1), hurt(3), not_on(), filled={"amount": 2},
        once_per="scene",
    ),
    house("ignores-hit", attacked(), settle(3), on(), see(damage=0), filled=PAID, fate=1),
    house("moves-hit", hurt(3), on(), take(), see(stress=0, composure=3)),
    house("shorter-fall", fall(40), settle(), see(damage=1), filled={"amount": 3}),
    house(
        "goes-first", fight(), on(), see(goes_next=ADA), fight(), not_on(),
        foes_skills={"alertness": 3}, once_per="session",
    ),
    house(
        "riposte", attacked(), settle(-1), use(), see(damage=2), filled={"amount": 2} | PAID,
        fate=1,
    ),
    house(
        "counter-attack", no_use(), attacked(), settle(-1), use(), see(bonus=-1),
        filled={"amount": -1},
    ),
    house(
        "extra-attack", no_use(), fight(), use(), settle(), see(has_acted=False), filled=PAID,
        fate=1,
    ),
    house(
        "acts-again", fight(), do("end_action", actor=ADA), use(), see(goes_next=ADA), no_use(),
        once_per="scene",
    ),
    house("fights-on", no_use(), hurt(5), take(), use(), see(is_out=False)),
    house("leaves", use(), see(is_away=True)),
    house(
        "free-roll", fight(), use(), settle(), see(skill="art", has_acted=False),
        filled={"skill": "art"},
    ),
    house(
        "reads", use("Vex"), see(skill="gambling"), settle(), reveal("Afraid of moths"),
        filled={"skill": "gambling"},
    ),
    house(
        "reads-back", read(by=VEX, of=ADA), settle(-1), use(), reveal("Afraid of moths"),
        aspect("moths"),
    ),
    house(
        "makes-aspect", use(text="Fog"), roll("art"), invoke("Fog"), see(bonus=2), filled=PAID,
        fate=1,
    ),
    house("summons", use(), see(left_standing=4), filled={"amount": 4}),
    house("heals-stress", no_use(), hurt(3), take(), use(), see(stress=1), filled={"amount": 2}),
    house(
        "treats", hurt(4, who=BO), take("major"), use(), see(skill="empathy"), settle(3),
        see(bos_days_to_heal=[1]), filled={"skill": "empathy"}, with_bo=True,
    ),
    house(
        "mends-machine", use(text="The lift"), aspect("for 3 turns"), filled={"skill": "might"},
        skills={"might": 3},
    ),
    house(
        "pushes-machine", chase(ours="family-car"), use("+1 manoeuvre"), drive(), see(bonus=2 - 1),
    ),
    house("asks-control", use(text="Who?"), told("Who?"), filled=PAID, fate=1),
    house("tells", use(), told("As agreed.")),
]
