"""Psychic, mystic and superhuman stunts."""

from tests.rules.worked_cases.case import ADA, IT, VEX, advance, gear, stunt
from tests.rules.worked_cases.shapes import adds, always_adds, lifts, swaps
from tests.rules.worked_cases.steps import (
    aspect,
    attack,
    attacked,
    do,
    fall,
    fight,
    no_use,
    not_on,
    on,
    reveal,
    roll,
    see,
    settle,
    take,
    told,
    use,
)

# fmt: off
ROWS = [
    stunt("alien-secrets", use(), see(skill="mysteries")),
    lifts("alien-secrets", "pilot"),
    stunt(
        "astral-travel", use(), see(skill="mysteries"), settle(), told("Leaves the body"), fate=1,
    ),
    stunt("cantrips", roll("magic"), see(bonus=0)),
    stunt(
        "mystic-artefact", see(advances=3), attack(IT),
        kit=[gear("sword", paid_by=("mystic-artefact",))], fate=1,
    ),
    advance(
        "permanent-power", gear("sword", "permanent-power: Sings", paid_by=("mystic-artefact",)),
        see(advances_left=0), attack(IT), stunts=["mystic-artefact"],
    ),
    stunt(
        "mystic-fortune-teller", use(), see(skill="mysteries"), settle(5), told("in detail"),
        fate=1,
    ),
    adds("mystic-sight", "alertness", 2),
    adds("mystic-sight", "investigation", 2),
    stunt("psychic-clairvoyance", use(), see(skill="mysteries")),
    stunt("psychic-heat-control", use(), see(skill="psychic"), settle(3), told("60°C"), fate=1),
    stunt(
        "psychic-telepathy", use("Read an unwilling"), see(skill="psychic", foes_skill="resolve"),
        settle(), reveal("Afraid of moths"), fate=1,
    ),
    # Making the aspect earns back the point that it cost.
    stunt(
        "psychic-telepathy", use("Plant a", text="Sees spiders"), see(paid=1), settle(),
        aspect("Sees spiders"),
    ),
    stunt(
        "psychic-telepathy", use("Attack a mind"), settle(2), see(damage=2, track="composure"),
        fate=1,
    ),
    stunt("psychokinesis", use(), see(skill="psychic"), settle(3), told("150 lb"), fate=1),
    stunt("psychokinesis", use(), on("fine work"), see(bonus=-2), fate=1),
    swaps("psychokinesis", "psychic", "might", fate=1),
    always_adds("sixth-sense", "alertness", 1),
    always_adds("sixth-sense", "investigation", 1),
    stunt("sixth-sense", use(), see(skill="mysteries")),
    stunt(
        "super-speed", aspect("Super fast"), no_use(), fight(), do("end_action", actor=ADA), use(),
        see(goes_next=ADA), do("end_action", actor=ADA), see(goes_next=VEX), fate=1,
    ),
    stunt(
        "super-speed", fight(), do("end_action", actor=ADA), use(), do("end_action", actor=ADA),
        see(goes_next=ADA), do("end_action", actor=ADA), see(goes_next=VEX), takes=2, fate=1,
    ),
    always_adds("super-strength", "might", 2, takes=2),
    stunt(
        "super-strength", aspect("Super strong"), attack(), settle(1), see(damage=2),
        attack("hand-gun"), settle(1), see(damage=3), kit=["hand-gun"],
    ),
    stunt(
        "super-toughness", aspect("Super tough"), attacked("hand-gun"), settle(5), on(), not_on(),
        take(), see(stress=0), fall(), settle(), not_on(), fate=1,
    ),
]
