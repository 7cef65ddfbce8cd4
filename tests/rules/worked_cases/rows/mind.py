"""Stunts of nerve, quick wits, learning and luck."""

from tests.rules.worked_cases.case import ADA, VEX, rule, stunt
from tests.rules.worked_cases.shapes import adds, hurries, lifts
from tests.rules.worked_cases.steps import (
    NEWCOMER,
    attack,
    attacked,
    dice,
    do,
    fight,
    goons,
    hurt,
    new_session,
    no_use,
    not_on,
    on,
    read,
    roll,
    see,
    settle,
    take,
    told,
    use,
)

# fmt: off
ROWS = [
    stunt(
        "aplomb", attacked("intimidation"), settle(3), see(damage=2), attacked("bare"), settle(3),
        see(damage=3),
    ),
    stunt("cool-customer", see(tracks=(5, 7, 5)), takes=2),
    lifts("cool-hand", "sleight-of-hand"),
    stunt(
        "danger-sense", fight(), goons(1), attack(), not_on(), attacked(), on(), see(bonus=2),
        settle(), see(has_acted=True), attacked("bare", by=NEWCOMER), see(bonus=2), not_on(),
    ),
    stunt(
        "double-or-nothing", attacked(), dice(-1), not_on(), dice(1), on(), settle(2),
        see(damage=(2 + 1) * 2),
    ),
    stunt("double-or-nothing", attacked(), dice(1), on(), settle(0, 1), see(hits=[])),
    stunt("double-or-nothing", roll("gambling", VEX), dice(-1), on(), settle(-1), told("doubled")),
    stunt(
        "im-on-top-of-it", not_on(), fight(), see(goes_next=VEX), on(), see(goes_next=ADA),
        not_on(), foes_skills={"alertness": 8}, fate=1,
    ),
    stunt(
        "inner-strength", fight("mental"), attacked("intimidation"), see(bonus=2),
        do("full_defence", actor=ADA), see(bonus=3), attacked(), see(bonus=2),
    ),
    stunt(
        "inner-strength", read(by=VEX, of=ADA), see(bonus=2), attacked("rapport"), see(bonus=0),
        not_on(),
    ),
    stunt("linguist", see(languages=1 + 2 + 5), skills={"academics": 2}),
    stunt(
        "luck", new_session(), see(swing_dice=1), roll("art"), settle(3), roll("art"), settle(3),
        see(swing_dice=2),
    ),
    stunt(
        "ready-for-anything", fight(), see(initiative=1, goes_next=ADA),
        foes_skills={"alertness": 1},
    ),
    rule(
        "A villain who is ready wins a tie", fight(), see(goes_next=VEX), skills={"alertness": 1},
        foes_stunts=["ready-for-anything"],
    ),
    stunt(
        "right-place-right-time", attacked("hand-gun"), on(), see(bonus=4), attack(), not_on(),
        do("poison", target=ADA, number=1), not_on(), skills={"resolve": 4},
    ),
    stunt(
        "shaken-not-stirred", no_use(), hurt(3, "composure"), take(), use(), see(composure=2),
        no_use(),
    ),
    stunt("smooth-recovery", see(extra_slots=["Minor composure"]), choice="Minor"),
    stunt(
        "swinger", new_session(), see(swing_dice=0), *[roll("art"), settle(3)] * 3,
        see(swing_dice=2),
    ),
    adds("unflappable", "resolve", 2),
    stunt(
        "unyielding", attacked(), settle(2), on(), not_on(), take(), see(stress=0, composure=3),
        fate=1,
    ),
    adds("virtuoso", "art", 2),
    hurries("virtuoso", "art", "an afternoon"),
    stunt(
        "walking-library", roll("academics", 3), dice(-4), on("recalling"), see(shifts=0),
        roll("academics", 4), dice(-4), not_on("recalling"), skills={"academics": 3},
    ),
    hurries("walking-library", "academics", "an afternoon"),
]
