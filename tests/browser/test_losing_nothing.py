"""Fast fingers, slow networks and second tabs."""

import pytest
from playwright.sync_api import expect

from swing.rules.agents.agent import Agent
from tests.table import Table

pytestmark = pytest.mark.slow


def wait_until_saved(page):
    expect(page.locator("#save-state")).to_have_text("Saved")


def hold_posts(page):
    """Stalls every save, until the function that this returns is called."""
    held = []
    page.route("**/agents/**", lambda route: held.append(route))

    def release():
        page.unroute("**/agents/**")

    return release


def test_typing_fast_and_tabbing_on_loses_nothing(at_desk):
    desk, page = at_desk("identity", Agent())
    release = hold_posts(page)
    page.get_by_label("Name", exact=True).click()
    for words in ("Ines", "Sam"):
        page.keyboard.type(words)
        page.keyboard.press("Tab")
    page.keyboard.type("Jewel th")
    release()
    expect(page.get_by_role("heading", level=1)).to_have_text("Ines")
    page.keyboard.type("ief")
    page.locator("#tab-skills").click()
    page.wait_for_url("**/skills/")

    assert (desk.agent.name, desk.agent.player, desk.agent.concept) == (
        "Ines",
        "Sam",
        "Jewel thief",
    )


def test_quick_taps_all_count_and_keep_the_focus(at_desk):
    desk, page = at_desk("skills", Agent())
    release = hold_posts(page)
    page.locator("#raise-stealth").focus()
    for _ in range(4):
        page.keyboard.press("Enter")
    scrolled = page.evaluate("scrollY")
    release()

    expect(page.locator("#field-stealth")).to_contain_text("Neat +4")
    expect(page.locator("#raise-stealth")).to_be_focused()
    assert page.evaluate("scrollY") == scrolled
    assert desk.agent.skills == {"stealth": 4}


def test_a_link_tapped_during_a_save_wins_over_where_the_save_leads(at_desk):
    desk, page = at_desk("identity")
    release = hold_posts(page)
    page.get_by_role("button", name="Commission").click()
    page.get_by_role("link", name="About and licence").click()
    release()

    expect(page).to_have_url("/about/")
    assert desk.agent.commissioned


def test_a_jump_within_the_page_does_not_call_off_where_a_save_leads(at_desk):
    desk, page = at_desk("identity")
    release = hold_posts(page)
    page.get_by_role("button", name="Commission").click()
    page.get_by_role("link", name="Skip to the page").press("Enter")
    release()

    expect(page).to_have_url(desk.url("sheet"))


def test_a_failed_save_says_so_and_can_be_retried(at_desk):
    desk, page = at_desk("aspects", Agent())
    page.route("**/aspects/", lambda route: route.abort())
    page.get_by_label("Past aspect").fill("Written in a tunnel")
    expect(page.get_by_role("alert")).to_contain_text("Not saved")

    page.unroute("**/aspects/")
    page.get_by_role("button", name="Try again").click()

    wait_until_saved(page)
    assert desk.agent.aspects == {"past": "Written in a tunnel"}


def lose_the_next_answer(page, address):
    def lose(route):
        route.fetch()
        route.abort()

    page.route(address, lose, times=1)


def test_a_roll_whose_answer_was_lost_is_not_rolled_again(open_page):
    table = Table()
    page = open_page(360, table.owner.client)
    page.goto(table.url("table"))
    lose_the_next_answer(page, "**/moves/")
    page.get_by_role("button", name="Stealth").click()
    # The page catches up by itself, and its forms get a new key.
    expect(page.locator(".event")).to_be_visible()

    page.get_by_role("button", name="Try again").click()

    expect(page.get_by_role("alert")).to_be_hidden()
    assert table.campaign.log.entries.filter(kind="table.roll").count() == 1


def test_a_mission_whose_answer_was_lost_is_not_made_again(open_page):
    table = Table()
    page = open_page(1280, table.control.client)
    page.goto(table.url("missions"))
    lose_the_next_answer(page, "**/missions/new/")
    page.get_by_label("Mission’s name").fill("Low Tide")
    page.get_by_label("Mission’s name").press("Enter")

    page.get_by_role("button", name="Try again").click()

    expect(page.get_by_role("heading", level=1)).to_have_text("Low Tide")
    assert [mission.name for mission in table.campaign.missions.all()] == ["Low Tide"]


def test_refused_text_stays_in_its_box_through_a_whole_page_swap(at_desk):
    desk, page = at_desk("identity", Agent())
    page.get_by_label("Concept").fill("x" * 250)
    expect(page.locator("#field-concept-status")).to_contain_text("Concept has 250 characters")

    page.get_by_role("button", name="Let ERIC fill this step").click()

    expect(page.get_by_label("Name", exact=True)).not_to_have_value("")
    expect(page.get_by_label("Concept")).to_have_value("x" * 250)
    assert len(desk.agent.concept) < 250


def test_a_clash_shows_both_texts_and_lets_the_writer_choose(at_desk):
    desk, page = at_desk("identity", Agent())
    page.get_by_label("Background").fill("First draft")
    wait_until_saved(page)
    desk.change("identity", background="From the phone")

    page.get_by_label("Background").fill("Second draft")
    expect(page.locator(".clash")).to_contain_text("From the phone")
    assert desk.agent.background == "From the phone"

    page.get_by_role("button", name="Keep mine").click()
    expect(page.locator(".clash")).to_be_hidden()
    wait_until_saved(page)
    assert desk.agent.background == "Second draft"


def test_quick_taps_both_ways_add_up(at_desk):
    desk, page = at_desk("sheet")
    release = hold_posts(page)
    for button in ("#spend-fate", "#spend-fate", "#gain-fate"):
        page.locator(button).press("Enter")
    release()
    wait_until_saved(page)
    assert desk.agent.condition.fate == 5


def test_a_stale_page_does_not_move_a_number_the_wrong_way(at_desk):
    desk, page = at_desk("sheet", is_rung=False)
    desk.change("fate", fate=2)
    page.locator("#spend-fate").click()
    expect(page.locator("#notice")).to_contain_text("changed elsewhere, to 2")
    assert desk.agent.condition.fate == 2


def open_without_scripts(page, address):
    """Shows a page whose scripts are still on their way, until the returned function is called."""
    page.route("**/js/main*.js", lambda route: None)
    page.goto(address, wait_until="commit")
    return lambda: page.unroute("**/js/main*.js")


def test_what_is_entered_before_the_scripts_arrive_is_saved(at_desk):
    desk, page = at_desk("sheet", Agent())
    deliver_scripts = open_without_scripts(page, desk.url("identity"))
    page.get_by_label("Name", exact=True).fill("Ines")
    page.get_by_label("Internal Affairs").check()
    deliver_scripts()

    expect(page.get_by_label("10 · Acquisitions")).to_be_visible()
    expect(page.get_by_role("heading", level=1)).to_have_text("Ines")
    assert desk.agent.name == "Ines"


def test_what_is_typed_before_the_scripts_arrive_is_searched_for(open_page):
    page = open_page()
    deliver_scripts = open_without_scripts(page, "/rules/")
    page.get_by_label("Look something up").fill("fall")
    deliver_scripts()

    expect(page.get_by_role("cell", name="100 ft")).to_be_visible()


def test_what_is_chosen_before_the_scripts_arrive_is_shown(at_desk):
    desk, page = at_desk("sheet")
    deliver_scripts = open_without_scripts(page, desk.url("kit"))
    page.get_by_label("Shelf").select_option(label="Vehicles")
    expect(page.locator("#stores")).not_to_contain_text("Sports Car")
    deliver_scripts()

    expect(page.locator("#stores")).to_contain_text("Sports Car")
