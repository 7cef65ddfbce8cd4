import pytest
from playwright.sync_api import expect

from tests.browser.steps import press
from tests.browser.test_table import screens, type_dice
from tests.options.raids import add_safe, lay_out, state_of
from tests.table import Table


def table_with_a_mill(*areas):
    """The first area has a safe, with a clue in it."""
    table = Table()
    table.switch_on("infiltration")
    mission = table.add_mission()
    clue = table.mission(mission).acts[0].clues[0].id
    facility = lay_out(table, "The Mill", *areas)
    add_safe(table, facility.areas[0].id, f"{mission}/{clue}")
    table.control.play("infiltration.enter", area=facility.areas[0].id)
    return table, facility


@pytest.mark.slow
def test_an_agent_rushes_a_safe_and_control_marks_its_clue(open_page):
    table, _ = table_with_a_mill("Yard")
    table.owner.play("real_dice", actor=table.owner.agent_id, on=1)
    [phone] = screens(open_page, table, table.owner)
    phone.get_by_role("button", name="Rush, exposed").click()
    type_dice(phone, 6, 1)
    phone.get_by_role("button", name="Accept").click()
    expect(phone.locator("#covers")).to_contain_text("Exposed")
    expect(phone.locator("#raid-turn")).to_contain_text("Control acts last")

    table.control.play("set_unconscious", actor=state_of(table).raid.squad, on=1)
    phone.reload()
    phone.get_by_role("button", name="Work on it").click()
    expect(phone.locator("#raid")).to_contain_text("Nothing is left to do here")

    [control] = screens(open_page, table, table.control)
    press(control, "Mark the clue as found")
    expect(control.locator("#notice")).to_contain_text("Ines Calloway")
