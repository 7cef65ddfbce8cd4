import pytest
from playwright.sync_api import expect

from campaigns.files.models import File
from tests.notebooks import url, zipped
from tests.pictures.samples import snapshot
from tests.table import Table

pytestmark = pytest.mark.slow


def test_a_vault_is_sent_once_sorted_and_then_imports_by_itself(open_page):
    table = Table()
    page = open_page(client=table.control.client, width=360)
    page.goto(url(table.control, "notebook"))
    vault = zipped({"Haunts/Casa Azul.md": "![[door.png]]", "door.png": snapshot().read()})

    def send(content):
        chosen = {"name": "vault.zip", "mimeType": "application/zip", "buffer": content}
        page.get_by_label("A zipped vault").set_input_files(chosen)
        page.get_by_role("button", name="Preview").click()

    send(vault[:-30])
    expect(page.locator("#refusal")).to_contain_text("damaged", timeout=20_000)
    send(vault)
    page.get_by_label("Haunts").select_option("place")
    expect(page.locator("#notebook-tally")).to_contain_text("1 place")

    page.get_by_role("button", name="Import 1 file").click()
    page.wait_for_url("**/files/")
    file = File.objects.get()
    assert (file.kind, bool(file.picture)) == ("place", True)
