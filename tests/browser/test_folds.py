"""A redraw leaves out what shut folds hold, and nobody at the table can tell."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import open_live, press, ring
from tests.factories import UserFactory
from tests.table import Table, recruit

pytestmark = pytest.mark.slow

FOLD, BOX = "Make or uncover an aspect", "The aspect to make"


@pytest.fixture
def table(site):
    return Table()


@pytest.fixture
def phone(open_page, table):
    return open_live(open_page(360, table.owner.client), table.url("table"))


def test_a_fold_is_drawn_as_it_opens_and_keeps_its_words_when_shut(phone, table):
    ring(phone, table)
    expect(phone.get_by_label(BOX)).to_have_count(0)

    phone.get_by_text(FOLD).click()
    phone.get_by_label(BOX).fill("Oil on the stairs")
    phone.get_by_text(FOLD).click()
    ring(phone, table)
    expect(phone.get_by_label(BOX)).to_have_value("Oil on the stairs")

    phone.get_by_text(FOLD).click()
    press(phone, "Manoeuvre")
    expect(phone.locator(".event")).to_contain_text("Oil on the stairs")


def test_a_fold_opened_out_of_touch_is_drawn_on_coming_back(phone, table):
    ring(phone, table)
    phone.route("**/table/", lambda route: route.abort(), times=1)
    phone.get_by_text(FOLD).click()
    expect(phone.locator("#connection")).to_contain_text("Out of touch")
    expect(phone.get_by_label(BOX)).to_be_visible()


def test_a_slow_answer_does_not_empty_a_fold_that_was_opened_since(phone, table):
    held = []
    phone.route(f"**{table.url('make_move')}", lambda route: held.append(route))
    with phone.expect_request(lambda request: "swing-folded" in request.headers):
        press(phone, "I throw real dice, and type them in")
    phone.get_by_text(FOLD).click()
    phone.get_by_label(BOX).press_sequentially("Oil on")

    held[0].continue_()
    expect(phone.locator("#real-dice")).to_have_attribute("aria-pressed", "true")
    expect(phone.locator("[data-undrawn]")).to_have_count(0)
    phone.keyboard.type(" the stairs")
    expect(phone.get_by_label(BOX)).to_have_value("Oil on the stairs")


def test_a_sheets_particulars_are_drawn_as_they_open(open_page, table):
    writer = table.seat(UserFactory(), recruit("Ada Quill", background="Raised on a barge."))
    sheet = open_live(open_page(360, writer.client), table.url("agents:sheet", writer.agent_id))
    ring(sheet, table)
    expect(sheet.get_by_text("Raised on a barge.")).to_have_count(0)

    sheet.get_by_text("Particulars").click()
    expect(sheet.get_by_text("Raised on a barge.")).to_be_visible()


def test_a_vehicle_that_is_harmed_elsewhere_shows_its_consequence(open_page, table):
    driver = table.seat(UserFactory(), recruit("Ada Quill", kit=["Sports Car"]))
    address = table.url("agents:sheet", driver.agent_id)
    laptop, phone = (open_live(open_page(width, driver.client), address) for width in (1280, 360))
    ring(laptop, table)
    expect(laptop.locator("#kit").get_by_label("Minor")).to_have_count(0)

    phone.get_by_text("Consequences of Sports Car").click()
    phone.locator("#kit").get_by_label("Minor").fill("Bent wing")
    expect(laptop.locator("#kit").get_by_label("Minor")).to_have_value("Bent wing")
    expect(laptop.locator("#kit").get_by_label("Minor")).to_be_visible()
