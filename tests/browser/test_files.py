"""Writing and finding the story, as people do."""

import re
from base64 import b64encode

import pytest
from playwright.sync_api import expect

from campaigns.files.models import File
from tests.browser.steps import go, open_live, press, ring
from tests.hosting.servers import eventually
from tests.routes.world import picture
from tests.story import add_thread, open_file, recap
from tests.table import Table

pytestmark = pytest.mark.slow

PASTE = """(box, encoded) => {
  const bytes = Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0));
  const clipboardData = new DataTransfer();
  clipboardData.items.add(new File([bytes], "map.png", { type: "image/png" }));
  box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


@pytest.fixture
def table(site):
    return Table()


def text_of(file):
    return File.objects.get(id=file).text


def test_a_player_on_a_phone_finds_that_woman_with_one_search_and_one_tap(open_page, table):
    recap(table, "We left with Rosa, who knew the ship’s name.")
    add_thread(table.owner, "A passport for Rosa, by Friday")
    open_file(table.control, "Lisbon", "place", known=True)
    open_file(table.control, "Rosa Lind", known=True, summary="Fado singer", place="Lisbon")
    page = open_live(open_page(360, table.teammate.client), table.url("team"))

    go(page, "Search")
    page.keyboard.type("woman in Lisbon")
    page.get_by_role("link", name="Rosa Lind").first.click()

    for words in ("Fado singer", "who knew the ship’s name", "A passport for Rosa, by Friday"):
        expect(page.locator("main")).to_contain_text(words)


def test_the_search_works_by_keyboard_alone(open_page, table):
    rosa = open_file(table.control, "Rosa Lind")
    page = open_live(open_page(client=table.control.client), table.url("table"))
    page.keyboard.press("/")
    page.keyboard.type("lind")
    expect(page.locator("#glimpse")).to_contain_text("Rosa Lind")
    ring(page, table)

    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    page.wait_for_url(f"**/{rosa}/")


def test_a_text_is_edited_in_place_with_names_offered_and_made(open_page, table):
    open_file(table.control, "Casa Azul", "place")
    rosa = open_file(table.control, "Rosa", text="She **sings**")
    page = open_live(open_page(360, table.control.client), table.url("file", rosa))

    page.locator(".markdown strong").click()
    expect(page.get_by_label("The file", exact=True)).to_be_focused()
    assert 6 < page.evaluate("document.activeElement.selectionStart") < 11
    page.keyboard.press("End")
    page.keyboard.type(" at [[az")
    expect(page.get_by_role("listbox").get_by_role("option").first).to_contain_text("Casa Azul")
    page.keyboard.press("Enter")
    page.keyboard.type(" for [[Otto Kranz")
    page.get_by_role("option", name="Otto Kranz New person").click()

    eventually(lambda: text_of(rosa) == "She **sings** at [[Casa Azul]] for [[Otto Kranz]]")
    page.get_by_text("Done").click()
    expect(page.locator(".markdown .named")).to_have_text(["Casa Azul", "Otto Kranz"])


def test_a_blank_file_takes_words_and_a_pasted_picture(open_page, table):
    rosa = open_file(table.control, "Rosa")
    page = open_live(open_page(client=table.control.client), table.url("file", rosa))
    box = page.get_by_label("The file", exact=True)

    box.fill("Her flat:")
    box.evaluate(PASTE, b64encode(picture((40, 30)).read()).decode())
    eventually(lambda: text_of(rosa).startswith("Her flat:\n![["))

    page.get_by_text("Done").click()
    expect(page.locator(".markdown img")).to_have_js_property("naturalWidth", 40)


def test_a_secret_is_revealed_to_an_open_phone_with_one_tap(open_page, table):
    rosa = open_file(table.control, "Rosa", known=True, text="Sings.\n\n> [!secret] Spies.")
    phone = open_live(open_page(360, table.owner.client), table.url("file", rosa))
    console = open_live(open_page(client=table.control.client), table.url("file", rosa))
    expect(phone.locator("main")).not_to_contain_text("Spies")

    press(console, "Reveal")
    expect(phone.locator("main")).to_contain_text("Spies.")


def test_a_note_and_a_thread_survive_a_ring_and_then_empty_their_boxes(open_page, table):
    rosa = open_file(table.control, "Rosa", known=True)
    page = open_live(open_page(360, table.owner.client), table.url("file", rosa))
    for form, label, words in (
        ("note", "Your note", "She hums"),
        ("thread", "The thread", "Pay her"),
    ):
        adder = page.locator(f"#add-{form}")
        adder.locator("summary").click()
        expect(adder.get_by_label(label)).to_be_focused()
        page.keyboard.type(words)
        ring(page, table)
        adder.get_by_role("button", name="Add for the team").click()
        expect(page.locator(f".{form}")).to_contain_text(words)
        expect(adder.get_by_label(label)).to_have_value("")


def writing_in(open_page, table, text):
    rosa = open_file(table.control, "Rosa", text=text)
    page = open_live(open_page(client=table.control.client), table.url("file", rosa))
    page.get_by_text("Edit", exact=True).click()
    expect(page.get_by_label("The file", exact=True)).to_be_focused()
    return rosa, page


def test_enter_takes_the_name_that_was_typed_while_the_list_lags(open_page, table):
    open_file(table.control, "Warehouse 9", "place")
    rosa, page = writing_in(open_page, table, "At")
    page.keyboard.type(" [[ro")
    expect(page.get_by_role("listbox")).to_contain_text("Rosa")
    held = []
    page.route("**/names/*", lambda route: held.append(route))

    page.keyboard.press("Backspace")
    page.keyboard.press("Backspace")
    page.keyboard.type("wa\n at")
    page.unroute("**/names/*")
    expect(page.get_by_label("The file", exact=True)).to_have_value("At [[Warehouse 9]] at")
    page.keyboard.type(" ten")
    eventually(lambda: text_of(rosa) == "At [[Warehouse 9]] at ten")


def test_names_are_offered_for_a_link_begun_before_the_script_came(open_page, table):
    rosa, held = open_file(table.control, "Rosa", text="At "), []
    page = open_live(open_page(client=table.control.client), table.url("file", rosa))
    page.route("**/completing*.js", lambda route: held.append(route))
    with page.expect_request("**/completing*.js"):
        page.get_by_text("Edit", exact=True).click()
    page.keyboard.type("[[ro")

    held[0].continue_()
    expect(page.get_by_role("listbox")).to_contain_text("Rosa")


def test_a_pause_does_not_save_half_a_link(open_page, table):
    rosa, page = writing_in(open_page, table, "She met")
    page.keyboard.type(" [[")
    page.get_by_role("listbox").wait_for()
    page.clock.install()
    page.keyboard.type("Sir Miles|Mr Rip")
    page.clock.fast_forward(5000)
    ring(page, table)
    assert "Miles" not in text_of(rosa)

    page.keyboard.type("ple]]")
    eventually(lambda: text_of(rosa) == "She met [[Sir Miles|Mr Ripple]]")


def test_a_slow_picture_is_kept_after_done_and_replaces_no_words(open_page, table):
    rosa, page = writing_in(open_page, table, "Her flat")
    box, held = page.get_by_label("The file", exact=True), []
    page.route("**/pictures/", lambda route: held.append(route))
    with page.expect_request("**/pictures/"):
        box.evaluate(PASTE, b64encode(picture((40, 30)).read()).decode())

    box.select_text()
    page.get_by_text("Done").click()
    held[0].continue_()
    expect(box).to_have_value(re.compile(r"^Her flat\n!\[\["))
    eventually(lambda: text_of(rosa).startswith("Her flat\n![["))


def test_all_of_a_selection_is_marked_to_read_aloud(open_page, table):
    rosa, page = writing_in(open_page, table, "Fog.\n\nA bell.")
    page.keyboard.press("Control+a")
    press(page, "Read aloud")
    eventually(lambda: text_of(rosa).startswith("> [!read] Fog."))
    page.get_by_text("Done").click()
    expect(page.locator("[data-callout=read]")).to_contain_text("A bell.")


def test_a_new_file_asks_only_for_a_line_and_a_text(open_page, table):
    rosa = open_file(table.control, "Rosa")
    page = open_live(open_page(client=table.control.client), table.url("file", rosa))
    expect(page.locator("main").get_by_role("textbox")).to_have_count(2)

    page.get_by_label("In a line").fill("Fado singer")
    expect(page.locator(".masthead")).to_contain_text("Fado singer")
    expect(page.get_by_label("In a line")).to_be_focused()
