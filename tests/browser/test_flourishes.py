import pytest
from playwright.sync_api import expect

from tests.browser.steps import press
from tests.options.test_flourishes import succeed
from tests.table import Table


def table_with_goons():
    table = Table()
    table.switch_on("flourishes")
    table.control.play("improvise_foe", text="Deckhands", quality=1, number=9)
    return table, {"target": table.stage.scene.cast[0].id, "means": "bare"}


@pytest.mark.slow
def test_control_pastes_a_flourish_and_a_player_trades_damage_for_it(open_page):
    table, punch = table_with_goons()
    control = open_page(1280, table.control.client)
    control.goto(table.url("options:page", table.campaign.id, "flourishes"))
    control.get_by_label("The list").fill("Tuesday\nMELEE STUNTS\n1. |TIP OF THE HAT: Politely.")
    press(control, "Read the list")
    expect(control.locator("#paste-report")).to_contain_text("Tuesday")
    expect(control.get_by_label("The list")).to_have_value("")

    succeed(table, 5, "attack", **punch)
    ines = open_page(360, table.owner.client)
    ines.goto(table.url("table"))
    press(ines, "Spend 1 on TIP OF THE HAT")
    expect(ines.locator("#flourishes")).to_contain_text("Politely.")
    press(ines, "Spend 2 on After You")
    press(ines, "Let the hit land for 2")
    expect(ines.locator("#settled")).to_contain_text("2 down, and 7 left standing.")
    expect(ines.locator("#flourishes")).to_contain_text("+2 waits for Osei Boateng’s next roll")
