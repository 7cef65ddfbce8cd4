"""What a page weighs, and how the browser's own Print draws it."""

import gzip
import io

from pypdf import PdfReader

from tests.pictures.samples import snapshot
from tests.samples import pdf_text


def test_a_first_visit_is_light_and_asks_no_other_site(open_page, draft, site):
    page, responses = open_page(client=draft.client), []
    page.on("response", lambda response: responses.append(response))
    page.goto(draft.url("stunts"))

    assert all(response.url.startswith(site.url) for response in responses)
    bodies = [response.body() for response in responses if "/fonts/" not in response.url]
    assert len(bodies) > 10
    assert sum(len(gzip.compress(body)) for body in bodies) <= 70_000


def test_the_browsers_own_print_is_one_clean_page(at_desk):
    desk, page = at_desk("sheet")
    desk.change("set_portrait", portrait=snapshot())
    page.reload()
    pdf = page.pdf(format="A4")
    assert len(PdfReader(io.BytesIO(pdf)).pages) == 1
    assert "Gloves for every occasion" in pdf_text(pdf)
    assert "Download JSON" not in pdf_text(pdf)
