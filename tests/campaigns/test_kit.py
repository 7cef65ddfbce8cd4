"""Kit at a table: gadgets for a mission, the house's own stores, and consent."""

import pytest

from campaigns.core.actions import posting
from campaigns.core.selectors.awaiting_control import out_of_line, requests
from tests.desk import refusal
from tests.samples import pdf_text


def issue(table, mission, **gadget):
    table.control.do("issue_gadget", mission, agent=table.owner.agent_id, **gadget)
    return table.owner.agent.kit[-1].id


def answer(table, allowed):
    (decision,) = requests(table.control.viewer)
    yes, no = decision.buttons
    table.control.do("consent", decision.agent_id, answer=(yes if allowed else no).value)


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


def test_deleting_a_mission_recalls_its_gadgets_until_it_is_restored(table):
    mission = table.add_mission(start=False)
    issue(table, mission, name="Exploding pen")
    table.control.do("delete_mission", mission)
    assert table.owner.agent.kit == ()

    table.control.do("restore_mission", mission)
    assert names(table.owner.agent) == ["Exploding pen"]


def test_a_gadget_is_issued_once_and_recalled_alone(table):
    mission = table.add_mission()
    for _ in range(2):
        pen = issue(table, mission, receipt="same", name="Exploding pen")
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
    for words in ({"hidden-1": "A tank"}, {"description": "It also stops time."}):
        assert table.owner.post("agents:workshop", agent, pen, **words).status_code == 422
    table.owner.do("agents:workshop", agent, pen, name="Old Faithful")


def test_a_player_cannot_hide_a_gadget_from_its_recall_by_an_undo(table):
    pen = issue(table, table.add_mission(), name="Pen")
    removed = table.owner.post("agents:remove_item", table.owner.agent_id, item=pen)
    assert "only Control can take it back" in refusal(removed)


def test_a_retired_agent_hands_gadgets_back_too(table):
    mission = table.add_mission()
    issue(table, mission, name="Exploding pen")
    posting.set_retired(table.owner.viewer, agent_id=table.owner.agent_id, on=1)
    assert "Exploding pen" in table.control.get("gadgets", mission).text
    table.control.do("end_mission", mission, outcome="won")
    assert table.owner.agent.kit == ()


@pytest.mark.parametrize(("allowed", "kept"), [(True, ["Pen"]), (False, [])])
def test_a_players_signature_keeps_a_gadget_only_with_consent(table, allowed, kept):
    mission = table.add_mission()
    pen = issue(table, mission, name="Pen")
    table.owner.do("agents:fit_advance", table.owner.agent_id, pen, advance="signature:1")
    answer(table, allowed)
    assert ("takes back Pen." in table.control.get("board", mission, end="").text) != allowed
    table.control.do("end_mission", mission, outcome="won")
    assert names(table.owner.agent) == kept
    assert requests(table.control.viewer) == []


def test_keeping_a_gadget_does_not_grant_what_was_only_asked_for(table):
    agent, mission = table.owner.agent_id, table.add_mission()
    pen = issue(table, mission, name="Pen")
    table.control.do("agents:fit_advance", agent, pen, advance="signature:1")
    table.owner.do("agents:fit_advance", agent, pen, advance="bulletproof:1")
    table.control.do("end_mission", mission, outcome="won")
    assert [decision.question for decision in requests(table.control.viewer)] == ["asks for Pen"]


def test_house_kit_is_drawn_from_the_stores_and_outlasts_its_removal(table):
    control, owner = table.control, table.owner
    control.do("add_article", name="Harpoon Gun", kind="weapon", damage=3, cost=2)
    key = control.viewer.rules.extra_kit[0].key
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

    answer(table, allowed=True)
    assert requests(table.control.viewer) == []


def test_one_item_makes_one_request(table):
    owner, knife = table.owner, (table.owner.agent_id, "knife-1")
    owner.do("agents:kit", owner.agent_id, item="knife:1")
    owner.do("agents:item_origin", *knife, origin="superscience")
    for take in (1, 2):
        owner.do("agents:fit_advance", *knife, advance=f"powerful:{take}")

    (decision,) = requests(table.control.viewer)
    assert "is superscience and has 2 advances" in decision.detail
    assert "Knife with Powerful ×2." in decision.detail
    answer(table, allowed=True)
    assert requests(table.control.viewer) == []

    owner.do("agents:workshop", *knife, description="It also stops time.")
    answer(table, allowed=False)
    assert len(out_of_line(table.control.viewer)) == 1
    owner.do("agents:workshop", *knife, description="")
    assert requests(table.control.viewer) == out_of_line(table.control.viewer) == []


@pytest.mark.parametrize("kept_early", [True, False])
def test_superscience_that_control_issued_is_kept_without_asking(table, kept_early):
    control, agent, mission = table.control, table.owner.agent_id, table.add_mission()
    pen = issue(table, mission, name="Pen")
    control.do("agents:item_origin", agent, pen, origin="superscience")
    control.do("agents:fit_advance", agent, pen, advance="signature:1")
    if kept_early:
        kept = control.do("recall_gadget", mission, agent, item=pen)
    else:
        kept = control.do("end_mission", mission, outcome="won")
    assert requests(control.viewer) == []

    control.do("undo", entry=kept)
    assert table.owner.agent.kit[0].issued_for
    control.do("redo", entry=kept)
    assert requests(control.viewer) == []
    table.owner.do("agents:workshop", agent, pen, description="It also stops time.")
    assert len(requests(control.viewer)) == 1


def test_only_control_is_led_back_from_the_workshop_to_the_mission(table):
    mission = table.add_mission(start=False)
    pen = table.owner.agent_id, issue(table, mission, name="Pen")
    missions_kit = table.control.get("gadgets", mission).request["PATH_INFO"]
    assert f'href="{missions_kit}"' in table.control.get("agents:workshop", *pen).text
    assert str(mission) not in table.owner.get("agents:workshop", *pen).text
