from urllib.parse import urlsplit

import pytest

from campaigns.core.models import Campaign, Seat
from characters.actions.roster import recruit as recruit_alone
from characters.models import Character
from swing.accounts.guests import new_guest
from tests.desk import refusal
from tests.factories import PASSWORD, UserFactory
from tests.samples import ines
from tests.table import recruit


def invitation(table):
    return urlsplit(table.control.get("seats").context["invitation"].url).path


@pytest.fixture
def guest(table):
    return table.seat(new_guest("Sam"), recruit("Sam’s spy"))


def test_a_guest_is_asked_for_a_password_and_keeps_their_agents(client, db):
    builder = client.post("/agents/new/").url
    refused = client.post("/campaigns/new/", {"name": "Kept as typed"})
    assert "Kept as typed" in refused.text
    assert not Campaign.objects.exists()

    client.post("/campaigns/new/", {"name": "Mine", "username": "Auntie", "password": PASSWORD})

    seat = Seat.objects.get()
    assert (seat.is_control, seat.user.is_guest, seat.campaign.name) == (True, False, "Mine")
    assert client.get(builder).status_code == 200


def test_a_player_joins_with_just_a_name(table, client):
    assert "Your name cannot be blank." in client.post(invitation(table), {"name": " "}).text
    for _ in range(2):
        assert client.post(invitation(table), {"name": "Zoë"}).url == table.url("front")
    assert table.campaign.seats.filter(user__name="Zoë", is_control=False).count() == 1


def test_a_revoked_invitation_stays_dead(table, client):
    old = invitation(table)
    table.control.do("invitation", on=0)
    table.control.do("invitation", on=1)
    assert client.post(old, {"name": "Late"}).status_code == 404
    assert client.get(invitation(table)).status_code == 200


def test_an_invitation_made_at_the_server_uses_its_network_address(table, settings):
    settings.SWING_LAN_ORIGIN = "http://192.168.1.7:8000"
    page = table.control.client.get(table.url("seats"), headers={"Host": "127.0.0.1:8000"})
    assert page.context["invitation"].url.startswith("http://192.168.1.7:8000/join/")
    assert "<svg" in page.text


def test_the_thirty_first_seat_is_refused(table, client):
    for user in UserFactory.create_batch(27):
        table.seat(user)
    assert "all are taken" in client.post(invitation(table), {"name": "One too many"}).text


def test_control_is_shared_then_handed_on_but_never_left_empty(table, guest):
    control, heir = table.control, table.owner
    assert "needs a Control" in refusal(control.post("set_control", control.seat_id, on=0))
    assert "needs a Control" in refusal(control.post("unseat", control.seat_id))
    assert "needs a password" in refusal(control.post("set_control", guest.seat_id, on=1))

    control.do("set_control", heir.seat_id, on=1)
    control.do("set_control", control.seat_id, on=0)

    assert (control.viewer.is_control, heir.viewer.is_control) == (False, True)


@pytest.mark.parametrize("who", ["owner", "control"])
def test_whoever_leaves_or_is_removed_keeps_their_agent(table, who):
    table.play_sessions(1)
    getattr(table, who).do("unseat", table.owner.seat_id)

    assert table.owner.get("front").status_code == 404
    assert table.owner.get("agents:advancement", table.owner.agent_id).status_code == 200
    assert table.owner.agent.banked_points == 2
    assert table.control.get("agents:sheet", table.owner.agent_id).status_code == 404


def test_a_player_brings_only_a_free_agent_of_their_own(table):
    own = recruit_alone(table.owner.user, ines(name="Brought"))
    assert "not one of your agents" in refusal(table.teammate.post("bring_agent", agent=own.id))

    table.owner.do("bring_agent", agent=own.id)

    assert "Brought" in table.teammate.get("team").text
    assert "already in a campaign" in refusal(table.owner.post("bring_agent", agent=own.id))


def test_control_keeps_an_agent_and_hands_it_over(table):
    kept = table.control.build(recruit("Kept"))
    table.control.do("hand_over", kept, seat=table.owner.seat_id)
    assert Character.objects.get(id=kept).owner == table.owner.user
    taking = table.control.post("hand_over", kept, seat=table.teammate.seat_id)
    assert "belongs to a player" in refusal(taking)


def test_a_retired_agent_earns_nothing_until_recalled(table):
    table.owner.do("retire", table.owner.agent_id, on=1)
    table.control.do("end_session", table.start_session(table.teammate))
    assert (table.owner.agent.banked_points, table.teammate.agent.banked_points) == (0, 2)


def test_a_deleted_campaign_leaves_players_their_agents_and_can_be_restored(table):
    table.control.post("delete")
    assert table.owner.get("front").status_code == 404
    assert table.owner.get("agents:identity", table.owner.agent_id).status_code == 200
    assert table.control.get("agents:sheet", table.owner.agent_id).status_code == 404

    table.control.post("restore")
    assert table.owner.get("front").status_code == 200


def test_points_earned_elsewhere_are_shown_to_control(table):
    agent = table.owner.agent_id
    table.owner.do("withdraw", agent)
    table.owner.do("agents:record_session", agent)
    table.owner.do("bring_agent", agent=agent)
    assert "2 points earned elsewhere" in table.control.get("front").text
    table.control.do("accept_points", agent)
    assert table.control.get("front").context["decisions"] == []


def test_making_a_player_control_does_not_put_their_agent_in_ones_gift(table):
    table.control.do("set_control", table.owner.seat_id, on=1)
    taking = table.control.post("hand_over", table.owner.agent_id, seat=table.control.seat_id)
    assert "only your own" in refusal(taking)


def test_an_invitation_says_when_no_phone_could_follow_it(table, settings):
    def is_warned():
        page = table.control.client.get(table.url("seats"), headers={"Host": "localhost:8000"})
        return "only on this computer" in page.text

    settings.ALLOWED_HOSTS = ["localhost"]
    assert is_warned()
    settings.SWING_LAN_ORIGIN = "http://192.168.1.5:8000"
    assert not is_warned()
