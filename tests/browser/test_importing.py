import json
import re

import pytest
from playwright.sync_api import expect

from campaigns.core.models import Campaign
from characters.models import Character
from tests.browser.steps import press
from tests.exchange.registry import exported
from tests.formats.stat_blocks.pastes import INES, run_together
from tests.table import Table

pytestmark = pytest.mark.slow


def test_a_file_too_large_for_the_text_box_is_chosen_only_once(open_page):
    table = Table()
    file = json.dumps(exported(table.control.user, table.campaign.id)) + " " * 200_000
    page = open_page(client=table.owner.client, width=360)
    page.goto("/import/")
    chosen = {"name": "campaign.json", "mimeType": "application/json", "buffer": file.encode()}
    page.get_by_label("A file").set_input_files(chosen)

    press(page, "Preview")
    expect(page.locator("#previews")).to_contain_text("Ines Calloway, Osei Boateng")
    assert Campaign.objects.count() == 1

    press(page, "Import")
    page.wait_for_url(re.compile("/campaigns/"))
    assert Campaign.objects.count() == 2


def test_a_paste_is_put_right_by_thumb_and_by_keyboard(open_page):
    table = Table()
    page = open_page(client=table.control.client, width=360)
    page.goto("/import/")
    page.get_by_label("Or pasted text").fill(run_together(f"{INES} Bicycle clips."))
    press(page, "Preview")
    card = page.locator("#thing-1")

    for word in ("In", "Gloves", "Must"):
        page.get_by_label(f"Split before {word}", exact=True).click()
    last_gap = page.get_by_label("Split before “Mother")
    last_gap.press("Space")
    expect(card.locator(".particulars")).not_to_contain_text("still to be told apart")
    expect(last_gap).to_be_focused()

    page.get_by_text("Correct the lines").click()
    page.get_by_label("Role of “Bicycle clips.”").select_option(label="Kit")
    expect(card).to_contain_text("In order")

    page.get_by_label("Into").select_option(label=table.campaign.name)
    expect(card).to_contain_text(f"Joins {table.campaign.name}")
    press(page, "Import")
    page.wait_for_url(re.compile("/agents/"))
    agent = Character.objects.get(owner=table.control.user).agent
    assert (len(agent.aspects), len(agent.kit)) == (8, 3)
