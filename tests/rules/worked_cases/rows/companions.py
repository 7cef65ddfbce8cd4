"""Companions, minions and those who are called in."""

from tests.rules.worked_cases.case import ADA, VEX, advance, gear, item, rule, stunt
from tests.rules.worked_cases.steps import (
    NEWCOMER,
    apart,
    aspect,
    attack,
    attacked,
    do,
    fall,
    goons,
    no_use,
    not_on,
    on,
    on_the_roll,
    roll,
    see,
    settle,
    told,
    use,
)

# fmt: off
ROWS = [
    stunt(
        "contact", see(advances=3, its_tracks=(1,), its_slots=""),
        kit=[gear("contact", paid_by=("contact",))],
    ),
    stunt(
        "contact", see(advances=6), kit=[gear("contact", paid_by=("contact", "contact"))], takes=2,
    ),
    stunt(
        "creature-companion", see(advances=4),
        kit=[gear("creature", paid_by=("creature-companion",))],
    ),
    stunt("lieutenant", see(advances=2), kit=[gear("lieutenant", paid_by=("lieutenant",))]),
    stunt(
        "lieutenant", see(advances=4), kit=[gear("lieutenant", paid_by=("lieutenant",))], takes=2,
    ),
    stunt("minions", see(advances=3), kit=[gear("minions", paid_by=("minions",))]),
    stunt("minions", see(advances=5), kit=[gear("minions", paid_by=("minions",))], takes=2),
    stunt(
        "network-of-contacts", use("Science"), see(newcomers_quality=3), use("Raise"), use("Raise"),
        see(newcomers_quality=7), no_use("Raise"), fate=3,
    ),
    stunt(
        "reinforcements", use("physical"), see(left_standing=3), attack("hand-gun", by=NEWCOMER),
        see(rollers_bonus=3 + 1), fate=1,
    ),
    stunt(
        "reinforcements", use("More Minions"), see(left_standing=3, newcomers_quality=1),
        kit=[gear("minions")], fate=1,
    ),
    *(
        item(
            key, see(its_tracks=(quality,), its_slots=""), attack(), on(), see(bonus=1),
            attack("rapport"), not_on(), fall(), not_on(), use(), roll("drive", by=NEWCOMER),
            see(rollers_bonus=quality), attack(), not_on(),
            choices={"arena": "Physical", "skill": "drive"},
        )
        for key, quality in {"companion": 1, "contact": 1, "creature": 1, "lieutenant": 2}.items()
    ),
    item(
        "minions", attack(), on(), see(bonus=1), use(), attack(by=NEWCOMER),
        see(rollers_bonus=1 + 1),
    ),
    # One stress each, and the bonus shrinks with them.
    item(
        "minions", use(), attack(at=NEWCOMER, by=VEX), settle(4), see(left_standing=1),
        attack(by=NEWCOMER), see(rollers_bonus=1),
    ),
    advance(
        "more-followers", gear("minions", "more-followers"), see(its_tracks=(5,)), attack(), on(),
        see(bonus=2),
    ),
    advance(
        "more-followers", gear("minions", "more-followers", paid_by=("minions",)),
        see(is_paid_for=False), stunts=["minions"],
    ),
    advance("aspect", gear("contact", "aspect: Knows every barman"), aspect("Knows every barman")),
    advance(
        "fate", gear("contact", "fate"), use(), see(newcomers_fate=1), roll("art", by=NEWCOMER),
        on_the_roll("spend_fate", NEWCOMER), settle(), use(name="Fall back", by=NEWCOMER), use(),
        see(newcomers_fate=0),
    ),
    advance(
        "quality", gear("contact", "quality", "quality", skill="guns"), use(),
        see(newcomers_stress=3), roll("guns", by=NEWCOMER), see(rollers_bonus=3),
    ),
    advance(
        "scope", gear("contact", "scope: Social", arena="Physical"), attack("rapport"), on(),
        see(bonus=1), attack("intimidation"), not_on(),
    ),
    advance(
        "skilled", gear("lieutenant", "quality", "skilled: art", skill="guns"), use(),
        roll("art", by=NEWCOMER), see(rollers_bonus=2),
    ),
    advance(
        "skilled", gear("contact", "skilled: art", skill="guns"), use(), roll("art", by=NEWCOMER),
        see(rollers_bonus=1),
    ),
    advance(
        "stunt", gear("contact", "stunt: master-of-shadows"), use(), roll("stealth", by=NEWCOMER),
        see(rollers_bonus=2),
    ),
    # Only one who is independent stays behind, and so out of the blast.
    advance(
        "independent", gear("contact", "independent"), apart(2), use(),
        do("move_to", actor=ADA, zone="C"), attacked("rocket-launcher"), see(defenders=1),
        foes_kit=["rocket-launcher"],
    ),
    item(
        "contact", apart(2), use(), do("move_to", actor=ADA, zone="C"), attacked("rocket-launcher"),
        see(defenders=2), foes_kit=["rocket-launcher"],
    ),
    *(
        rule(
            f"{number} goons", goons(number), attacked("bare", by=NEWCOMER),
            see(foes_bonus=2 + bonus),
        )
        for number, bonus in {2: 1, 3: 1, 4: 2, 6: 2, 7: 3, 9: 3, 10: 4}.items()
    ),
    rule(
        "A security detail", do("call_backup", actor=ADA, choice="Security detail"),
        see(skill="leadership", difficulty=3), settle(3), see(left_standing=5, newcomers_quality=3),
        attack("hand-gun", by=NEWCOMER), see(rollers_bonus=3 + 2),
    ),
    rule(
        "A guard detail", do("send_backup", actor=ADA, choice="Guard detail"),
        attack("submachinegun.burst", by=NEWCOMER), see(rollers_bonus=3 + 2 - 1),
        attack("hand-gun", at=NEWCOMER, by=VEX), settle(5, -1),
        see(damage=1 + 2 - 2, left_standing=4),
    ),
    rule(
        "Pilots", do("call_backup", actor=ADA, choice="Pilots"), settle(4),
        see(left_standing=2 + 1),
    ),
    rule("No backup", do("call_backup", actor=ADA, choice="Pilots"), settle(2), told("Nobody")),
]
