"""What a machine can check of how pages look: axe, overflow, weight and the browser's Print."""

import gzip
import io

import pytest
from axe_playwright_python.sync_playwright import Axe
from pypdf import PdfReader

from tests.samples import ines, pdf_text

AGENT_PAGES = ["identity", "aspects", "skills", "stunts", "sheet", "history"]
OTHER_PAGES = ["/", "/agents/", "/about/", "/account/", "/account/log-in/", "/nowhere/"]


@pytest.mark.parametrize(("width", "scheme"), [(360, "light"), (1280, "dark")])
def test_every_page_passes_axe_and_fits_the_window(at_desk, width, scheme):
    awkward = ines(
        name="W" * 200,
        section=11,
        cover_section=8,
        skills={"Sleight-of-Hand": 8},
        stunts=["Feel the Burn", "Linguist", {"name": "M" * 200, "rule": "R" * 300}],
        condition={"stress": {"physical": 5}, "temporary_aspects": ["T" * 200]},
    )
    desk, page = at_desk("sheet", awkward, width=width, color_scheme=scheme)
    desk.change("fate", fate=0)
    link = desk.post("share").context["share_link"].removeprefix("http://testserver")

    for url in [*map(desk.url, AGENT_PAGES), link, *OTHER_PAGES]:
        page.goto(url)
        found = Axe().run(page)
        assert found.violations_count == 0, f"{url}\n{found.generate_report()}"
        assert page.evaluate("document.documentElement.scrollWidth") == width, url


def test_a_first_visit_is_light_and_asks_no_other_site(open_page, draft, live_server):
    page, responses = open_page(client=draft.client), []
    page.on("response", lambda response: responses.append(response))
    page.goto(draft.url("stunts"))

    assert all(response.url.startswith(live_server.url) for response in responses)
    bodies = [response.body() for response in responses if "/fonts/" not in response.url]
    assert len(bodies) > 10
    assert sum(len(gzip.compress(body)) for body in bodies) <= 60_000


def test_the_browsers_own_print_is_one_clean_page(at_desk):
    _, page = at_desk("sheet")
    pdf = page.pdf(format="A4")
    assert len(PdfReader(io.BytesIO(pdf)).pages) == 1
    assert "Gloves for every occasion" in pdf_text(pdf)
    assert "Download JSON" not in pdf_text(pdf)
