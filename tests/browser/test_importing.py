import json
import re

import pytest
from playwright.sync_api import expect

from campaigns.core.models import Campaign
from tests.browser.steps import press
from tests.exchange.registry import exported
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
