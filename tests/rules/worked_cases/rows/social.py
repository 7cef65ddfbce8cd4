"""Stunts of charm, menace and reputation."""

from tests.rules.worked_cases.case import ADA, VEX, stunt
from tests.rules.worked_cases.shapes import adds, always_adds, lifts
from tests.rules.worked_cases.steps import (
    aspect,
    attack,
    attacked,
    dice,
    goons,
    leads_an_organisation,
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
        "aura-of-fear", goons(1, quality=2), use(), see(skill="intimidation", defenders=2),
        settle(2, 3), see(hits=[2], track="composure"), fate=1,
    ),
    stunt(
        "best-foot-forward", roll("rapport"), settle(), no_use(), roll("guns"), settle(-3),
        no_use(), roll("rapport"), settle(-3), use(), told("never think less"),
    ),
    stunt("born-leader", leads_an_organisation(by=1)),
    *(
        adds("do-you-know-who-i-am", skill, 1)
        for skill in ("rapport", "intimidation", "deceit", "contacts")
    ),
    stunt("five-minute-friends", use(text="the porter"), aspect("the porter"), fate=1),
    stunt(
        "gambling-buddy", roll("contacts"), on(), see(bonus=4), settle(), roll("contacts"),
        not_on(), skills={"gambling": 4},
    ),
    always_adds("i-know-a-guy-who-knows-a-guy", "contacts", 2),
    adds("infuriate", "rapport", 2),
    stunt(
        "infuriate", attack("intimidation"), on(), see(bonus=2), attacked("intimidation"), not_on(),
    ),
    stunt("insider", use(text="the Treasury"), aspect("the Treasury"), fate=1),
    adds("ladykiller-black-widow", "rapport", 2),
    adds("legal-eagle", "academics", 2),
    stunt("legal-eagle", attacked("rapport"), on(), see(bonus=2), attack(), not_on()),
    stunt(
        "old-school-tie", attacked("deceit"), settle(3), see(damage=2), attacked("intimidation"),
        settle(3), see(damage=3),
    ),
    stunt(
        "promise-of-pain", attack(), dice(1), not_on(), attack("intimidation"), dice(1), on(),
        settle(), take(), see(foes_wounds=["minor"]), fate=1,
    ),
    # Against a crowd, it could be paid for and then fall on nobody who can take a consequence.
    stunt(
        "promise-of-pain", goons(1, quality=1), use(name="Aura of Fear"), dice(2, 3), not_on(),
        also=["aura-of-fear"], fate=1,
    ),
    stunt(
        "razor-tongue", attack("rapport"), on("support"), on(), see(bonus=1 + 1), attack(),
        not_on(), skills={"art": 3},
    ),
    stunt("resilient-reputation", see(extra_slots=["Severe social"]), choice="Severe"),
    stunt("respect", see(tracks=(5, 5, 6))),
    adds("smooth-over", "rapport", 2),
    lifts("stage-presence", "art", of=-4, to=-2),
    lifts("subtle-menace", "intimidation"),
    stunt(
        "unapproachable", read(by=VEX, of=ADA), on(), see(bonus=4), attacked(), not_on(),
        skills={"intimidation": 4},
    ),
    lifts("unruffled", "athletics"),
    lifts("walk-the-walk", "contacts"),
]
