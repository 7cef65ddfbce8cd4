"""Someone who has every stunt is offered only those that could apply."""

import pytest

from swing.rules.basics.problems import Refusal
from swing.rules.catalogue.skills_and_stunts import book_stunts
from swing.rules.table.rolls.spending import switches_on
from tests.desk import refusal
from tests.rules.worked_cases.case import ADA, rule, set_up, stunt
from tests.rules.worked_cases.steps import (
    attack,
    attacked,
    chase,
    do,
    drive,
    fall,
    roll,
    spring,
    use,
)

# Each skill that some stunt swaps in.
SWAPPED_IN = (
    "resolve",
    "stealth",
    "might",
    "pilot",
    "resources",
    "leadership",
    "science",
    "empathy",
)


def offered(*steps):
    kit = ["hand-gun", "lockpick", "contact"]
    game = set_up(rule("", stunts=book_stunts(), skills=dict.fromkeys(SWAPPED_IN, 3), kit=kit))
    for step in steps:
        step(game)
    (attempt,) = (each for each in game.roll.attempts if each.id == ADA)
    names = {each.term.source.split(":")[0] for each in switches_on(game.stage, game.roll, attempt)}
    return names - {"Busy", "SCIENCE!"}


@pytest.mark.parametrize(
    ("steps", "names"),
    [
        ([fall()], "Acrobat, Safe Fall, Unstoppable"),
        ([do("poison", target=ADA, number=2)], ""),
        ([spring("Common cold")], ""),
        (
            [attack("hand-gun")],
            "Contact, Custom Firearm, Death from Above, Flying Ace, One Shot Left, "
            "Shadowed Strike, Two Gun Fury",
        ),
        (
            [attack()],
            "Contact, Death from Above, Hammerlock, Piledriver, Shadowed Strike, "
            "Signature Strike, Wrestler",
        ),
        (
            [attacked("hand-gun")],
            "Acrobat, Contact, Danger Sense, Right Place, Right Time, Shadowed Strike, Unstoppable",
        ),
        ([chase(ours="limo"), drive()], "Contact, Custom Vehicle, Flawless Navigation"),
        (
            [spring("House lock")],
            "Alarm Sensibilities, Computer Specialist, Contact, Demolitions, "
            "Enhanced Sense, Focussed Senses, Lockpick",
        ),
    ],
)
def test_what_a_roll_offers(steps, names):
    assert ", ".join(sorted(offered(*steps))) == names


def test_a_plain_roll_offers_whatever_it_might_be_for():
    assert {"Legal Eagle", "Slippery", "Demolitions", "Danger Sense"} <= offered(roll("art"))


def test_fate_is_not_taken_for_an_aspect_that_is_there_and_still_free():
    game = set_up(stunt("insider"))
    use(text="the Treasury")(game)
    with pytest.raises(Refusal, match="waste the FATE"):
        use(text="the Treasury")(game)


def test_a_house_stunt_that_always_applies_cannot_be_once_a_scene(table):
    typed = {"name": "Long arm", "rule": "Reaches far.", "pattern": "reach"}
    assert "always applies" in refusal(table.control.post("add_stunt", once_per="scene", **typed))
    table.control.do("add_stunt", **typed)
    assert [each.name for each in table.stage.rules.extra_stunts] == ["Long arm"]
