"""Control builds an enemy, beats it in a mission, fights a week of war, and takes that back."""

import pytest
from playwright.sync_api import expect

from swing.rules.mechanics.harm import Track
from swing.rules.opposition.minions import Goons, Henchman
from tests.browser.steps import go, press
from tests.forces import enlist


def build_the_enemy(control):
    go(control, "Files")
    go(control, "Organisations")
    control.get_by_label("Organisation’s name").fill("UNDERTOW")
    press(control, "Build it")
    control.locator("#scale-1").click()
    control.locator("#scope-1").click()
    control.get_by_label("Aspect 1").fill("Nobody resigns")
    go(control, "Next: skills")
    for level in (1, 2, 3):
        press(control, "Raise Security")
        expect(control.locator("#field-security")).to_contain_text(f"+{level}")
    go(control, "Next: holdings")
    control.get_by_label("Holding’s name").fill("Skerry Light")
    press(control, "Add the holding")
    control.get_by_role("button", name="Isolated.").click()


def declare_war_on_it(control):
    go(control, "Organisations")
    control.get_by_role("button", name="Add SWING itself").dblclick()
    expect(control.get_by_role("heading", name="Identity")).to_be_visible()
    go(control, "Wars")
    press(control, "Declare war")
    expect(control.get_by_role("heading", name="Week 1")).to_be_visible()


def win_a_mission_against_it(control):
    go(control, "Missions")
    go(control, "The Paper Moon")
    control.get_by_role("main").get_by_role("link", name="Opposition").last.click()
    control.get_by_label("Against").select_option(label="UNDERTOW")
    expect(control.get_by_text("that UNDERTOW is behind it")).to_be_visible()
    go(control, "Board")
    go(control, "End the mission…")
    press(control, "Won")
    go(control, "Record the damage")
    stands_as, victim = (
        control.get_by_label("It stands as"),
        control.locator("[name=target] :checked"),
    )
    for role, side in (("defence", "SWING"), ("attack", "UNDERTOW")):
        stands_as.select_option(label=f"The {role} of SWING in week 1")
        expect(victim).to_have_text(side)
    expect(control.get_by_label("Skill damaged").locator("option")).to_have_text(
        ["None", "Security"]
    )
    control.get_by_role("spinbutton", name="Stress").fill("3")
    press(control, "Record it")
    expect(control.get_by_text("The damage is on record")).to_be_visible()


def play_the_week(control):
    control.get_by_role("navigation").get_by_role("link", name="Opposition").first.click()
    go(control, "Files")
    go(control, "Wars")
    go(control, "UNDERTOW against SWING")
    expect(control.locator("#this-week")).to_contain_text("The Paper Moon")
    go(control, "Heal for UNDERTOW")
    press(control, "Heal 1 stress")

    go(control, "Repair for UNDERTOW")
    control.get_by_label("To repair").select_option(label="Raise Security to +4")
    expect(control.locator("#odds")).to_contain_text("28%")
    control.get_by_text("Type in real dice").click()
    control.get_by_label("White die").fill("6")
    control.get_by_label("Red die").fill("2")
    press(control, "Roll")
    expect(control.locator("#side-0")).to_contain_text("Security +4")
    press(control, "End the week")
    expect(control.get_by_role("heading", name="Week 2")).to_be_visible()


def undo_the_week(control):
    press(control, "Menu")
    go(control, "Change log")
    for words in ("Ended week 1", "tried a repair in week 1", "healed in week 1"):
        line = control.get_by_role("main").get_by_role("listitem").filter(has_text=words)
        line.get_by_role("button", name="Undo").click()
        expect(line.get_by_role("button", name="Redo")).to_be_visible()


@pytest.mark.slow
def test_an_organisation_a_mission_against_it_and_a_week_undone(open_page, table):
    def enemy():
        return table.campaign.organisations.get(name="UNDERTOW").organisation

    table.add_mission()
    control = open_page(client=table.control.client)
    control.goto(table.url("front"))
    build_the_enemy(control)
    expect(control.get_by_text("That makes 5 points of 4")).to_be_visible()
    expect(control.get_by_role("heading", name="Ready to menace")).to_be_visible()
    declare_war_on_it(control)
    assert table.campaign.organisations.count() == 2
    win_a_mission_against_it(control)
    after_the_mission = enemy()
    assert after_the_mission.stress[Track.PHYSICAL] == 3

    play_the_week(control)
    assert (enemy().stress[Track.PHYSICAL], enemy().level("security")) == (2, 4)
    undo_the_week(control)
    assert enemy() == after_the_mission


def test_the_boards_cast_follows_the_act(open_page, table):
    mission = table.add_mission()
    first, second, *_ = table.mission(mission).acts
    for act, figure in ((first, Henchman(name="The Sexton")), (second, Goons(name="Ringers"))):
        table.control.do("set_cast", mission, act=act.id, opponent=enlist(table, figure), on=1)
    control = open_page(client=table.control.client)
    control.goto(table.url("board", mission))
    cast = control.locator("section", has_text="In this act")
    cast.locator("summary").click()

    control.locator(".clue").first.get_by_role("button", name="Ines").click()
    expect(control.get_by_role("link", name="Investigation 2 of 6")).to_be_visible()
    expect(cast.get_by_role("link", name="Open The Sexton")).to_be_visible()

    control.get_by_role("button", name="Skip ahead").click()
    expect(cast).to_contain_text("Ringers")
    expect(cast).not_to_contain_text("The Sexton")
