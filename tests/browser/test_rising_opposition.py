import pytest
from playwright.sync_api import expect

from tests.browser.steps import press
from tests.browser.test_table import screens, type_dice
from tests.table import Table

KEY = "rising_opposition"


@pytest.mark.slow
def test_a_player_wears_the_opposition_down_against_the_clock(open_page):
    table = Table()
    table.switch_on(KEY)
    mission = table.add_mission()
    table.owner.play("real_dice", actor=table.owner.agent_id, on=1)
    control = open_page(client=table.control.client)
    control.goto(table.url("board", mission))
    press(control, "Raise the deadline")
    press(control, "Players see the deadline")
    expect(control.locator(".opposed__days")).to_have_text("1 day left")

    [ines] = screens(open_page, table, table.owner)
    ines.get_by_text("Wear it down").click()
    ines.get_by_label("What you try").fill("Watch the gates")
    ines.get_by_role("button", name="Do legwork").click()
    type_dice(ines, 6, 1)
    ines.get_by_role("button", name="Accept").click()
    expect(ines.locator("#opposed")).to_contain_text("There is no time for more legwork.")
    expect(ines.get_by_label("Roll a skill, against")).to_have_value("0")
    control.reload()
    expect(control.locator("#opposed")).to_contain_text("−2 Legwork: Watch the gates")
