import pytest
from playwright.sync_api import expect

from tests.browser.steps import press
from tests.browser.test_appearance import assert_accessible
from tests.options.test_flourishes import buy, succeed
from tests.table import Table


def table_with_goons():
    table = Table()
    table.switch_on("flourishes")
    table.control.play("improvise_foe", text="Deckhands", quality=1, number=9)
    return table, {"target": table.stage.scene.cast[0].id, "means": "bare"}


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


@pytest.mark.sweep
def test_flourishes_pass_axe_and_fit_the_window(open_page):
    table, punch = table_with_goons()
    awkward = f"{'U' * 300}.\n1+ | {'N' * 200}: {'T' * 1000}"
    table.control.play("flourishes.paste", menu="melee", text=awkward)
    event = succeed(table, 20, "attack", **punch)
    buy(table.owner, event, "after-you", 1, target=table.teammate.agent_id)

    control = open_page(client=table.control.client)
    editor = table.url("options:page", table.campaign.id, "flourishes")
    for url in (editor, table.url("table"), table.url("display")):
        assert_accessible(control, url)
    assert_accessible(open_page(client=table.owner.client), table.url("table"))
