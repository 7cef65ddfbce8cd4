import pytest
from playwright.sync_api import expect

from tests.browser.steps import go, press
from tests.table import Table


def screens(open_page, table, *people, route="table"):
    for person in people:
        page = open_page(1280 if person is table.control else 360, person.client)
        page.goto(table.url(route))
        yield page


def type_dice(page, white, red):
    page.get_by_role("radio", name=f"white {white}").check()
    page.get_by_role("radio", name=f"red {red}").check()
    press(page, "Enter the dice")


@pytest.mark.slow
def test_control_and_two_phones_play_a_fight(open_page):
    table = Table()
    control, ines, osei = screens(open_page, table, table.control, table.owner, table.teammate)
    [display] = screens(open_page, table, table.control, route="display")

    go(control, "Cast")
    control.get_by_label("Name").fill("Mr Quill")
    control.get_by_label("How many").select_option("One henchman")
    control.get_by_label("Quality").select_option("Solid +3")
    control.get_by_label("Weapon").select_option("Hand Gun")
    press(control, "Add to the cast")
    go(control, "Close")
    press(control, "Start a fight")
    for page in (ines, osei, display):
        expect(page.locator("#turn")).to_contain_text("Mr Quill to act")

    osei.get_by_text("Offer a compel").click()
    osei.get_by_label("The trouble that it makes").press_sequentially("My shoe")
    control.get_by_text("Roll a skill", exact=True).click()
    for page in (control, ines):
        page.get_by_role("button", name="I throw real dice").click()
        expect(page.locator("#real-dice")).to_have_attribute("aria-pressed", "true")
    control.get_by_label("Target").select_option("Ines Calloway")
    press(control, "Attack")
    type_dice(control, 5, 4)

    expect(ines.locator(".event")).to_contain_text("Chance 8% (1/12)")
    type_dice(ines, 3, 3)
    expect(osei.locator(".verdict")).to_contain_text("Neat +4 succeeds by 3 shifts")
    press(control, "Accept Neat +4")
    expect(ines.locator(".event")).to_contain_text("accepted")
    press(ines, "Accept Cool +1")
    ines.get_by_role("button", name="Major −4 1 of 5 stress").click()
    ines.get_by_label("Major, in the attacker’s words").fill("Winged")
    press(ines, "Take the hit")

    expect(osei.locator("#settled")).to_contain_text("Took 1 physical stress and “Winged”.")
    for page in (control, osei, display):
        expect(page.locator("#turn")).to_contain_text("Ines Calloway to act")
    osei.keyboard.type("lace")
    expect(osei.get_by_label("The trouble that it makes")).to_have_value("My shoelace")
    assert table.owner.agent.condition.consequences["major"].text == "Winged"


def test_a_move_leaves_a_phone_scrolled_where_it_was(open_page):
    table = Table()
    [page] = screens(open_page, table, table.owner)
    page.locator("summary", has_text="Declare").click()
    box = page.get_by_label("Declare that")
    box.fill("There is a boat")
    was_at = box.bounding_box()["y"]

    box.press("Enter")
    expect(page.locator(".event")).to_contain_text("Waiting for Control")
    assert abs(box.bounding_box()["y"] - was_at) < 2


def test_a_second_hazard_strikes_the_victim_who_is_still_chosen(open_page):
    table = Table()
    [page] = screens(open_page, table, table.control)
    go(page, "Hazards")
    victim = page.get_by_label("Victim", exact=True)
    chosen = victim.select_option(index=1)

    press(page, "Poison +3")
    expect(page.locator(".event")).to_contain_text("Poison attacks")
    expect(victim).to_have_value(chosen[0])


def test_a_page_says_when_it_is_out_of_touch_and_then_catches_up(open_page):
    table = Table()
    [page] = screens(open_page, table, table.owner, route="team")
    page.context.set_offline(True)
    expect(page.locator("#connection")).to_contain_text("Out of touch")
    table.control.do("agents:consequences", table.teammate.agent_id, minor="A stubbed toe")

    page.context.set_offline(False)
    expect(page.locator("main")).to_contain_text("A stubbed toe")
    expect(page.locator("#connection")).to_be_hidden()
