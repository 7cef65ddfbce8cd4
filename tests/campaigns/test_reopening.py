"""A mission that turns out not to be over, or never to have begun."""

import json

import pytest

from campaigns.core.actions import posting
from campaigns.missions.models import Mission
from tests.exchange.registry import exported, preview, take_in
from tests.table import recruit


def issue(table, mission, **gadget):
    table.control.do("issue_gadget", mission, agent=table.owner.agent_id, **gadget)
    return table.owner.agent.kit[-1].id


def take_back_the_last(table, mission):
    act = table.mission(mission).acts[0]
    table.control.do("take_back", mission, act.id, mark=act.marks[-1].id)


def test_reopening_returns_each_gadget_as_it_stood(table):
    control, mission = table.control, table.add_mission()
    agent = table.owner.build(recruit("Kitted"))
    car = issue(table, mission, article="sports-car")
    control.do("agents:item_stress", agent, car, stress="physical:1")
    cane = issue(table, mission, name="Cane", article="sword")
    control.do("agents:fit_advance", agent, cane, advance="signature:1")
    before = table.owner.agent
    assert before.condition.wear

    for outcome in ("shelved", "won"):
        control.do("end_mission", mission, outcome=outcome)
    assert [(item.name, item.issued_for) for item in table.owner.agent.kit] == [("Cane", "")]

    for _ in range(2):
        control.do("start_mission", mission)
    assert table.owner.agent == before


def test_restoring_a_mission_that_is_over_returns_nothing_until_it_is_reopened(table):
    mission = table.add_mission()
    pen = issue(table, mission, name="Exploding pen")
    table.control.do("end_mission", mission, outcome="lost")
    for route in ("delete_mission", "restore_mission"):
        table.control.do(route, mission)
    assert table.owner.agent.kit == ()

    table.control.do("start_mission", mission)
    assert [item.id for item in table.owner.agent.kit] == [pen]


def test_an_agent_who_has_left_gets_nothing_back(table):
    mission = table.add_mission()
    issue(table, mission, name="Exploding pen")
    table.control.do("end_mission", mission, outcome="won")
    posting.withdraw_agent(table.owner.viewer, agent_id=table.owner.agent_id)
    table.control.do("start_mission", mission)
    assert table.owner.agent.kit == ()


def test_what_was_recalled_travels_in_the_campaigns_file(table):
    mission = table.add_mission()
    issue(table, mission, article="jet-pack")
    table.control.do("end_mission", mission, outcome="won")
    file = exported(table.control.user, table.campaign.id)

    copy = take_in(table.control.client, file)["campaign_id"]
    (recalled,) = Mission.objects.get(campaign=copy).recalled
    assert recalled["item"]["issued_for"] == str(Mission.objects.get(campaign=copy).id)
    assert recalled["agent"] != str(table.owner.agent_id)

    spoilt = json.dumps(file).replace('"issued-', '"no/such')
    assert "missions.1.recalled" in preview(table.control.client, spoilt).context["refusal"]


def test_taking_back_the_clue_that_started_a_mission_hides_it_again(table):
    mission = table.add_mission(start=False)
    table.find(mission, 0, 0)
    table.find(mission, 0, 1)

    take_back_the_last(table, mission)
    assert table.owner.get("board", mission).status_code == 200
    take_back_the_last(table, mission)
    assert table.owner.get("board", mission).status_code == 404


@pytest.mark.parametrize("started_by", ["control", "a lead"])
def test_a_mission_that_was_meant_to_start_outlasts_its_last_clue(table, started_by):
    mission = table.add_mission(start=started_by == "control")
    if started_by == "a lead":
        first = table.add_mission()
        table.control.do("set_lead", first, mission=mission, on=1)
        table.control.do("end_mission", first, outcome="won")
    table.find(mission, 0, 0)
    take_back_the_last(table, mission)
    assert table.mission(mission).status == "running"
