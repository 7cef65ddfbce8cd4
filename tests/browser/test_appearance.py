"""What a page weighs, and how the browser's own Print draws it."""

import gzip
import io

import pytest
from pypdf import PdfReader

from tests.pictures.samples import snapshot
from tests.samples import pdf_text
from tests.table import Table

PARTS_OF_A_PAGE = ("document", "stylesheet", "script", "image")


@pytest.mark.parametrize("route", ["agents:stunts", "front"])
def test_a_first_visit_is_light_and_asks_no_other_site(open_page, site, route):
    table = Table()
    page, responses = open_page(client=table.owner.client), []
    page.on("response", lambda response: responses.append(response))
    page.goto(table.url(route, *[table.owner.agent_id] if ":" in route else []))

    assert all(response.url.startswith(site.url) for response in responses)
    loaded = [each for each in responses if each.request.resource_type in PARTS_OF_A_PAGE]
    assert len(loaded) > 10
    assert sum(len(gzip.compress(each.body())) for each in loaded) <= 70_000


def test_the_browsers_own_print_is_one_clean_page(at_desk):
    desk, page = at_desk("sheet")
    desk.change("set_portrait", portrait=snapshot())
    page.reload()
    pdf = page.pdf(format="A4")
    assert len(PdfReader(io.BytesIO(pdf)).pages) == 1
    assert "Gloves for every occasion" in pdf_text(pdf)
    assert "Download JSON" not in pdf_text(pdf)
