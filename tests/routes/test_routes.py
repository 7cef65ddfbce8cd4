"""Every route, as each kind of person. A route that is missing from the table fails."""

import re
from copy import deepcopy
from unittest.mock import patch

import pytest
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver

from campaigns.core.models import Seat
from swing.journal.models import Entry
from tests.desk import post_as_htmx, refusal
from tests.factories import UserFactory
from tests.printing.reading import sides_of
from tests.routes.occasions import form_that_succeeds
from tests.routes.table_of_routes import EVERYONE, ROUTES, SEATED
from tests.routes.world import ADDRESS, CONTROLS, OWNERS, VENUE
from tests.samples import files_in, pdf_text

# Pages where Section 11 is simply one of the choices.
LISTS_THE_SECTIONS = ("home",)
# Who may send a route's form, and yet is refused by a rule of the game, with its words.
REFUSED = {("options:buy_flourish", "teammate"): "not yours"}
PARTS_OF_PAGES = (":rings", ":names", ":glimpse")
PLAYERS_PAGES = [
    route
    for route in ROUTES
    if route.is_a_page and route.allowed == SEATED and not route.name.endswith(PARTS_OF_PAGES)
]
VIEWING_BANNER = re.compile(r"You are seeing what the players see.*?</form>", re.DOTALL)
# These offer a player an agent, or to leave, which Control is not offered while looking.
OFFERS_A_PLAYER_MORE = tuple(f"campaigns:{n}" for n in ("front", "team", "seats", "my_agent"))


def route_names(patterns, prefix=""):
    for pattern in patterns:
        if isinstance(pattern, URLResolver):
            inner = f"{pattern.namespace}:" if pattern.namespace else prefix
            yield from route_names(pattern.url_patterns, inner)
        else:
            yield prefix + pattern.name


def words_in(response):
    kind = response["Content-Type"]
    if kind == "application/pdf":
        return pdf_text(response.content)
    if kind == "application/zip":
        return " ".join(files_in(response).values())
    return "" if kind == "image/jpeg" else response.getvalue().decode()


def why_refused(response):
    context = response.context or {}
    return context["notice"] if "notice" in context else words_in(response)


def is_api(route):
    return route.name.startswith("api:")


def send(world, role, route, data=None):
    """Gives the response and whether anything was written, and leaves the world as it was."""
    url = route.url(world)
    with transaction.atomic():
        filled = data or form_that_succeeds(world, route, role)
        client, entries = Client(), Entry.objects.count()
        if is_api(route):
            client = world.person(role).program.client
        else:
            client.cookies = deepcopy(world.person(role).client.cookies)
        if route.data is None:
            response = client.get(url)
        elif is_api(route):
            response = client.post(url, filled, "application/json")
        else:
            response = post_as_htmx(client, url, filled)
        wrote = Entry.objects.count() != entries
        transaction.set_rollback(True)
    return response, wrote


def test_the_table_has_every_route():
    assert set(route_names(get_resolver().url_patterns)) == {route.name for route in ROUTES}


def slow_if_it_posts(route):
    return pytest.param(route, marks=[] if route.data is None else [pytest.mark.slow])


@pytest.mark.parametrize("route", list(map(slow_if_it_posts, ROUTES)), ids=str)
def test_each_role_gets_what_it_may_and_no_secret(world, route):
    tokens = [world.ids.invitation, world.ids.return_token, world.ids.display]
    for role in sorted(EVERYONE):
        response, wrote = send(world, role, route)
        words = words_in(response)

        if (route.name, role) in REFUSED:
            assert REFUSED[route.name, role] in refusal(response)
        elif role in route.allowed:
            assert response.status_code in (200, 302), (role, why_refused(response))
        elif role == "stranger" and is_api(route):
            assert response.status_code == 401
        else:
            assert response.status_code in ((403, 404) if role in SEATED else (404,)), role
            assert not wrote, role
        if role != "control":
            assert CONTROLS not in words, role
            is_by_token = route.ids[:1] in (("invitation",), ("return_token",), ("display",))
            assert is_by_token or not any(token in words for token in tokens)
        if role != "control" and route.ids[:1] != ("debrief",):
            assert world.ids.debrief not in words, role
        if role != "owner":
            assert ADDRESS not in words, role
            assert world.ids.feed not in words, role
        assert route.ids[:1] == ("mail",) or world.ids.mail not in words, role
        if role not in SEATED and route.name != "campaigns:feed":
            assert VENUE not in words, role
        if route.name.endswith((":shared_debrief", ":feed")) and role == "control":
            assert not any(marker in words for marker in (CONTROLS, OWNERS))
        if route.name.endswith("display"):
            assert not any(marker in words for marker in (CONTROLS, OWNERS)), role
        if role not in ("control", "owner"):
            assert OWNERS not in words, role
            assert route.name in LISTS_THE_SECTIONS or "Internal Affairs" not in words, role
            assert route.name in LISTS_THE_SECTIONS or "Section 11" not in words, role


def test_the_markers_are_really_there_for_those_who_may_see_them(world):
    control, owner = world.table.control, world.table.owner
    for page in (control.get("search", q="zz"), control.get("pack")):
        assert CONTROLS in words_in(page)
        assert OWNERS in words_in(page)
    assert "Internal Affairs" in owner.get("team").text
    campaign = world.ids.campaign
    assert CONTROLS in control.program.get("get_mission", campaign, world.ids.mission).text
    for route in ("get_team", "list_rolls"):
        assert OWNERS in owner.program.get(route, campaign).text


def test_no_letter_or_text_for_a_chat_has_a_secret(world):
    control, ids = world.table.control, world.ids
    chat = control.get("session", ids.session).context["sending"]["text"]
    with patch("swing.hosting.mail.send_later") as send_later:
        control.do("mail_debrief", ids.session)
    (letter,) = send_later.call_args.args[0].values()

    for words in (chat, f"{letter.subject} {letter.body}", letter.alternatives[0].content):
        assert "the cellar" in words
        assert not any(marker in words for marker in (CONTROLS, OWNERS, VENUE, ids.feed))


def test_what_control_prints_for_the_players_has_no_secret(world):
    control, ids = world.table.control, world.ids
    sides = sides_of(control.get("pack").content)
    papers = [
        " ".join(side for side in sides if "EYES ONLY" not in side),
        words_in(control.get("briefing_pdf", ids.mission)),
        words_in(control.get("exchange:story_pdf", ids.campaign)),
        words_in(control.get("exchange:story_markdown", ids.campaign)),
    ]

    assert "A passport for Rosa Lind" in papers[0]
    assert all("It rained." in story and "A nun" in story for story in papers[2:])
    for words in papers:
        assert "the cellar" in words
        assert CONTROLS not in words
        assert OWNERS not in words


@pytest.mark.slow
@pytest.mark.parametrize("route", [route for route in ROUTES if route.data], ids=str)
def test_no_field_can_cause_a_server_error(world, route):
    role = "control" if "control" in route.allowed else "owner"
    for nonsense in ("\0:1", "9" * 30, "x:" + "9" * 30):
        response, _ = send(world, role, route, dict.fromkeys(route.data, nonsense))
        assert response.status_code in (200, 422)


def main_text(page):
    """Without the banner that tells Control how they are looking."""
    assert page.status_code == 200
    main = page.text.partition("<main")[2].partition("</main>")[0].partition(">")[2]
    return re.sub(r"<[^>]*>", " ", re.sub(VIEWING_BANNER, "", main)).split()


@pytest.mark.parametrize("route", PLAYERS_PAGES, ids=str)
def test_viewing_as_a_player_shows_exactly_what_a_player_sees(world, route):
    """The same person looks twice, since a page may name whoever is looking."""
    table, url = world.table, route.url(world)
    person = table.seat(UserFactory())
    as_player = main_text(person.client.get(url, follow=True))

    Seat.objects.filter(id=person.seat_id).update(is_control=True)
    person.do("view_as_player", on=1)
    as_control = main_text(person.client.get(url, follow=True))

    assert len(as_control) > 10
    if route.name in OFFERS_A_PLAYER_MORE:
        assert set(as_control) <= set(as_player)
    else:
        assert as_control == as_player


def test_unmasking_shows_the_team_section_11(world):
    world.table.control.do("unmask", world.ids.agent, on=1)
    assert "Internal Affairs" in world.table.teammate.get("team").text


def test_a_post_needs_its_forms_token(world):
    strict = Client(enforce_csrf_checks=True)
    strict.force_login(world.table.control.user)
    assert strict.post(world.table.url("clear_stress")).status_code == 403


def test_pages_allow_nothing_inline_or_from_other_sites(world, client):
    policy = client.get("/")["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy
