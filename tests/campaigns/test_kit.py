"""Kit at a table: gadgets for a mission, the house's own stores, and consent."""

from campaigns.core.awaiting import requests
from tests.desk import refusal
from tests.samples import pdf_text


def issue(table, mission, **gadget):
    table.control.do("issue_gadget", mission, agent=table.owner.agent_id, **gadget)
    return table.owner.agent.kit[-1].id


def names(agent):
    return [item.name or item.design.name for item in agent.kit]


def test_the_end_of_a_mission_recalls_all_but_signature_gadgets(table):
    control, agent, mission = table.control, table.owner.agent_id, table.add_mission()
    issue(table, mission, name="Exploding pen")
    cane = issue(table, mission, name="Cane", article="sword")
    control.do("agents:fit_advance", agent, cane, advance="signature:1")
    assert "takes back Exploding pen." in control.get("board", mission, end="").text

    ended = control.do("end_mission", mission, outcome="won")
    assert names(table.owner.agent) == ["Cane"]
    control.do("undo", entry=ended)
    assert names(table.owner.agent) == ["Exploding pen", "Cane"]


def test_deleting_a_mission_recalls_its_gadgets(table):
    mission = table.add_mission(start=False)
    issue(table, mission, name="Exploding pen")
    table.control.do("delete_mission", mission)
    assert table.owner.agent.kit == ()


def test_a_gadget_is_issued_once_and_recalled_alone(table):
    mission = table.add_mission()
    for _ in range(2):
        pen = issue(table, mission, key="same", name="Exploding pen")
    issue(table, mission, name="Homing sweets")
    table.control.do("recall_gadget", mission, table.owner.agent_id, item=pen)
    assert names(table.owner.agent) == ["Homing sweets"]


def test_a_gadget_needs_a_name_and_a_mission_that_is_not_over(table):
    control, agent, mission = table.control, table.owner.agent_id, table.add_mission()
    assert "Name the gadget" in refusal(control.post("issue_gadget", mission, agent=agent))
    control.do("end_mission", mission, outcome="lost")
    assert "is over" in refusal(control.post("issue_gadget", mission, agent=agent, name="Pen"))


def test_a_player_cannot_strip_what_control_fitted(table):
    agent, pen = table.owner.agent_id, issue(table, table.add_mission(), name="Pen")
    table.control.do("agents:fit_advance", agent, pen, advance="hidden:1")
    stripped = table.owner.post("agents:remove_advance", agent, pen, advance="hidden-1")
    assert "only Control can alter" in refusal(stripped)


def test_house_kit_is_drawn_from_the_stores_and_outlasts_its_removal(table):
    control, owner = table.control, table.owner
    control.do("add_article", name="Harpoon Gun", kind="weapon", damage=3, cost=2)
    key = control.access.rules.extra_kit[0].key
    assert "Harpoon Gun" in owner.get("agents:kit", owner.agent_id, q="harpoon").text
    owner.do("agents:kit", owner.agent_id, item=f"{key}:1")
    control.do("remove_article", article=key)

    assert "Harpoon Gun" not in owner.get("house_rules").text
    printed = pdf_text(owner.get("agents:pdf", owner.agent_id).content)
    assert "Harpoon Gun" in printed
    assert "Damage +3" in printed


def test_superscience_waits_for_controls_consent(table):
    owner = table.owner
    owner.do("agents:kit", owner.agent_id, item="jet-pack:1")
    owner.do("agents:item_origin", owner.agent_id, "jet-pack-1", origin="superscience")
    assert "superscience" in table.control.get("front").text

    table.control.do("consent", owner.agent_id, answer="superscience-jet-pack-1:1")
    assert requests(table.control.access) == []
