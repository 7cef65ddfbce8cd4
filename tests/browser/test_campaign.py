"""Control and two players, from the invitation through two sessions."""

import pytest
from playwright.sync_api import expect

from characters.models import Character
from tests.browser.steps import go, press
from tests.factories import PASSWORD

CLUES = """The harbour master's safe: OO Burglary +3
The drowned engineer's watch: O
Tail a record plugger: O/O/O"""


def found_a_campaign(control):
    control.goto("/")
    go(control, "Start a campaign")
    control.get_by_label("Campaign’s name").fill("Cold Coffee")
    control.get_by_label("Username").fill("Auntie")
    control.get_by_label("Password").fill(PASSWORD)
    press(control, "Start the campaign")
    go(control, "Invite your players")
    return control.get_by_label("Invitation link").input_value()


def join_and_build(player, invitation, name, agent):
    player.goto(invitation)
    player.get_by_label("Your name").fill(name)
    press(player, "Join")
    press(player, "Build an agent")
    player.get_by_label("Name", exact=True).fill(agent)
    press(player, "Let ERIC choose the rest")
    expect(player.get_by_text("Happy with them?")).to_be_visible()
    press(player, "Commission")
    go(player, "Cold Coffee")


def plan_a_mission(control):
    go(control, "Missions")
    control.get_by_label("Mission’s name").fill("The Midnight Frequency")
    press(control, "Plan it")
    control.get_by_role("link", name="Edit Investigation").click()
    control.get_by_role("spinbutton", name="Track").fill("3")
    control.get_by_text("Add clues to Investigation").click()
    control.get_by_label("Clues for Investigation").fill(CLUES)
    press(control, "Add these clues")
    expect(control.get_by_text("6 on offer")).to_be_visible()
    press(control, "Start the mission")
    expect(control.get_by_text("Mission running")).to_be_visible()


def play_a_live_session(control):
    go(control, "HQ")
    press(control, "Start the session")
    expect(control.get_by_text("In play")).to_be_visible()
    go(control, "The Midnight Frequency")
    for act in ("Briefing", "Investigation"):
        press(control, "Move on")
        expect(control.locator("#track h2")).to_have_text(act)
    control.locator(".clue", has_text="safe").get_by_role("button", name="Ines").click()
    expect(control.get_by_role("link", name="Investigation 2 of 3")).to_be_visible()
    go(control, "HQ")
    press(control, "End the session")
    expect(control.get_by_label("Debrief for the players")).to_contain_text(
        "Ines had something to go on"
    )


def log_a_paper_night(control):
    go(control, "HQ")
    go(control, "Log a paper night")
    control.get_by_label("The drowned engineer").select_option(label="Found by Osei Boateng")
    control.get_by_label("What happened").fill("The plugger is a double agent.")
    press(control, "Save the night")
    expect(control.get_by_role("heading", name="Session 2")).to_be_visible()
    expect(control.get_by_text("Present: Ines Calloway, Osei Boateng.")).to_be_visible()


@pytest.mark.slow
def test_from_invitation_to_an_unlocked_act_and_a_bought_skill(open_page):
    control, ines, osei = open_page(1280), open_page(360), open_page(360)
    invitation = found_a_campaign(control)
    join_and_build(ines, invitation, "Sam", "Ines Calloway")
    join_and_build(osei, invitation, "Kit", "Osei Boateng")
    plan_a_mission(control)
    play_a_live_session(control)
    log_a_paper_night(control)

    osei.reload()
    expect(osei.get_by_text("had moved on to Downbeat")).to_be_visible()
    osei.get_by_role("link", name="The Midnight Frequency", exact=True).first.click()
    expect(osei.get_by_role("heading", name="Downbeat")).to_be_visible()
    assert "plugger" not in osei.content()

    ines.reload()
    go(ines, "Spend 4 points")
    ines.locator("#BuySkill-reason").fill("Evening classes")
    ines.get_by_role("button", name="Buy for 1").first.click()
    expect(ines.get_by_role("heading", name="3 points banked")).to_be_visible()
    agent = Character.objects.get(name="Ines Calloway").agent
    assert (agent.skill_points, agent.ledger[-1].reason) == (21, "Evening classes")


def test_a_double_tap_moves_on_one_act(open_page, table):
    control = open_page(client=table.control.client)
    table.control.do("create_mission", name="Beats")
    control.goto(table.url("board", table.campaign.missions.get().id))
    move_on = control.get_by_role("button", name="Move on")
    move_on.click()
    expect(control.locator("#track h2")).to_have_text("Briefing")

    move_on.dispatch_event("click", {"detail": 2})

    control.get_by_role("link", name="Plan", exact=True).click()
    assert table.mission(table.campaign.missions.get().id).current_act.name == "Briefing"
