"""Every page passes axe in light and dark, and fits a phone and a desk.

SWEEP_SCREENSHOTS names a folder for pictures of them all.
SWEEP_ONLY is a pattern that narrows the sweep, such as "owner campaigns:board".
"""

from functools import partial

import pytest
from django.contrib.auth.tokens import default_token_generator
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.encoding import force_bytes
from django.utils.http import urlsafe_base64_encode

from swing.accounts.guests import new_guest
from tests.browser.steps import press
from tests.browser.sweep.inspection import DESK, PHONE, Inspection
from tests.browser.sweep.long_names import in_words, stretch_every_name, unbroken
from tests.browser.sweep.pages import CHANGING_PAGES, PAGES, SCREENS, ids_in, visits
from tests.browser.sweep.scenes import SCENES
from tests.browser.sweep.worlds import bare_world, new_world, usual_world
from tests.factories import UserFactory
from tests.formats.stat_blocks.pastes import INES, run_together
from tests.notebooks import zipped
from tests.table import recruit

pytestmark = pytest.mark.sweep

# Between them, the states put each scheme before axe at each width.
LIGHT_PHONE = {PHONE: "light", DESK: "dark"}
DARK_PHONE = {DESK: "light", PHONE: "dark"}
# Long words have the markup of long runs, which axe has seen.
NO_AXE = {PHONE: None, DESK: None}

# The quick one parts the two slow ones, so that they go to different workers.
NAMES = {
    "usual": (None, LIGHT_PHONE),
    "words": (in_words, NO_AXE),
    "unbroken": (unbroken, DARK_PHONE),
}
ERRORS = {
    **{f"{name}.html": {} for name in ("403", "403_csrf", "404", "500", "503")},
    "507.html": {},
    "403_address.html": {"theirs": "https://hq.example.org:8443", "ours": "https://hq.example.org"},
    "busy.html": {"retries": True},
    "too_heavy.html": {"refusal": "That is too much to print at once."},
    "400.html": {"cause": "The request was malformed."},
    "429.html": {"things": "PDFs", "minutes": 10},
    "accounts/locked_out.html": {"failure_limit": 5},
    "accounts/uninvited.html": {},
    "core/link_used.html": {},
    "no_room.html": {"refusal": "A guest can store 50 MB, and that would take you past it."},
}


def sweep(inspection, world, routes, scene=""):
    for role, url, label in visits(world, routes):
        inspection.visit(world.person(role), url, f"{scene} {role} {label}".strip())
    inspection.assert_found_nothing()


@pytest.mark.parametrize("names", NAMES)
def test_a_campaign_in_play(open_page, names):
    world, (stretch, axe_at) = usual_world(), NAMES[names]
    assert set().union(*map(ids_in, PAGES)) <= vars(world.ids).keys()
    if stretch:
        stretch_every_name(stretch)

    sweep(Inspection(open_page, names, axe_at), world, CHANGING_PAGES if stretch else PAGES)


@pytest.mark.parametrize("names", NAMES)
@pytest.mark.parametrize("scene", SCENES)
def test_a_scene_at_the_table(open_page, scene, names):
    world, (stretch, axe_at) = usual_world(), NAMES[names]
    changed_too = scene(world)
    if stretch:
        stretch_every_name(stretch)

    sweep(Inspection(open_page, names, axe_at), world, SCREENS + changed_too, scene.__name__)


def test_a_campaign_with_nothing_in_it(open_page):
    sweep(Inspection(open_page, "bare", DARK_PHONE), bare_world(), CHANGING_PAGES)


def test_things_that_have_just_been_made(open_page):
    of_one_thing = [route for route in PAGES if ids_in(route) - {"campaign"}]
    sweep(Inspection(open_page, "new", LIGHT_PHONE), new_world(), of_one_thing)


def test_the_error_pages(open_page):
    inspection, tab = Inspection(open_page, "errors", LIGHT_PHONE), open_page()
    for template, context in ERRORS.items():
        tab.route("**/error", partial(_answer_with, render_to_string(template, context)))
        tab.goto("/error")
        inspection.check(tab, template.removesuffix(".html"))
    inspection.assert_found_nothing()


def _answer_with(html, route):
    route.fulfill(body=html, content_type="text/html")


def test_what_only_a_button_leads_to(open_page):
    world, inspection = usual_world(), Inspection(open_page, "usual", LIGHT_PHONE)
    table = world.table
    tab = inspection.tab_for(table.control)

    tab.goto(table.url("exchange:import"))
    tab.get_by_label("Or pasted text").fill(run_together(INES).replace("Ines", "W" * 150))
    press(tab, "Preview")
    tab.get_by_text("Correct the lines").click()
    inspection.check(tab, "preview of an import")

    tab.goto(table.url("agents:sheet", world.ids.agent))
    tab.locator(".look-up").first.click()
    tab.get_by_role("dialog").wait_for()
    inspection.check(tab, "entry over a sheet")

    tab.goto(table.url("agents:skills", world.ids.draft))
    press(tab, "Raise Academics")
    tab.locator(".notice--refusal").wait_for()
    inspection.check(tab, "a refusal")

    tab.goto(table.url("board", world.ids.mission))
    press(tab, "Menu")
    press(tab, "View as player")
    tab.get_by_text("Case file").wait_for()
    inspection.check(tab, "viewing as a player")
    inspection.assert_found_nothing()


def test_what_a_tap_on_the_console_opens(open_page):
    world, inspection = usual_world(), Inspection(open_page, "usual", LIGHT_PHONE)
    tab = inspection.tab_for(world.table.control)
    tab.goto(world.table.url("table"))

    tab.locator(".console__clue > a").first.click()
    tab.locator("#panel-clue").wait_for()
    inspection.check(tab, "a clue on the console")
    press(tab, "Menu")
    inspection.check(tab, "the menu")
    inspection.assert_found_nothing()


def test_a_mission_that_awaits_its_debrief(open_page):
    world, inspection = usual_world(), Inspection(open_page, "usual", LIGHT_PHONE)
    table = world.table
    table.control.do("end_mission", world.ids.mission, outcome="won")
    tab = inspection.tab_for(table.control)

    tab.goto(table.url("mission_opposition", world.ids.mission))
    tab.get_by_role("heading", name="Record the damage").wait_for()
    inspection.check(tab, "a debrief")
    inspection.assert_found_nothing()


def test_a_good_link_to_reset_a_password(open_page):
    user, inspection, tab = UserFactory(), Inspection(open_page, "usual", LIGHT_PHONE), open_page()
    link = [urlsafe_base64_encode(force_bytes(user.pk)), default_token_generator.make_token(user)]

    tab.goto(reverse("accounts:finish_reset", args=link))
    tab.locator("[name=new_password1]").wait_for()
    inspection.check(tab, "a new password")
    inspection.assert_found_nothing()


def test_the_ways_back_for_a_guest(open_page):
    world, inspection = usual_world(), Inspection(open_page, "usual", LIGHT_PHONE)
    table = world.table
    lost, sent_home = (table.seat(new_guest(name), recruit(name)) for name in ("Dave", "Eve"))
    again = table.seat(new_guest("Dave"))
    table.control.do("unseat", sent_home.seat_id)
    table.control.do("return_link", lost.seat_id)
    control, guest = inspection.tab_for(table.control), inspection.tab_for(again)

    control.goto(table.url("seats"))
    control.get_by_role("heading", name="Sent home").wait_for()
    inspection.check(control, "two seats of one name")
    control.get_by_role("link", name="Join the two").click()
    control.get_by_label("Their other seat").wait_for()
    inspection.check(control, "joining two seats")

    guest.goto(control.locator(f"#link-{lost.seat_id}").input_value())
    guest.get_by_role("alert").wait_for()
    inspection.check(guest, "another player's return link")
    guest.goto(reverse("agents:list"))
    inspection.check(guest, "the offer of a recovery link")
    guest.get_by_role("link", name="Get my recovery link").click()
    guest.get_by_text("Recovery code").wait_for()
    inspection.check(guest, "a recovery link")
    inspection.assert_found_nothing()


def test_a_handout_with_secrets(open_page):
    world, inspection = usual_world(), Inspection(open_page, "usual", LIGHT_PHONE)
    table, mission = world.table, world.ids.mission
    text = "Use the %%bugged%% telephone.\n\n> [!secret]\n> She knows.\n\n| שם |\n| - |\n| דן |"
    table.control.do("add_handout", mission, name="A wire", text=text)
    tab = inspection.tab_for(table.control)

    tab.goto(table.url("handouts", mission))
    tab.get_by_text("She knows.", exact=True).wait_for()
    inspection.check(tab, "a handout with secrets")
    inspection.assert_found_nothing()


def test_what_typing_or_a_notebook_leads_to(open_page):
    world, inspection = usual_world(), Inspection(open_page, "usual", LIGHT_PHONE)
    table = world.table
    tab = inspection.tab_for(table.control)

    tab.goto(table.url("file", world.ids.file))
    tab.get_by_role("searchbox").fill("pier")
    tab.locator("#glimpse .hit").first.wait_for()
    inspection.check(tab, "results under the search box")

    tab.goto(table.url("exchange:notebook", table.campaign.id))
    vault = zipped({f"NPCs/{'W' * 100}.md": "```dataview\nLIST\n```", "Gladys.md": "Another van"})
    chosen = {"name": "vault.zip", "mimeType": "application/zip", "buffer": vault}
    tab.get_by_label("A zipped vault").set_input_files(chosen)
    press(tab, "Preview")
    tab.get_by_role("heading", name="Folders").wait_for()
    inspection.check(tab, "preview of a notebook")
    inspection.assert_found_nothing()
