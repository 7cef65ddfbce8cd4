"""A whole night, from a console, a television and two phones."""

import re

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from campaigns.files.models import Pin
from tests.browser.steps import go, open_live, press
from tests.browser.test_table import type_dice
from tests.hosting.servers import eventually
from tests.prepared import prepare, whole
from tests.table import Table

TELEVISIONS = [(1280, 720), (1920, 1080), (3840, 2160)]
IS_CUT_OFF = """() => [document.documentElement, ...document.querySelectorAll("[data-fits]")]
    .filter((each) => each.scrollHeight > each.clientHeight + 1
        || each.scrollWidth > each.clientWidth + 1)
    .map((each) => each.className)"""


def tune_in(open_page, console):
    go(console, "The display")
    press(console, "Get a code for a television")
    television = open_page(1280)
    television.set_viewport_size({"width": 1280, "height": 720})
    television.goto(reverse("campaigns:enter_code"))
    television.get_by_label("The code").fill(console.locator("#display-code").inner_text())
    press(television, "Open the display")
    go(console, "Close")
    return television


def assert_in_sight(console, *parts):
    for part in parts:
        expect(console.locator(part)).to_be_in_viewport(ratio=0.98)


@pytest.mark.slow
def test_a_prepared_mission_is_played_from_briefing_to_recap(open_page):
    table = Table()
    prepare(table, start=False)
    table.owner.play("real_dice", actor=table.owner.agent_id, on=1)
    console = open_page(1280, table.control.client)
    console.set_viewport_size({"width": 1280, "height": 800})
    open_live(console, table.url("table"))
    visited = set()
    console.on("framenavigated", lambda frame: visited.add(frame.url.partition("?")[0]))
    television = tune_in(open_page, console)
    ines = open_live(open_page(360, table.owner.client), table.url("front"))
    osei = open_live(open_page(360, table.teammate.client), table.url("files"))
    everyone_else = (television, ines, osei)

    press(console, "Start the session")
    press(console, "Start The Lisbon Double")
    press(console, "Show The briefing")
    for page in everyone_else:
        expect(page.get_by_text("Go to Lisbon, and count the suits.")).to_be_in_viewport()

    press(console, "Stage Warehouse 9")
    expect(television.get_by_role("heading", level=1)).to_have_text("Warehouse 9")
    expect(television.locator("main")).not_to_contain_text("rotten")
    go(console, "Call The night ledger")
    console.locator("#panel [name=actors]").first.click()
    expect(console.locator("#panel")).to_be_hidden()
    go(ines, "Roll Burglary")
    type_dice(ines, 1, 2)
    expect(ines.locator(".sum")).to_have_text(re.compile(r"−\s+\+ 5\s+= 4"))
    expect(television.locator(".display__roll")).to_contain_text("Neat +4")
    press(ines, "Accept Neat +4")
    assert_in_sight(console, "#track", "h1", "#waiting", "#clues", "#roster", "#jottings")
    press(console, "Mark “The night ledger” found")
    expect(console.locator("#just-found")).to_contain_text("Two suits were delivered.")
    for page in everyone_else:
        expect(page.get_by_text("Two suits, one size.")).to_be_in_viewport()

    console.get_by_label("Jotting").fill("Ines promised the foreman a passport")
    console.keyboard.press("Enter")
    press(console, "Show The docks")
    for page in everyone_else:
        expect(page.locator(".pin")).to_have_text(["The office"])

    press(console, "Start a fight")
    expect(television.locator("#turn")).to_contain_text("Physical conflict")
    ines.locator("#attack").get_by_role("button", name="Attack").click()
    type_dice(ines, 6, 1)
    console.get_by_role("button", name="Settle it now").wait_for()
    table.control.play(
        "type_dice", event=table.event, actor=table.stage.scene.cast[0].id, white=1, red=6
    )
    expect(television.locator(".display__roll")).to_contain_text("succeeds")
    for width, height in TELEVISIONS:
        television.set_viewport_size({"width": width, "height": height})
        eventually(lambda: not television.evaluate(IS_CUT_OFF))
    press(console, "Settle it now")
    expect(television.locator("#roster")).to_contain_text("Taken out")
    press(console, "End the conflict")

    press(console, "End the night")
    expect(console.get_by_label("promised the foreman")).not_to_be_checked()
    console.get_by_label("promised the foreman").check()
    press(console, "Add the ticked ones to the debrief")
    go(osei, "HQ")
    expect(osei.locator(".recap")).to_contain_text("found out that two suits were delivered")
    expect(osei.locator(".recap")).to_contain_text("promised the foreman a passport")
    assert [address.endswith(table.url("table")) for address in visited] == [True]


@pytest.mark.slow
def test_a_map_zooms_and_takes_a_pin_where_it_is_tapped(open_page):
    table = Table()
    page = open_live(open_page(1280, table.control.client), table.url("file", prepare(table).docks))
    sheet = page.locator(".map__sheet")
    expect(sheet).to_have_attribute("style", re.compile("--shape"))
    whole_width = sheet.bounding_box()["width"]
    press(page, "Zoom in")
    eventually(lambda: sheet.bounding_box()["width"] > 1.5 * whole_width)

    box = sheet.bounding_box()
    page.mouse.click(box["x"] + 0.4 * box["width"], box["y"] + 0.6 * box["height"])
    page.keyboard.type("A crane\n")
    expect(page.locator(".pin")).to_have_count(3)
    pin = Pin.objects.get(file__name="A crane")
    assert (round(pin.across), round(pin.down)) == (40, 60)
    assert sheet.bounding_box()["width"] > 1.5 * whole_width

    page.locator(".pin text", has_text="A crane").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("A crane")


@pytest.mark.slow
def test_a_run_of_texts_is_written_with_no_edit_and_no_done(open_page):
    table = Table()
    plan = prepare(table)
    page = open_live(open_page(1280, table.control.client), table.url("plan", plan.mission))
    page.locator(".markdown", has_text="The tailor is the mole.").click()
    page.keyboard.press("Control+End")
    page.keyboard.type(" Or his wife.")
    page.locator(f"#clue-{plan.dockers}").get_by_label("They learn").click()
    page.keyboard.type("A van.")
    page.keyboard.press("Tab")
    page.keyboard.type("They want beer.")
    page.locator(f"#scene-{plan.hotel}").get_by_label("Zones").fill("lobby, lift")

    def is_all_saved():
        mission = whole(table, plan.mission)
        dockers, hotel = mission.acts[0].clues[1], mission.acts[0].scenes[1]
        saved = (mission.notes[-12:], dockers.learned, dockers.notes, hotel.zones)
        return saved == ("Or his wife.", "A van.", "They want beer.", "lobby, lift")

    eventually(is_all_saved)


@pytest.mark.slow
def test_panels_open_beside_a_half_typed_jotting_and_keep_whom_they_show(open_page):
    table = Table()
    prepare(table)
    console = open_live(open_page(1280, table.control.client), table.url("table"))
    console.get_by_label("Jotting").fill("Half a tho")
    go(console, "+ More, or to one agent")
    console.get_by_label("Show it to").get_by_role("link", name="Ines").click()
    expect(console.locator("#panel [aria-current]")).to_contain_text("Ines")
    for thing in ("The briefing", "The ledger’s last page"):
        console.locator("#panel").get_by_role("button", name=thing).click()
        expect(console.locator("#notice")).to_contain_text(thing[4:])

    assert list(table.stage.top.shown) == [str(table.owner.agent_id)]
    console.go_back()
    expect(console.locator("#panel [aria-current]")).to_have_text("Every screen")
    expect(console.get_by_label("Jotting")).to_have_value("Half a tho")


@pytest.mark.slow
def test_a_routed_chase_fits_the_console(open_page):
    table = Table()
    plan, control = prepare(table), table.control
    table.switch_on("chase_routes")
    control.do("stage_scene", plan.mission, plan.warehouse)
    runners = {"quarry": table.owner.agent_id, "pursuer": table.stage.scene.cast[0].id}
    control.play("start_chase", **runners, number=2)
    control.play("chase_routes.generate", setting="streets", has_destination=1)
    console = open_page(1280, control.client)
    console.set_viewport_size({"width": 1280, "height": 800})
    open_live(console, table.url("table"))

    assert_in_sight(console, "#track", "h1", "#chase", "#clues", "#roster", "#jottings")
    # The map is random, and a junction with more ways than three may need a scroll.
    fork = console.locator(".fork").all()[:3][-1].bounding_box()
    assert fork["y"] + fork["height"] <= console.locator("#clues").bounding_box()["y"]
