"""Stunts that give money, gadgets and premises."""

from tests.rules.worked_cases.case import VEX, advance, gear, stunt
from tests.rules.worked_cases.shapes import adds, swaps
from tests.rules.worked_cases.steps import (
    aspect,
    do,
    new_session,
    not_on,
    on,
    roll,
    see,
    settle,
    use,
)

# fmt: off
ROWS = [
    stunt(
        "additional-gadgets", see(advances=0, is_paid_for=True),
        kit=[gear("bug", paid_by=("additional-gadgets",))],
    ),
    stunt(
        "additional-gadgets", see(advances=1),
        kit=[gear("bug", paid_by=("additional-gadgets",)).but(issued_for="a-mission")],
    ),
    swaps("commissions", "art", "resources", fate=1),
    stunt("commissions", roll("resources"), on(), see(bonus=3), skills={"art": 3}, fate=1),
    stunt("commissions", roll("resources"), not_on(), skills={"art": 2}),
    adds("funding", "resources", 2, fate=1),
    stunt("funding", roll("resources"), on(), see(bonus=5), skills={"leadership": 5}, fate=1),
    swaps("grease-the-wheels", "resources", "rapport"),
    stunt("headquarters", see(advances=1), kit=[gear("headquarters", paid_by=("headquarters",))]),
    stunt(
        "headquarters", see(advances=2), kit=[gear("headquarters", paid_by=("headquarters",))],
        takes=2,
    ),
    advance(
        "extensive-security", gear("headquarters", "extensive-security"), roll("burglary", by=VEX),
        on(name="Security"), see(foes_bonus=-1), roll("art", by=VEX), not_on(name="Security"),
    ),
    advance(
        "utmost-secrecy", gear("headquarters", "utmost-secrecy"), roll("investigation", by=VEX),
        on(name="Secrecy"), see(foes_bonus=-2),
    ),
    stunt(
        "long-term-investment", roll("resources"), on(), see(bonus=2), settle(), roll("resources"),
        not_on(), new_session(), on(),
    ),
    stunt("personal-conspiracy", use(text="a passport"), do("end_scene"), aspect("for a passport")),
    stunt("personal-gadget", see(advances=3), kit=[gear("radio", paid_by=("personal-gadget",))]),
    stunt(
        "winnings", roll("resources"), on(), see(bonus=4), settle(), roll("resources"), not_on(),
        skills={"gambling": 4},
    ),
]
