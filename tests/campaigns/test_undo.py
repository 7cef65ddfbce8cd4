"""Undo in a campaign, where one thing often rests on another."""

import pytest

from campaigns.sessions.models import Session
from tests.desk import refusal

WHEN = "2031-01-01T20:00"


@pytest.fixture
def mission(table):
    return table.add_mission()


@pytest.mark.parametrize(
    ("route", "data", "page"),
    [
        ("plan_session", {"starts_at": WHEN, "title": "Made"}, "sessions"),
        ("log_night", {"starts_at": WHEN, "title": "Made"}, "sessions"),
        ("add_act", {"name": "Made"}, "plan"),
        ("add_clues", {"lines": "Made: O"}, "plan"),
        ("add_handout", {"name": "Made"}, "handouts"),
    ],
)
def test_whatever_is_made_can_be_undone_and_redone(table, mission, route, data, page):
    in_mission = () if page == "sessions" else (mission,)
    in_act = (table.mission(mission).acts[0].id,) if route == "add_clues" else ()
    entry = table.control.do(route, *in_mission, *in_act, **data)
    for reversal, is_there in [("undo", False), ("redo", True)]:
        table.control.do(reversal, entry=entry)
        main = table.control.get(page, *in_mission).text.partition("</main>")[0]
        assert ("Made" in main) == is_there


def test_a_plan_that_has_been_played_cannot_be_undone(table):
    planned = table.control.do("plan_session", starts_at=WHEN)
    table.start_session(planned=Session.objects.get().id)
    assert "Started Session 1" in refusal(table.control.post("undo", entry=planned))


def test_adding_a_clue_that_has_been_found_cannot_be_undone(table, mission):
    added = table.control.do("add_clues", mission, table.mission(mission).acts[0].id, lines="New")
    table.find(mission, 0, -1)
    assert "has been found" in refusal(table.control.post("undo", entry=added))


def test_undo_never_leaves_a_mission_without_an_act(table, mission):
    old = table.mission(mission).acts
    added = table.control.do("add_act", mission, name="The only one")
    for act in old:
        table.control.do("delete_act", mission, act.id)
    assert "needs an act" in refusal(table.control.post("undo", entry=added))


def test_undo_does_not_unstart_a_mission_that_has_gone_on(table):
    mission = table.add_mission(start=False)
    first, second = table.find(mission, 0, 0), table.find(mission, 0, 1)
    assert "would unstart" in refusal(table.control.post("undo", entry=first))
    for entry in (second, first):
        table.control.do("undo", entry=entry)
    assert table.mission(mission).status == "planned"


def test_a_house_skill_that_someone_has_cannot_be_undone_away(table):
    added = table.control.do("add_skill", name="Cookery")
    table.play_sessions(1)
    key = table.control.viewer.rules.extra_skills[0].key
    table.owner.do("agents:buy_skill", table.owner.agent_id, skill=f"{key}:1")
    assert "Ines Calloway has that now" in refusal(table.control.post("undo", entry=added))


def test_what_concerned_an_agent_who_has_left_cannot_be_undone(table):
    retired = table.control.do("retire", table.owner.agent_id, on=1)
    table.control.do("withdraw", table.owner.agent_id)
    assert "has since been moved" in refusal(table.control.post("undo", entry=retired))


def test_a_purchase_is_not_refunded_during_a_return_to_draft(table):
    agent = table.owner.agent_id
    table.control.do("agents:award", agent, points=11, reason="Why not")
    table.owner.do("agents:buy_skill", agent, skill="guns:1")
    bought = table.owner.do("agents:buy_stunt", agent, stunt="luck")
    table.control.do("agents:return_to_draft", agent)
    assert "purchases are settled" in refusal(table.owner.post("agents:undo", agent, entry=bought))
