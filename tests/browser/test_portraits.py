import pytest
from playwright.sync_api import expect

from tests.browser.axe import assert_passes_axe
from tests.browser.steps import go, press
from tests.pictures.samples import snapshot

pytestmark = pytest.mark.slow


def choose(page, file, content):
    """From the disk, since Playwright takes seconds to hand over a large buffer."""
    file.write_bytes(content)
    with page.expect_file_chooser() as chooser:
        page.get_by_text("Add a portrait").click()
    chooser.value.set_files(file)


def test_a_chosen_picture_is_sent_at_once_and_loses_no_typing(at_desk, tmp_path):
    desk, page = at_desk("identity", width=360)
    photo = page.get_by_alt_text("Portrait of Ines Calloway")

    choose(page, tmp_path / "huge.jpg", b"x" * 42_000_000)
    expect(page.get_by_text("larger than the limit of 40 MB")).to_be_visible()

    page.get_by_label("Languages").fill("Tagalog")
    choose(page, tmp_path / "me.jpg", snapshot().read())
    expect(photo).to_be_in_viewport()
    assert desk.agent.languages == "Tagalog"
    assert_passes_axe(page)

    press(page, "Remove the portrait")
    expect(photo).to_be_hidden()
    press(page, "Undo")
    expect(photo).to_be_visible()

    go(page, "Sheet")
    expect(page.locator(".letterhead img")).to_have_js_property("naturalWidth", 360)
    assert_passes_axe(page)
