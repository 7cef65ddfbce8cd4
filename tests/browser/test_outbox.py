"""Twice counts once, and no wait is endless."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import go, open_live, ring
from tests.table import Table


@pytest.fixture
def table(site):
    return Table()


@pytest.fixture
def page(open_page, table):
    """A phone at the table, whose clock moves only when it is told to."""
    page = open_page(360, table.owner.client)
    page.clock.install(time=0)
    open_live(page, table.url("table"))
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 5"))
    return page


def roll(page):
    page.get_by_role("button", name="Stealth").press("Enter")


def rolls(table):
    return table.campaign.log.entries.filter(kind="table.roll").count()


def stall_saves(page):
    page.route("**/moves/", lambda route: None)


def test_a_second_press_counts_only_after_half_a_second(page, table):
    roll(page)
    expect(page.locator(".event")).to_have_count(1)
    page.clock.run_for(200)
    roll(page)
    expect(page.locator("#save-state")).to_have_text("Saved")
    assert rolls(table) == 1

    page.clock.run_for(400)
    roll(page)
    expect(page.locator("#save-state")).to_have_text("Saved")
    assert rolls(table) == 2


def test_a_second_press_does_not_count_while_the_first_is_unanswered(page, table):
    stall_saves(page)
    roll(page)
    page.clock.run_for(3000)
    roll(page)
    page.unroute("**/moves/")

    expect(page.locator("#save-state")).to_have_text("Saved")
    assert rolls(table) == 1


def test_a_stalled_save_gives_up_and_is_tried_again_with_its_receipt(page, table):
    with page.expect_request("**/moves/") as first:
        page.route("**/moves/", lambda route: None, times=1)
        roll(page)
    page.clock.run_for(10_000)
    expect(page.get_by_role("alert")).to_contain_text("HQ is not answering")
    ring(page, table)

    with page.expect_request("**/moves/") as second:
        page.get_by_role("button", name="Try again").press("Enter")
    expect(page.locator(".event")).to_have_count(1)
    assert first.value.post_data == second.value.post_data
    assert len(first.value.post_data_json["receipt"]) == 32


def test_a_stalled_save_does_not_block_a_link(page):
    stall_saves(page)
    page.get_by_role("button", name="Stealth").click()
    go(page, "About and licence")
    page.on("dialog", lambda question: question.accept())
    page.clock.run_for(3000)
    page.wait_for_url("**/about/")
