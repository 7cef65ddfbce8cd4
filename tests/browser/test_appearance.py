"""What a machine can check of how pages look: axe, overflow, weight and the browser's Print."""

import gzip
import io
from itertools import count

import pytest
from pypdf import PdfReader

from campaigns.exchange.demo import play_demo
from campaigns.missions.models import Clue
from tests.browser.axe import assert_passes_axe
from tests.desk import client_of
from tests.pictures.samples import snapshot
from tests.samples import ines, pdf_text

VISITS = count()
AGENT_PAGES = ["identity", "aspects", "skills", "stunts", "kit", "sheet", "history"]
OTHER_PAGES = ["/", "/agents/", "/about/", "/account/", "/account/log-in/", "/nowhere/"]
OTHER_PAGES += ["/account/tokens/", "/api/v1/docs", "/import/"]
REFERENCE_PAGES = ["/rules/", "/rules/?q=chase"]
CAMPAIGN_PAGES = [
    *("", "missions/", "sessions/", "sessions/log/", "journal/"),
    *("seats/", "house-rules/", "search/?q=van"),
]


def assert_accessible(page, url):
    """On a phone in one colour scheme, and on a desk in the other. Pages take turns at which."""
    page.add_init_script("document.oninput = ({target}) => (window.touched = target.outerHTML)")
    page.goto(url)
    assert page.evaluate("window.touched") is None, f"{url} took an untouched field for changed"
    schemes = ("light", "dark") if next(VISITS) % 2 else ("dark", "light")
    for width, scheme in zip((360, 1280), schemes, strict=True):
        page.set_viewport_size({"width": width, "height": 800})
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        assert_passes_axe(page, f"{width} {scheme}")
        assert page.evaluate("document.documentElement.scrollWidth") == width, url


@pytest.mark.sweep
def test_every_page_passes_axe_and_fits_the_window(at_desk):
    awkward = ines(
        name="W" * 200,
        section=11,
        cover_section=8,
        skills={"Sleight-of-Hand": 8},
        stunts=["Feel the Burn", "Linguist", {"name": "M" * 200, "rule": "R" * 300}],
        kit=[{"item": "Sports Car", "name": "C" * 200, "advances": ["Offensive Weapons"]}],
        condition={"stress": {"physical": 5}, "temporary_aspects": ["T" * 200]},
    )
    desk, page = at_desk("sheet", awkward)
    desk.change("fate", fate=0)
    desk.client.post("/account/tokens/", {"name": "K" * 200})
    link = desk.post("share").context["share_link"].removeprefix("http://testserver")
    workshop = desk.url("workshop", "sports-car-1")

    for url in [*map(desk.url, AGENT_PAGES), workshop, link, *OTHER_PAGES, *REFERENCE_PAGES]:
        assert_accessible(page, url)


@pytest.mark.sweep
def test_every_campaign_page_passes_axe_and_fits_the_window(open_page, owner):
    campaign = play_demo(owner)
    home, mission = campaign.get_absolute_url(), campaign.missions.get(status="running")
    board, clue = f"{home}missions/{mission.id}/", Clue.objects.filter(act__mission=mission)[0]
    agent, session = campaign.postings.first().character, campaign.sessions.get(number=3)
    urls = [home + page for page in CAMPAIGN_PAGES]
    urls += [board, f"{board}plan/?edit={clue.id}", f"{board}handouts/", f"{board}gadgets/"]
    urls += ["/campaigns/", "/account/delete/", f"{home}export/"]
    urls += [f"{home}team/?manage={agent.id}", f"{home}sessions/{session.id}/"]
    page = open_page(client=client_of(owner))

    for url in [*urls, f"{agent.get_absolute_url()}advancement/"]:
        assert_accessible(page, url)
    page.goto(board)
    page.get_by_role("button", name="View as player").click()
    page.get_by_text("Case file").wait_for()
    assert_accessible(page, board)


@pytest.mark.sweep
def test_the_oppositions_pages_pass_axe_and_fit_the_window(open_page, owner):
    campaign = play_demo(owner)
    home, war = campaign.get_absolute_url(), campaign.wars.get()
    enemy, alliance = war.second_id, campaign.organisations.get(is_alliance=True).id
    people = [campaign.opponents.filter(kind=kind)[0].id for kind in ("villain", "goons", "trap")]
    pages = ["opposition/", "opponents/", "map/", f"wars/{war.id}/?side=0&turn=attack"]
    pages += [f"organisations/{enemy}/{step}" for step in ("", "identity/", "skills/", "holdings/")]
    pages += [f"organisations/{alliance}/", *(f"opponents/{id_}/" for id_ in people)]
    pages += [f"missions/{campaign.missions.get(status='running').id}/opposition/"]
    page = open_page(client=client_of(owner))

    for path in pages:
        assert_accessible(page, home + path)


def test_a_first_visit_is_light_and_asks_no_other_site(open_page, draft, live_server):
    page, responses = open_page(client=draft.client), []
    page.on("response", lambda response: responses.append(response))
    page.goto(draft.url("stunts"))

    assert all(response.url.startswith(live_server.url) for response in responses)
    bodies = [response.body() for response in responses if "/fonts/" not in response.url]
    assert len(bodies) > 10
    assert sum(len(gzip.compress(body)) for body in bodies) <= 60_000


def test_the_browsers_own_print_is_one_clean_page(at_desk):
    desk, page = at_desk("sheet")
    desk.change("set_portrait", portrait=snapshot())
    page.reload()
    pdf = page.pdf(format="A4")
    assert len(PdfReader(io.BytesIO(pdf)).pages) == 1
    assert "Gloves for every occasion" in pdf_text(pdf)
    assert "Download JSON" not in pdf_text(pdf)
