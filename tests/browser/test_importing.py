import json
import re

import pytest
from playwright.sync_api import expect

from campaigns.core.models import Campaign
from tests.browser.axe import assert_passes_axe
from tests.browser.steps import press
from tests.exchange.registry import exported
from tests.rules.stat_blocks.pastes import INES, run_together
from tests.table import Table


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


@pytest.mark.sweep
def test_a_preview_passes_axe_and_fits_a_phone(open_page):
    page = open_page(client=Table().control.client, width=360)
    page.goto("/import/")
    page.get_by_label("Or pasted text").fill(run_together(INES).replace("Ines", "W" * 150))
    press(page, "Preview")
    expect(page.get_by_label("Aspects to tell apart")).to_be_visible()
    assert_passes_axe(page, "preview")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
