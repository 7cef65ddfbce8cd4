import pytest
from playwright.sync_api import expect

from tests.browser.steps import press
from tests.browser.test_appearance import assert_accessible
from tests.browser.test_table import screens
from tests.options.routes import put_on_small_map
from tests.table import Table


def test_a_phone_loses_sight_of_controls_quarry_and_guesses_the_way(open_page):
    table = Table()
    put_on_small_map(table, table.teammate.agent_id, table.owner.agent_id)
    [control] = screens(open_page, table, table.control)
    expect(control.get_by_role("img", name="The map")).to_contain_text("Place-c2")
    control.get_by_role("button", name="Way-dark").click()
    expect(control.locator("#route")).to_contain_text("Out of sight")

    [phone] = screens(open_page, table, table.owner)
    press(phone, "Way-blind")
    expect(phone.locator("#route")).to_contain_text("Wrong, which cost 2")
    press(phone, "Way-dark")
    expect(phone.get_by_role("list", name="The way so far")).to_contain_text("Loose-geese")
    expect(phone.get_by_role("list", name="Distance 5")).to_be_visible()


@pytest.mark.sweep
def test_the_route_passes_axe_and_fits_the_window(open_page):
    table = Table()
    put_on_small_map(table, table.owner.agent_id, table.teammate.agent_id)
    table.control.play("chase_routes.lay_hazard", way="by-dark", text="W" * 200, difficulty=2)
    page = open_page(client=table.control.client)
    assert_accessible(page, table.url("table"))
    assert_accessible(page, table.url("options:page", table.campaign.id, "chase_routes"))

    table.owner.play("chase_routes.pick_way", way="by-dark")
    table.teammate.play("chase_routes.guess_way", way="by-blind")
    assert_accessible(open_page(client=table.teammate.client), table.url("table"))
