"""A player fills in a service record, Control consents, and the weakness is compelled."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import press
from tests.options.test_service_records import KEY
from tests.table import Table, recruit

pytestmark = pytest.mark.slow


def test_a_rookie_is_built_and_compelled(open_page):
    table = Table()
    table.switch_on(KEY)
    draft = table.owner.build(
        recruit("Tom Quill", skills={"Art": 6, "Guns": 5}).but(commissioned=False)
    )
    page = open_page(width=360, client=table.owner.client)
    page.goto(table.url("agents:identity", draft))

    page.get_by_role("radio", name="Rookie").click()
    expect(page.locator(f"#question-{KEY}-rank")).to_contain_text("Take back 1")
    expect(page.get_by_role("radio", name="The usual rank")).to_be_checked()
    page.get_by_label("Weakness 1").fill("Faints at the sight of blood")
    page.get_by_role("radio", name="1", exact=True).click()
    page.get_by_label("Field of experience 1").fill("Tides")
    page.get_by_role("radio", name="Rookie").click()
    expect(page.locator("#dossier")).to_contain_text("Rank: Rookie")

    table.control.do("consent", draft, answer="rank-rookie:1")
    page.goto(table.url("agents:review", draft))
    press(page, "Commission")
    expect(page.get_by_text("It can only be compelled.")).to_be_visible()
    page.goto(f"{table.url('table')}?as={draft}")
    expect(page.locator("#service-records")).to_contain_text("Tides")
    page.get_by_text("Offer a compel").click()
    page.get_by_label("The aspect to compel").select_option(label="Faints at the sight of blood")
    page.get_by_label("The trouble that it makes").fill("A paper cut")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="A compel for Tom Quill")).to_be_visible()
