"""From a link to a first roll, on a phone."""

from playwright.sync_api import expect

from characters.models import Character
from tests.table import Table

COUNT_TAPS = "addEventListener('pointerdown', () => window.tapped(), true)"


def test_five_taps_and_a_name_reach_the_end_of_a_first_roll(open_page):
    table, taps = Table(), []
    phone = open_page(360, has_touch=True)
    phone.expose_function("tapped", lambda: taps.append(1))
    phone.add_init_script(COUNT_TAPS)
    phone.goto(f"/join/{table.campaign.invitation}/")

    phone.locator(".candidate").nth(1).tap()
    phone.get_by_label("Your name").tap()
    phone.keyboard.type("Di")
    phone.get_by_role("button", name="Join").tap()
    expect(phone.get_by_text("Take the red one from the white")).to_be_visible()
    phone.get_by_role("link", name="Roll").tap()
    expect(phone.get_by_text("spend a point of FATE")).to_be_visible()
    phone.locator(".ways a").first.tap()

    expect(phone.get_by_text("A success, by one shift.")).to_be_visible()
    assert len(taps) == 5
    assert Character.objects.get(owner__name="Di").agent.commissioned


def test_join_comes_into_view_once_an_agent_is_picked(open_page):
    phone = open_page(360, has_touch=True)
    phone.set_viewport_size({"width": 360, "height": 560})
    phone.goto(f"/join/{Table().campaign.invitation}/")

    phone.locator(".candidate").first.tap()

    expect(phone.get_by_role("button", name="Join")).to_be_in_viewport(ratio=1)


def test_dealing_again_keeps_a_typed_name(open_page):
    phone = open_page(360)
    phone.goto(f"/join/{Table().campaign.invitation}/")
    phone.get_by_label("Your name").fill("Di")

    for _ in range(2):
        dealt = phone.locator(".candidate input").first.get_attribute("id")
        phone.get_by_role("link", name="Deal again").click()
        expect(phone.locator(f"#{dealt}")).to_have_count(0)

    expect(phone.locator(".candidate")).to_have_count(3)
    expect(phone.get_by_label("Your name")).to_have_value("Di")
    phone.locator(".candidate").first.click()
    phone.get_by_role("button", name="Join").click()
    expect(phone.get_by_text("A practice roll")).to_be_visible()
