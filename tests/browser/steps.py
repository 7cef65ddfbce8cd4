from uuid import uuid4

from tests.hosting.servers import eventually


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def go(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def open_live(page, address):
    """It waits for the redraw with which every stream begins."""
    with page.expect_request_finished(lambda request: "swing-redraw" in request.headers):
        page.goto(address)
    return page


def ring(page, table):
    """Makes a change elsewhere, and waits until the page shows it."""
    name = f"Operation {uuid4().hex[:6]}"
    table.control.do("rename", name=name)
    eventually(lambda: name in page.content())
