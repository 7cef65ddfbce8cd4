"""Silent alarms and hunches, which only some at the table may know of."""

import json

import pytest

from swing.rules.basics.problems import Refusal
from swing.rules.opposition.hazards import Hazard
from swing.rules.table.conflicts import hazards
from swing.rules.table.deeds.using import uses_for
from tests.factories import UserFactory
from tests.forces import enlist
from tests.rules.table.game import Game
from tests.rules.worked_cases.case import sheet
from tests.table import recruit

SECRET = "ZZSECRET"


def security(*effects):
    return Hazard(kind="security", name=SECRET, ratings={"complexity": 2}, effects=effects)


def tried(hazard, shifts):
    game = Game(ada=sheet("Ada"))
    game.apply(hazards.spring, target="ada", hazard=hazard)
    return game.reach(2 + shifts)


@pytest.mark.parametrize(
    ("shifts", "opens", "rings"),
    [(2, True, False), (1, True, True), (0, True, True), (-2, False, False), (-3, False, True)],
)
def test_an_alarmed_lock(shifts, opens, rings):
    loud, silent, plain = (
        tried(security("lock", *alarm), shifts) for alarm in (["loud-alarm"], ["silent-alarm"], [])
    )
    assert ("opens" in loud.outcome, "alarm" in loud.outcome) == (opens, rings)
    assert (bool(silent.aside), silent.outcome) == (rings, plain.outcome)


@pytest.mark.parametrize(("shifts", "rings"), [(0, False), (-1, True)])
def test_an_alarm_with_no_lock_rings_on_any_failure(shifts, rings):
    assert ("alarm" in tried(security("loud-alarm"), shifts).outcome) == rings


def seen_by(table, person):
    pages = (person.get("table"), person.get("journal"), table.control.get("display"))
    rolls = person.program.read("list_rolls", table.campaign.id)
    return " ".join([*(page.text for page in pages), json.dumps(rolls)])


def test_a_silent_alarm_reaches_control_alone(table):
    control, owner = table.control, table.owner
    control.do("spring", opponent=enlist(table, security("silent-alarm")), target=owner.agent_id)
    control.play("set_difficulty", event=table.event, actor=owner.agent_id, number=8)
    control.play("type_dice", event=table.event, actor=owner.agent_id, white=1, red=6)
    control.play("settle_now", event=table.event)

    assert "silent alarm goes off" in control.get("table").text
    seen = seen_by(table, owner)
    assert "Lock or alarm" in seen
    assert "silent" not in seen.lower()
    assert SECRET not in seen


def test_a_hunch_is_secret_until_it_comes_true(table):
    stunts = ["Uncanny Hunch", "Hush", "Fast", "Luck"]
    seer = table.seat(UserFactory(), recruit("Ada", stunts=stunts))
    (use,) = uses_for(table.stage, table.stage.actor(str(seer.agent_id)))
    seer.play("power_stunt", actor=seer.agent_id, stunt=use.id, text=SECRET)
    table.control.play("end_scene")
    assert SECRET in table.control.get("table").text
    assert SECRET not in seen_by(table, table.teammate)

    table.control.play("answer_hunch", event=table.stage.top.hunches[0].id, on=1)
    assert SECRET in table.teammate.get("table").text
    assert seer.agent.condition.fate == 6 + 1


def test_a_wrong_hunch_stays_private_and_earns_nothing():
    game = Game(ada=sheet("Ada", stunts=["uncanny-hunch"]))
    (use,) = uses_for(game.stage, game["ada"])
    game.do("power_stunt", actor="ada", stunt=use.id, text="The butler")
    (hunch,) = game.stage.top.hunches
    game.do("answer_hunch", event=hunch.id, on=False)
    assert (game.offer.is_private, game["ada"].fate) == (True, 5)
    with pytest.raises(Refusal, match="already been settled"):
        game.do("answer_hunch", event=hunch.id, on=True)
