from playwright.sync_api import expect


def test_from_a_sheet_to_an_entry_to_a_search_by_keyboard(at_desk):
    _, page = at_desk("sheet")
    name = page.get_by_role("button", name="About Burglary")
    entry = page.get_by_role("dialog", name="Burglary")

    name.press("Enter")
    expect(entry).to_contain_text("Case a building")
    page.keyboard.press("Escape")
    expect(entry).to_be_hidden()
    expect(name).to_be_focused()

    name.press("Enter")
    entry.get_by_role("link", name="Open in the rules").press("Enter")
    box = page.get_by_label("Look something up")
    box.press_sequentially("fall")
    expect(page.get_by_role("cell", name="100 ft")).to_be_visible()
    expect(page.get_by_role("status")).to_contain_text("results for “fall”")
    expect(box).to_be_focused()
    assert page.url.endswith("/rules/?q=fall")


def test_an_entry_opens_and_closes_without_scripts(at_desk):
    _, page = at_desk("sheet", java_script_enabled=False)
    entry = page.get_by_role("dialog", name="Burglary")
    page.get_by_role("button", name="About Burglary").click()
    expect(entry).to_contain_text("Case a building")
    entry.get_by_role("button", name="Close").click()
    expect(entry).to_be_hidden()


def test_a_double_click_leaves_the_entry_open_and_a_click_outside_closes_it(at_desk):
    _, page = at_desk("sheet")
    entry = page.get_by_role("dialog", name="Burglary")
    page.get_by_role("button", name="About Burglary").click()
    expect(entry).to_be_visible()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    expect(entry).to_be_visible()

    page.mouse.click(5, 5)
    expect(entry).to_be_hidden()
