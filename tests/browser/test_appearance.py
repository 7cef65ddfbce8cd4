"""What a machine can check of how pages look: axe, overflow, weight and the browser's Print."""

import gzip
import io

import pytest
from axe_playwright_python.sync_playwright import Axe
from pypdf import PdfReader

from campaigns.exchange.demo import play_demo
from campaigns.missions.models import Clue
from tests.desk import client_of
from tests.samples import ines, pdf_text

AGENT_PAGES = ["identity", "aspects", "skills", "stunts", "sheet", "history"]
OTHER_PAGES = ["/", "/agents/", "/about/", "/account/", "/account/log-in/", "/nowhere/"]
CAMPAIGN_PAGES = [
    *("", "missions/", "sessions/", "sessions/log/", "journal/"),
    *("seats/", "house-rules/", "search/?q=van"),
]


def assert_accessible(page, url, width):
    page.goto(url)
    found = Axe().run(page)
    assert found.violations_count == 0, f"{url}\n{found.generate_report()}"
    assert page.evaluate("document.documentElement.scrollWidth") == width, url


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
        assert_accessible(page, url, width)


@pytest.mark.parametrize(("width", "scheme"), [(360, "dark"), (1280, "light")])
def test_every_campaign_page_passes_axe_and_fits_the_window(open_page, owner, width, scheme):
    campaign = play_demo(owner)
    home, mission = campaign.get_absolute_url(), campaign.missions.get(status="running")
    board, clue = f"{home}missions/{mission.id}/", Clue.objects.filter(act__mission=mission)[0]
    agent, session = campaign.postings.first().character, campaign.sessions.get(number=3)
    urls = [home + page for page in CAMPAIGN_PAGES]
    urls += [board, f"{board}plan/?edit={clue.id}", f"{board}handouts/", "/campaigns/"]
    urls += [f"{home}team/?manage={agent.id}", f"{home}sessions/{session.id}/"]
    page = open_page(width, client_of(owner), color_scheme=scheme)

    for url in [*urls, f"{agent.get_absolute_url()}advancement/"]:
        assert_accessible(page, url, width)
    page.goto(board)
    page.get_by_role("button", name="View as player").click()
    page.get_by_text("Case file").wait_for()
    assert_accessible(page, board, width)


@pytest.mark.parametrize(("width", "scheme"), [(360, "light"), (1280, "dark")])
def test_the_oppositions_pages_pass_axe_and_fit_the_window(open_page, owner, width, scheme):
    campaign = play_demo(owner)
    home, war = campaign.get_absolute_url(), campaign.wars.get()
    enemy, alliance = war.second_id, campaign.organisations.get(is_alliance=True).id
    people = [campaign.opponents.filter(kind=kind)[0].id for kind in ("villain", "goons", "trap")]
    pages = ["opposition/", "opponents/", "map/", f"wars/{war.id}/?side=0&turn=attack"]
    pages += [f"organisations/{enemy}/{step}" for step in ("", "identity/", "skills/", "holdings/")]
    pages += [f"organisations/{alliance}/", *(f"opponents/{id_}/" for id_ in people)]
    pages += [f"missions/{campaign.missions.get(status='running').id}/opposition/"]
    page = open_page(width, client_of(owner), color_scheme=scheme)

    for path in pages:
        assert_accessible(page, home + path, width)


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
