"""Stunts and helpers as the table's pages offer them. The rules have their own worked cases."""

import pytest

from swing.rules.agents.stunts import take_stunt
from tests.factories import UserFactory
from tests.table import Table, recruit

HUNCH = "The vicar is the paymaster"


@pytest.fixture
def table(db):
    table = Table()
    stunts = ["Riposte", "Reinforcements", "Uncanny Hunch", "Cold Read"]
    table.vic = table.seat(UserFactory(), recruit("Vic Tremlett", stunts=stunts))
    table.control.play("improvise_foe", text="Mr Quill", quality=3, number=1, weapon="sword")
    table.quill = table.stage.scene.cast[0].id
    return table


def settle(table, *totals):
    roll = table.stage.open_rolls[-1]
    for attempt, total in zip(roll.attempts, totals, strict=True):
        dice = {"white": 1 + max(total, 0), "red": 1 - min(total, 0)}
        table.control.play("type_dice", event=roll.id, actor=attempt.id, **dice)
    table.control.play("settle_now", event=roll.id)


def page_of(person, route="table"):
    return person.get(route).content.decode()


def parry(table):
    table.control.play("attack", actor=table.quill, target=table.vic.agent_id, means="sword")
    settle(table, -5, 5)
    return table.stage.scene.openings[0].id


def test_a_follow_up_is_offered_to_its_holder_alone_and_works_once(table):
    assert "Riposte" not in page_of(table.vic)
    opening, vic = parry(table), table.vic.agent_id

    assert "1 stress to Mr Quill" in page_of(table.vic)
    assert "Vic Tremlett can use Riposte" in page_of(table.vic, "front")
    assert "Riposte" not in page_of(table.owner)
    assert table.owner.move("power_stunt", actor=vic, stunt=opening).status_code == 422

    table.vic.play("power_stunt", actor=vic, stunt=opening)
    assert table.vic.move("power_stunt", actor=vic, stunt=opening).status_code == 422
    assert table.stage.actor(table.quill).marked("physical") == 1


def test_a_player_plays_those_whom_they_have_called_in(table):
    table.vic.play("power_stunt", actor=table.vic.agent_id, stunt="Summons-0", choice="physical")
    squad = table.stage.scene.cast[-1].id

    assert f"?as={squad}" in page_of(table.vic)
    attack = {"actor": squad, "target": table.quill, "means": "hand-gun"}
    assert table.owner.move("attack", **attack).status_code == 422
    table.vic.play("attack", **attack)
    assert "Reinforcements attack Mr Quill" in page_of(table.control, "display")


def test_a_hunch_is_for_control_until_it_comes_true(table):
    vic, fate = table.vic.agent_id, table.stage.actor(str(table.vic.agent_id)).fate
    table.vic.play("power_stunt", actor=vic, stunt="AsksControl-0", text=HUNCH)

    assert HUNCH in page_of(table.control)
    assert HUNCH not in page_of(table.owner) + page_of(table.control, "display")

    table.control.play("answer_hunch", event=table.stage.top.hunches[0].id, on=1)
    assert HUNCH in page_of(table.owner)
    assert table.stage.actor(str(vic)).fate == fate + 1


def test_a_refused_use_keeps_its_words(table):
    asked = {"actor": table.vic.agent_id, "stunt": "AsksControl-0", "choice": "no such way"}
    refused = table.vic.move("power_stunt", **asked, text=HUNCH)

    assert refused.status_code == 422
    assert f">{HUNCH}</textarea>" in refused.content.decode()


def test_a_search_lets_control_reveal_what_is_hidden(table):
    table.control.play("add_aspect", text="A false wall", hidden=1)
    table.vic.play("search", actor=table.vic.agent_id, skill="burglary", against=0)
    settle(table, 0)
    assert "A false wall" not in page_of(table.vic)

    [card] = table.control.get("table").context["open_cards"]
    table.control.play("answer_reading", event=card.id, aspect=card.hidden_aspects[0][0])
    assert "A false wall" in page_of(table.owner)


def test_earlier_results_are_drawn_when_asked_for(table):
    for _ in range(3):
        parry(table)

    assert page_of(table.vic).count("event--settled") == 2
    assert table.vic.get("table", earlier=1).content.decode().count("event--settled") == 3


def test_a_house_stunt_picks_an_effect(table):
    stunt = {"name": "Dress Sense", "rule": "+3 to Rapport in evening dress."}
    effect = {"pattern": "roll-bonus", "skill": "rapport", "amount": 3, "when": "in evening dress"}
    table.control.do("add_stunt", **stunt, **effect, once_per="scene")
    assert "Adds to a roll · Rapport · 3 · in evening dress · Once a scene" in page_of(
        table.owner, "house_rules"
    )

    wearer = recruit("Dot Fane", stunts=["Lock Master", "Hush", "Fast"])
    [key] = (each.key for each in table.control.viewer.rules.extra_stunts)
    dot = table.seat(UserFactory(), take_stunt(wearer, key, table.control.viewer.rules))
    dot.play("roll", actor=dot.agent_id, skill="rapport")
    dot.play("switch", event=table.event, actor=dot.agent_id, edge="RollBonus-2", on=1)
    assert table.stage.open_rolls[0].acting.bonus == 3


@pytest.mark.parametrize(
    ("effect", "complaint"),
    [
        ({"pattern": "leaves", "skill": "guns"}, "“Leaves the scene” takes no skill."),
        ({"pattern": "summons", "amount": 0}, "needs a number of 1 or more."),
        ({"pattern": "reach", "costs_fate": "on"}, "cannot cost FATE."),
        ({"amount": 2}, "Choose what it does at the table."),
        ({"pattern": "roll-bonus", "skill": "knitting"}, "Choose its skill from the list."),
    ],
)
def test_an_effect_that_does_not_fit_is_refused(table, effect, complaint):
    refused = table.control.post("add_stunt", name="Odd", rule="It is odd.", **effect)

    assert refused.status_code == 422
    assert complaint in refused.content.decode()
    assert not table.control.viewer.rules.extra_stunts


def test_control_is_told_when_a_reading_has_nothing_to_reveal(table):
    table.vic.play("search", actor=table.vic.agent_id, skill="burglary", against=0)
    settle(table, 0)
    assert "Nothing hidden" in page_of(table.control)
    assert "Nothing hidden" not in page_of(table.vic) + page_of(table.control, "display")


def test_a_crowded_chase_says_whose_go_it_is(table):
    sides = {"quarry": table.quill, "pursuer": table.vic.agent_id}
    table.control.play("start_chase", **sides, number=2)
    assert "rolls for speed:" not in page_of(table.vic)
    table.control.play("join_chase", actor=table.owner.agent_id, role="pursuer")
    assert "rolls for speed: <bdi>Mr Quill" in page_of(table.vic)


def test_a_settled_blast_says_whose_dice_are_whose(table):
    table.control.play(
        "improvise_foe", text="Bomber", quality=1, number=1, weapon="explosive-grenade"
    )
    blast = {"target": table.vic.agent_id, "means": "explosive-grenade"}
    table.control.play("attack", actor=table.stage.scene.cast[-1].id, **blast)
    settle(table, -5, 5, 5, 5)
    assert "<bdi>Osei Boateng</bdi> ·" in page_of(table.vic)
