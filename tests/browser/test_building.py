import pytest
from playwright.sync_api import expect

from characters.models import Character
from swing.rules.agents.agent import Agent
from tests.samples import ines_file, pdf_text


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def take(page, name):
    page.get_by_label("Name or effect").fill(name)
    page.locator("#offers").get_by_role("button", name=f"Take {name}").click()
    expect(page.locator("#held-stunts")).to_contain_text(name)


@pytest.mark.slow
@pytest.mark.parametrize("width", [360, 1280])
def test_a_newcomer_builds_an_agent_and_prints_the_sheet(open_page, width):
    ines = ines_file()
    page = open_page(width)
    page.goto("/")
    button(page, "Build an agent").click()

    page.get_by_label("Name", exact=True).fill("Zoë Ларк")
    page.get_by_label("Concept").fill(ines["concept"])
    page.get_by_label("Internal Affairs").check()
    page.get_by_label("10 · Acquisitions").check()
    page.get_by_role("link", name="Next: aspects").click()

    page.get_by_label("Section aspect").fill(ines["aspects"]["section"])
    page.get_by_label("Past aspect").fill(ines["aspects"]["past"])
    page.locator("#ideas-cover summary").click()
    page.locator("#ideas-cover button").first.click()
    for number, text in enumerate(ines["aspects"]["free"], start=1):
        page.get_by_role("textbox", name=f"Free aspect {number}").fill(text)
    page.get_by_role("link", name="Next: skills").click()

    for skill, level in ines["skills"].items():
        for _ in range(level):
            button(page, f"Raise {skill}").click()
    button(page, "Raise Guns").click()
    expect(page.locator("#notice")).to_contain_text("That makes 21 points of 20.")
    page.get_by_role("link", name="Next: stunts").click()

    take(page, "Lock Master")
    take(page, "Cool Customer")
    take(page, "Virtuoso")
    expect(page.get_by_label("Which art form?")).to_be_focused()
    page.keyboard.type("Forgery")
    page.get_by_text("Invent your own", exact=True).click()
    page.get_by_label("Name", exact=True).fill("Back Stairs")
    page.get_by_label("Rule", exact=True).fill("Pay 1 FATE to find an unwatched door.")
    button(page, "Add this stunt").click()
    expect(page.locator("#dossier")).to_contain_text("Stunts 4 / 4")
    page.get_by_role("link", name="Next: kit").click()
    page.get_by_role("link", name="Next: review").click()
    button(page, "Commission").click()

    expect(page.get_by_role("status").first).to_contain_text("Zoë Ларк is commissioned.")
    assert Character.objects.get().agent.commissioned
    page.get_by_text("Print or download").click()
    with page.expect_request("**/sheet.pdf*") as asked:
        button(page, "Open the PDF").click()
    printed = pdf_text(page.request.get(asked.value.url).body())
    for words in ("Zoë Ларк", "Lock Master", "Cool Customer", "Virtuoso", "Forgery", "Back Stairs"):
        assert words in printed


@pytest.mark.slow
def test_a_phone_keeps_the_way_on_in_view_and_shows_erics_work(at_desk):
    desk, page = at_desk("skills", Agent(concept="society photographer"), width=360)
    button(page, "Raise Pilot").click()
    expect(page.locator("#way-on").get_by_text("Spend 19 more")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("link", name="Next: stunts")).to_be_in_viewport(ratio=1)

    button(page, "Let ERIC choose the rest").click()
    expect(page.locator("#review")).to_contain_text("(Camera)")
    cover = desk.agent.aspects["cover"]
    button(page, "Deal again: cover aspect").click()
    expect(page.locator("#review")).not_to_contain_text(cover)
    expect(button(page, "Deal again: cover aspect")).to_be_focused()
    expect(button(page, "Commission")).to_be_in_viewport(ratio=1)


def test_the_builder_works_without_javascript(open_page):
    page = open_page(java_script_enabled=False)
    page.goto("/")
    button(page, "Build an agent").click()
    page.get_by_label("Name", exact=True).fill("No Script")
    button(page, "Save").click()
    page.get_by_role("link", name="Skills 0 of 20").click()
    button(page, "Raise Guns").click()
    button(page, "Let ERIC choose the rest").click()
    button(page, "Commission").click()
    page.locator("#physical-2").click()

    agent = Character.objects.get().agent
    assert (agent.name, agent.level("guns"), agent.commissioned) == ("No Script", 1, True)
    assert agent.condition.stress["physical"] == 2


def test_an_evening_on_a_phone(at_desk):
    desk, page = at_desk("sheet", width=360, has_touch=True)

    button(page, "Composure stress 3").tap()
    expect(button(page, "Composure stress 3")).to_have_attribute("aria-pressed", "true")
    button(page, "Composure stress 3").tap()
    button(page, "Spend a FATE point").tap()
    button(page, "SWING die 1").tap()
    page.locator("summary", has_text="Consequences").tap()
    page.get_by_label("Major").fill("Cracked ribs")
    page.get_by_label("Temporary aspect").fill("Soaked")
    page.keyboard.press("Enter")
    expect(button(page, "Remove Soaked")).to_be_visible()
    expect(page.get_by_label("Temporary aspect")).to_have_value("")

    condition = desk.agent.condition
    assert (condition.stress["composure"], condition.fate, condition.swing_dice) == (2, 5, 1)
    assert condition.consequences["major"].text == "Cracked ribs"
    button(page, "Undo").tap()
    expect(button(page, "Remove Soaked")).to_be_hidden()
