"""A redraw loses nothing unsent, whether a ring brings it or one's own change."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.steps import open_live, press, ring
from tests.campaigns.test_console import throw
from tests.table import Table

pytestmark = pytest.mark.slow


@pytest.fixture
def table(site):
    return Table()


def open_sheet(open_page, table):
    page = open_page(client=table.owner.client)
    return open_live(page, table.url("agents:sheet", table.owner.agent_id))


def test_a_second_consequence_keeps_the_words_for_the_first(open_page, table):
    table.control.play("deal_stress", target=table.owner.agent_id, track="physical", number=7)
    page = open_live(open_page(360, table.owner.client), table.url("table"))
    page.get_by_role("button", name="Major").click()
    page.get_by_label("Major, in the attacker’s words").fill("Winged")
    page.get_by_role("button", name="Minor").click()
    page.get_by_label("Minor, in the attacker’s words").fill("Winded")
    ring(page, table)

    press(page, "Take the hit")
    expect(page.locator("#settled")).to_contain_text("Winged")
    written = table.owner.agent.condition.consequences
    assert (written["major"].text, written["minor"].text) == ("Winged", "Winded")


def test_choosing_real_dice_leaves_a_roll_in_secret(open_page, table):
    page = open_page(client=table.control.client)
    open_live(page, table.url("table") + f"?as={table.owner.agent_id}")
    page.get_by_label("In secret").check()
    page.get_by_role("button", name="I throw real dice").click()
    expect(page.locator("#real-dice")).to_have_attribute("aria-pressed", "true")

    page.get_by_role("button", name="Stealth").click()
    expect(page.locator(".event .stamp")).to_have_text("Secret")
    expect(page.get_by_label("In secret")).not_to_be_checked()


def test_an_open_list_of_aspects_stays_open(open_page, table):
    table.control.play("call_for_roll", actors=table.owner.agent_id, skill="drive", against=3)
    throw(table, table.owner, 3, 3)
    page = open_live(open_page(360, table.owner.client), table.url("table"))
    page.get_by_text("More ways").click()
    page.get_by_text("Add 2 with an aspect").click()

    page.get_by_role("button", name="Add 1").click()
    expect(page.locator("#notice")).to_contain_text("spent 1 FATE")
    ring(page, table)

    expect(page.locator(".way[open] .way__aspect").first).to_be_visible()
    expect(page.locator("#undo")).to_be_visible()


def test_words_are_cleared_once_used_and_kept_if_refused(open_page, table):
    page = open_live(open_page(360, table.owner.client), table.url("table"))
    page.locator("summary", has_text="Declare").click()
    box = page.get_by_label("Declare that")
    box.fill("x" * 300)
    box.press("Enter")
    expect(page.locator(".notice--refusal")).to_be_visible()
    ring(page, table)
    expect(box).to_have_value("x" * 300)
    expect(page.locator(".notice--refusal")).to_be_visible()

    box.fill("There is a boat")
    box.press("Enter")
    expect(box).to_have_value("")


def test_a_text_under_the_caret_keeps_its_version_and_its_clash(open_page, table):
    page = open_sheet(open_page, table)
    notes = page.get_by_label("Notes", exact=True)
    notes.focus()
    table.owner.do("agents:notes", table.owner.agent_id, notes="From the phone")
    ring(page, table)

    page.keyboard.type("From the laptop")
    expect(page.locator(".clash")).to_contain_text("From the phone")
    ring(page, table)
    expect(notes).to_have_value("From the laptop")

    press(page, "Keep mine")
    expect(page.locator(".clash")).to_be_hidden()
    assert table.owner.agent.notes == "From the laptop"


def test_a_text_catches_up_when_the_caret_leaves_it(open_page, table):
    page = open_sheet(open_page, table)
    notes = page.get_by_label("Notes", exact=True)
    notes.focus()
    table.owner.do("agents:notes", table.owner.agent_id, notes="From the phone")
    ring(page, table)

    notes.blur()
    expect(notes).to_have_value("From the phone")


def test_saving_leaves_the_space_that_was_just_typed(open_page, table):
    page = open_sheet(open_page, table)
    page.get_by_label("Notes", exact=True).press_sequentially("Trust ")
    expect(page.locator("#save-state")).to_have_text("Saved")
    ring(page, table)

    page.keyboard.type("nobody")
    page.get_by_role("link", name="About and licence").click()
    page.wait_for_url("**/about/")
    assert table.owner.agent.notes == "Trust nobody"


def test_a_message_outlasts_a_ring(open_page, table):
    draft = table.owner.build(table.owner.agent.but(name="Tom Quill", commissioned=False))
    page = open_live(open_page(client=table.owner.client), table.url("agents:identity", draft))
    press(page, "Commission")
    expect(page.get_by_text("Good luck out there")).to_be_visible()
    ring(page, table)
    expect(page.get_by_text("Good luck out there")).to_be_visible()


def test_a_whole_form_shows_a_clash_once_and_can_then_be_saved(open_page, table):
    page = open_page(client=table.control.client)
    page.clock.install()
    open_live(page, table.url("seats"))
    page.get_by_label("Campaign’s name").fill("Warm Gin")
    ring(page, table)

    press(page, "Rename")
    expect(page.locator(".notice--refusal")).to_contain_text("It now says “Operation")
    page.clock.run_for(1000)
    press(page, "Rename")
    expect(page).to_have_title(re.compile("Warm Gin"))


def test_a_sheet_left_open_does_not_overwrite_a_consequence(at_desk):
    desk, page = at_desk("sheet", is_rung=False)
    page.locator("summary", has_text="Consequences").click()
    desk.change("consequences", minor="From the phone")
    page.get_by_label("Minor").fill("From the laptop")

    expect(page.locator(".clash")).to_contain_text("From the phone")
    assert desk.agent.condition.consequences["minor"].text == "From the phone"
