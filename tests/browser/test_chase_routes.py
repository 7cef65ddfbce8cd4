import pytest
from playwright.sync_api import expect

from tests.browser.steps import press
from tests.browser.test_table import screens
from tests.options.routes import put_on_small_map
from tests.table import Table

pytestmark = pytest.mark.slow


def test_the_quarry_slips_out_of_sight_and_reaches_the_destination(open_page):
    table = Table()
    put_on_small_map(table, table.owner.agent_id, table.teammate.agent_id)
    table.switch_on("rising_opposition")
    table.control.play("chase_routes.set_destination", junction="a2")
    [phone] = screens(open_page, table, table.owner)
    expect(phone.locator("#route + #range-bands")).to_be_visible()
    phone.get_by_role("button", name="Way-dark").click()
    expect(phone.locator("#route")).to_contain_text("Osei Boateng to guess the way")

    for way in ("by-blind", "by-dark"):
        table.teammate.play("chase_routes.guess_way", way=way)
    table.control.play("pass_step")
    press(phone, "Roll to get through")
    expect(phone.locator(".event")).to_contain_text("Loose-geese")

    table.control.play("settle_now", event=table.event)
    for _ in ("pursue", "match it", "close in"):
        table.control.play("pass_step")
    expect(phone.locator("#route")).to_contain_text("Ines Calloway has reached the destination")
