import logging
from urllib.parse import urlsplit

import pytest
from django.test import Client

from swing.accounts.guests import new_guest
from swing.accounts.models import User
from swing.hosting.logs import DiscreetFormatter
from tests.desk import Desk, client_of
from tests.factories import PASSWORD
from tests.routes.table_of_routes import ROUTES
from tests.routes.test_routes import send, words_in
from tests.samples import ines
from tests.table import recruit

pytestmark = pytest.mark.django_db

PAGE, BOX = "/account/recovery-link/", "/account/recover/"


@pytest.fixture
def desk():
    """A lone guest's."""
    return Desk(new_guest(""), ines())


def link_of(client):
    return urlsplit(client.get(PAGE).context["link"].url).path


def test_a_guest_is_offered_it_on_commissioning_and_on_their_list(desk, draft):
    desk.post("commission")
    assert PAGE in desk.get("sheet").text
    assert PAGE not in desk.get("sheet").text
    assert PAGE in desk.client.get("/agents/").text

    draft.post("commission")
    assert PAGE not in draft.get("sheet").text + draft.client.get("/agents/").text


def test_it_lets_a_guest_in_from_any_browser_and_logs_none_out(desk, settings):
    settings.SWING_INVITATION_ONLY = True
    link = link_of(desk.client)
    for browser in (Client(), Client()):
        assert "Let me in" in browser.get(link).text
        assert browser.get(desk.url("sheet")).status_code == 404
        assert "Ines Calloway" in browser.post(link, follow=True).text
    assert desk.get("sheet").status_code == 200
    assert User.objects.count() == 1


@pytest.mark.parametrize(
    "typed",
    [
        "http://192.168.1.7:8000/account/recover/0K1M-2XRD-AAAA-BBBB-CCCC/",
        "Mine is <https://old.example/account/recover/0K1M-2XRD-AAAA-BBBB-CCCC/>, keep it",
        " ok1m 2xrd aaaa bbbb cccc\n",
        "0KlM–2XRD–AAAA–BBBB–CCCC",
    ],
)
def test_the_code_works_as_people_paste_or_type_it_at_a_new_address(desk, client, typed):
    User.objects.update(recovery_code="0K1M2XRDAAAABBBBCCCC")
    client.post(client.post(BOX, {"recovery": typed}).url)
    assert client.get(desk.url("sheet")).status_code == 200


@pytest.mark.parametrize(
    ("typed", "message"), [("0K1M-2XRD", "too short"), ("A" * 20, "Check it for a slip")]
)
def test_a_wrong_code_is_told_so_and_stays_in_its_box(desk, client, typed, message):
    page = client.post(BOX, {"recovery": typed}).text
    assert message in page
    assert f'value="{typed}"' in page
    assert client.post(f"{BOX}{typed}/").status_code == 404


def test_a_new_link_ends_the_old_one_and_whoever_used_it(desk, client):
    old = link_of(desk.client)
    client.post(old)

    desk.client.post(PAGE)

    assert client.get(desk.url("sheet")).status_code == 404
    assert client.post(old).status_code == 404
    assert Client().post(link_of(desk.client)).url == "/agents/"


def test_signing_up_ends_it(desk, client):
    link = link_of(desk.client)
    desk.client.post("/account/sign-up/", {"username": "Auntie", "password": PASSWORD})
    assert client.post(link).status_code == 404
    assert desk.client.get(PAGE).url == "/account/"


@pytest.mark.parametrize("is_guest", [True, False])
def test_what_the_browser_already_had_is_kept_too(desk, owner, is_guest):
    since = Desk(new_guest("Dave") if is_guest else owner, ines(name="Made since"))

    assert "Both are mine" in since.client.get(link_of(desk.client)).text
    listed = since.client.post(link_of(desk.client), follow=True)

    assert [line.name for line in listed.context["agents"]] == ["Made since", "Ines Calloway"]
    assert str(listed.context["user"]) == ("Dave" if is_guest else owner.name)


def test_it_does_not_join_two_players_of_one_table(table):
    ann, dave = (table.seat(new_guest(name), recruit(f"{name}’s")) for name in ("Ann", "Dave"))
    for opener in (dave, table.control):
        assert "Control can join them" in opener.client.post(link_of(ann.client)).text
    assert dave.get("agents:identity", dave.agent_id).status_code == 200
    assert dave.get("agents:identity", ann.agent_id).status_code == 403
    assert ann.get("agents:identity", ann.agent_id).status_code == 200


def test_a_guest_who_joined_again_gets_their_first_seat_back(table):
    first, again = table.seat(new_guest("Dave"), recruit("Dave’s")), table.seat(new_guest("Dave"))
    again.client.post(link_of(first.client))
    assert again.get("agents:identity", first.agent_id).status_code == 200
    assert table.campaign.seats.filter(user__name="Dave").count() == 1


@pytest.mark.slow
def test_no_other_page_or_file_has_the_code(world):
    owner = world.table.owner
    User.objects.filter(id=owner.user.id).update(is_guest=True, recovery_code="ZZZZ" * 5)
    assert "ZZZZ-ZZZZ" in client_of(User.objects.get(id=owner.user.id)).get(PAGE).text
    for route in ROUTES:
        for role in ("owner", "control"):
            if route.data is None and route.name != "accounts:recovery_link":
                words = words_in(send(world, role, route)[0])
                assert "ZZZZZZZZ" not in words.replace("-", ""), route


def test_the_log_leaves_it_out(desk):
    link = link_of(desk.client)
    line = DiscreetFormatter().format(logging.makeLogRecord({"msg": f"Forbidden: {link}"}))
    assert line.endswith("/account/recover/[token]/")


def test_a_404_names_the_ways_back_in(table, client):
    page = client.get(table.url("front"))
    assert page.status_code == 404
    for way in (
        BOX,
        "return link",
        "/account/log-in/?next=%2Fcampaigns",
    ):
        assert way in page.text
