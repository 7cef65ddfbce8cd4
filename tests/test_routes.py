"""Every route, as each kind of person. A route that is missing from the table fails."""

from urllib.parse import urlsplit

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import URLResolver, get_resolver, reverse

from characters.models import Character
from tests.desk import Desk, client_of
from tests.samples import ines, pdf_text

SECRET = "MARKERSECRET"

OWNER_READS = ["sheet", "pdf", "json", "identity", "aspects", "skills", "stunts", "history"]
OWNER_WRITES = {
    "identity": {"name": "Changed"},
    "aspects": {"past": "Changed"},
    "skills": {"skill": "drive:0"},
    "stunts": {"stunt": "lock-master:1"},
    "drop_stunt": {"stunt": "lock-master-1"},
    "invent_stunt": {"name": "Back Stairs", "rule": ines().stunts[-1].rule},
    "stunt_details": {"choice-virtuoso-1": "Changed"},
    "eric": {},
    "commission": {},
    "return_to_draft": {},
    "undo": {"entry": 2},
    "redo": {"entry": 2},
    "stress": {"stress": "physical:1"},
    "clear_stress": {},
    "fate": {"fate": 1},
    "refresh_fate": {},
    "swing_dice": {"dice": 1},
    "consequences": {"minor": "Changed"},
    "add_aspect": {"text": "Changed"},
    "remove_aspect": {"aspect": "gone"},
    "notes": {"notes": "Changed"},
    "share": {},
    "revoke": {},
    "duplicate": {},
    "delete": {},
    "restore": {},
}
BY_LINK = ["shared:sheet", "shared:pdf"]
OPEN_TO_ALL = {
    "home": [],
    "about": [],
    "health": [],
    "agents:list": [],
    "agents:start": [],
    "agents:start_by_eric": [],
    "agents:blank_sheet": [],
    "accounts:account": [],
    "accounts:sign_up": [],
    "accounts:log_in": [],
    "accounts:log_out": [],
    "accounts:password": [],
    "accounts:reset": [],
    "accounts:reset_sent": [],
    "accounts:finish_reset": ["nobody", "token"],
}


def route_names(patterns, prefix=""):
    for pattern in patterns:
        if isinstance(pattern, URLResolver):
            inner = f"{pattern.namespace}:" if pattern.namespace else prefix
            yield from route_names(pattern.url_patterns, inner)
        else:
            yield prefix + pattern.name


def words_in(response):
    is_pdf = response["Content-Type"] == "application/pdf"
    return pdf_text(response.content) if is_pdf else response.text


@pytest.fixture
def mole(owner):
    desk = Desk(owner, ines(section=11, cover_section=4))
    desk.change("notes", notes=SECRET)
    desk.link = urlsplit(desk.post("share").context["share_link"]).path
    return desk


@pytest.fixture
def others(outsider):
    return [client_of(outsider), Client()]


def test_the_table_has_every_route():
    for_owner = {f"agents:{route}" for route in [*OWNER_READS, *OWNER_WRITES]}
    assert set(route_names(get_resolver().url_patterns)) == {*for_owner, *BY_LINK, *OPEN_TO_ALL}


@pytest.mark.parametrize("route", OWNER_READS)
def test_only_the_owner_reads(mole, others, route):
    assert [other.get(mole.url(route)).status_code for other in others] == [404, 404]
    assert "Ines Calloway" in words_in(mole.get(route))


@pytest.mark.parametrize(("route", "data"), OWNER_WRITES.items())
def test_only_the_owner_writes(mole, others, route, data):
    before = list(Character.objects.values())
    assert [other.post(mole.url(route), data).status_code for other in others] == [404, 404]
    assert mole.client.get(mole.url(route), data).status_code in (200, 405)
    assert list(Character.objects.values()) == before
    assert mole.submit(route, **data).status_code == 302


@pytest.mark.parametrize("route", [*BY_LINK, *OPEN_TO_ALL])
def test_no_open_route_gives_a_secret_away(mole, others, route):
    url = reverse(route, args=OPEN_TO_ALL.get(route, [mole.link.split("/")[2]]))
    for other in others:
        response = other.get(url)
        assert response.status_code in (200, 302, 405)
        assert SECRET not in words_in(response)


def test_a_post_needs_its_forms_token(mole, owner):
    strict = Client(enforce_csrf_checks=True)
    strict.force_login(owner)
    assert strict.post(mole.url("fate"), {"fate": 1}).status_code == 403


def test_pages_allow_nothing_inline_or_from_other_sites(client, db):
    assert "default-src 'self'" in client.get("/")["Content-Security-Policy"]
    assert "unsafe" not in client.get("/")["Content-Security-Policy"]


def test_query_counts_stay_level_as_the_data_grows_tenfold(owner, draft):
    urls = ["/", "/agents/", *(draft.url(route) for route in OWNER_READS)]

    def counts_with_more(agents):
        for number in range(agents):
            Desk(owner, ines())
            draft.change("identity", player=f"Player {agents} {number}")
        counts = []
        for url in urls:
            with CaptureQueriesContext(connection) as queries:
                draft.client.get(url)
            counts.append(len(queries))
        return counts

    assert counts_with_more(3) == counts_with_more(27)
