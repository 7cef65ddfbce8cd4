import pytest
from playwright.sync_api import expect

from tests.browser.steps import go, press
from tests.samples import ines, pdf_text

pytestmark = pytest.mark.slow


def fit(page, *advances):
    for advance in advances:
        press(page, f"Fit {advance}")
        expect(page.locator("#fitted")).to_contain_text(advance)


def test_a_sword_umbrella_and_an_armoured_sports_car_reach_the_dossier(at_desk):
    stunts = ["Personal Gadget", "Prototype Vehicle", "Hush", "Fast"]
    desk, page = at_desk("kit", ines(stunts=stunts), width=360)

    go(page, "Open the workshop for Personal Gadget")
    press(page, "Choose Sword")
    page.get_by_label("Name", exact=True).fill("Sword umbrella")
    fit(page, "Hidden", "Working", "Signature")
    press(page, "Fit Poisoned")
    expect(page.locator("#notice")).to_contain_text("4 advances of the 3 from Personal Gadget")

    go(page, "Back to the kit")
    go(page, "Open the workshop for Prototype Vehicle")
    press(page, "Choose Sports Car")
    fit(page, "Armoured")

    printed = pdf_text(page.request.get(desk.url("pdf")).body())
    for words in ("Sword umbrella", "Hidden", "Working", "Signature", "Sports Car", "Armoured"):
        assert words in printed
    assert "Poisoned" not in printed


def test_a_phone_keeps_its_place_in_the_advances_and_shows_what_changed(at_desk):
    _, page = at_desk("kit", ines(kit=["Sports Car"]), width=360)
    go(page, "Sports Car")
    page.get_by_role("button", name="Fit Great Steering").press("Enter")

    expect(page.locator("#advances").get_by_text("Manoeuvre +2")).to_be_in_viewport()
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Fit Hardened")).to_be_focused()


def test_the_stores_lead_to_an_open_design_form(at_desk):
    _, page = at_desk("kit", width=360)
    go(page, "Design your own")
    expect(page.get_by_label("Item’s name")).to_be_in_viewport()


def test_a_vehicle_takes_harm_on_the_sheet(at_desk):
    desk, page = at_desk("sheet", ines(kit=["Sports Car"]), width=360)
    page.get_by_role("form", name="Sports Car physical").get_by_role("button").nth(1).click()
    page.locator("#kit").get_by_label("Minor").fill("Bent wing")
    expect(page.locator("#notice")).to_contain_text("consequence")

    wear = desk.agent.condition.wear["sports-car-1"]
    assert (wear.stress, wear.consequences["slot-1"].text) == ({"physical": 2}, "Bent wing")
