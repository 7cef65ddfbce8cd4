"""A guest's ways back to their seat and their agents."""

from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit

import pytest
from django.test import Client
from django.utils import timezone

from campaigns.core.actions import founding, posting, seating
from campaigns.core.models import Seat
from campaigns.core.viewer import Viewer
from characters.actions.roster import recruit as recruit_alone
from characters.models import Character
from swing.accounts.guests import new_guest
from swing.journal.models import Entry
from tests.campaigns.test_missions import picture
from tests.desk import refusal
from tests.factories import PASSWORD
from tests.samples import ines
from tests.table import recruit


@pytest.fixture
def guest(table):
    return table.seat(new_guest("Sam"), recruit("Sam’s spy"))


def return_link(table, guest):
    table.control.do("return_link", guest.seat_id)
    seats = table.control.get("seats").context["seats"]
    return next(urlsplit(seat["link"].url).path for seat in seats if seat.get("link"))


def log_in(client, person):
    login = {"username": person.user.username, "password": PASSWORD}
    return client.post("/account/log-in/", login, follow=True)


def lost(table):
    return [each["name"] for each in table.control.get("seats").context["lost_agents"]]


def test_a_return_link_hands_over_one_seat_once_and_nothing_else(table, guest, client):
    private = recruit_alone(guest.user, ines())
    link = return_link(table, guest)
    assert client.get(link).status_code == 200

    client.post(link)

    assert client.get(table.url("agents:identity", guest.agent_id)).status_code == 200
    assert client.get(private.get_absolute_url()).status_code == 404
    assert guest.get("front").status_code == 404
    assert Client().post(link).status_code == 404


def test_a_return_link_expires_and_is_not_for_accounts_or_control(table, guest):
    assert "logging in" in refusal(table.control.post("return_link", table.owner.seat_id))
    link = return_link(table, guest)
    assert "leave it unused" in table.control.client.post(link).text
    Seat.objects.update(return_expires_at=timezone.now() - timedelta(seconds=1))
    assert Client().post(link).status_code == 404


def test_a_guests_seat_follows_them_into_their_account(table, guest):
    login = {"username": table.outsider.user.username, "password": PASSWORD}
    guest.client.post("/account/log-in/", login)
    assert table.outsider.get("agents:identity", guest.agent_id).status_code == 200


def test_a_return_link_is_refused_to_someone_who_has_another_seat(table, guest):
    link, dave = return_link(table, guest), table.teammate

    for page in (dave.client.get(link), dave.client.post(link)):
        assert "you have a seat here already" in page.text
        assert "Take my seat" not in page.text

    assert dave.get("agents:identity", guest.agent_id).status_code == 403
    assert guest.get("agents:identity", guest.agent_id).status_code == 200
    assert Client().post(link).url == table.url("front")


def test_logging_in_on_a_teammates_browser_takes_nothing_and_gives_it_back(table, guest):
    private = recruit_alone(guest.user, ines())

    assert "nothing has moved" in log_in(guest.client, table.teammate).text

    assert guest.get("front").context["user"] == table.teammate.user
    assert guest.get("agents:identity", guest.agent_id).status_code == 403
    assert guest.client.get(private.get_absolute_url()).status_code == 404
    guest.client.post("/account/log-out/")
    assert guest.get("agents:identity", guest.agent_id).status_code == 200
    assert guest.client.get(private.get_absolute_url()).status_code == 200


def test_logging_in_drops_a_second_seat_that_has_no_agent(table):
    again = table.seat(new_guest("Ines, on her phone"))
    log_in(again.client, table.owner)
    assert table.campaign.seats.count() == 3
    assert again.get("agents:identity", table.owner.agent_id).status_code == 200


def test_control_is_offered_to_join_the_seats_of_a_guest_who_joined_again(table, guest):
    guest.do("agents:fate", guest.agent_id, fate=2)
    again = table.seat(new_guest(" SAM"))
    assert f"?remove={guest.seat_id}" in table.control.get("seats").text.partition("same name")[2]
    asking = table.control.get("seats", remove=guest.seat_id).text
    assert f'<option value="{again.seat_id}" selected>' in asking

    table.control.do("join_seats", guest.seat_id, seat=again.seat_id)

    assert again.get("agents:identity", guest.agent_id).status_code == 200
    assert Entry.objects.get(kind="fate.set").actor == again.user
    assert guest.get("front").status_code == 404
    assert "same name" not in table.control.get("seats").text


def test_only_a_guests_seat_is_joined_and_only_to_another(table, guest):
    joining = table.control.post
    assert "has an account" in refusal(
        joining("join_seats", table.owner.seat_id, seat=guest.seat_id)
    )
    assert "other seat" in refusal(joining("join_seats", guest.seat_id, seat=guest.seat_id))
    assert "Player is missing" in refusal(joining("join_seats", guest.seat_id, seat=""))


@pytest.mark.parametrize("how", ["unseat", "withdraw"])
def test_an_agent_sent_home_to_a_guest_can_be_brought_back_and_nobody_loses_it(table, guest, how):
    guest.do("agents:set_portrait", guest.agent_id, portrait=picture((8, 10)))
    guest.do("agents:share", guest.agent_id)
    table.play_sessions(1)
    sheet, again = guest.agent, table.seat(new_guest("Sam"))
    table.control.do(how, guest.seat_id if how == "unseat" else guest.agent_id)
    assert lost(table) == ["Sam’s spy"]

    table.control.do("bring_back", guest.agent_id, seat=again.seat_id)

    back = Character.objects.get(id=guest.agent_id)
    assert (back.owner, back.agent, back.share_token) == (again.user, sheet, None)
    assert again.get("agents:identity", guest.agent_id).status_code == 200
    assert table.control.get("front").context["decisions"] == []
    copy = guest.user.characters.get()
    assert (copy.agent, copy.portraits.count()) == (sheet, 1)
    assert lost(table) == []


@pytest.mark.parametrize("how", ["unseat", "withdraw"])
def test_a_guest_who_chose_to_go_is_left_their_agent(table, guest, how):
    guest.do(how, guest.seat_id if how == "unseat" else guest.agent_id)
    assert lost(table) == []
    taking = table.control.post("bring_back", guest.agent_id, seat=table.control.seat_id)
    assert "no longer waiting" in refusal(taking)


def test_an_agent_is_not_brought_back_once_its_guest_has_touched_it(table, guest):
    table.control.do("unseat", guest.seat_id)
    guest.post("agents:notes", guest.agent_id, notes="Mine alone")
    assert lost(table) == []


def test_only_the_campaign_that_an_agent_last_left_can_bring_it_back(table, guest):
    table.control.do("unseat", guest.seat_id)
    other = founding.found_campaign(table.outsider.user, "Another")
    seating.join(guest.user, other)
    posting.bring_agent(Viewer(guest.user, other.id), agent_id=guest.agent_id)
    seating.unseat(
        Viewer(table.outsider.user, other.id), seat_id=other.seats.get(user=guest.user).id
    )
    assert lost(table) == []


def test_an_accounts_agent_is_never_brought_back(table):
    table.control.do("unseat", table.owner.seat_id)
    assert lost(table) == []


def test_only_seats_of_one_name_are_told_apart_by_when_they_joined(table, guest):
    again = table.seat(new_guest("Sam"))
    for person, minute in ((guest, 5), (again, 40)):
        joined = datetime(2026, 3, 7, 19, minute, tzinfo=UTC)
        Seat.objects.filter(id=person.seat_id).update(taken_at=joined)

    names = dict(table.control.get("seats").context["players"])

    assert names[guest.seat_id] == "Sam, joined 7 Mar, 19:05"
    assert names[again.seat_id] == "Sam, joined 7 Mar, 19:40"
    assert names[table.owner.seat_id] == str(table.owner.user)
