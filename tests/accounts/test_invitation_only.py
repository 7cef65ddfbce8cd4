import pytest
from django.urls import reverse

from swing.accounts.models import User

ACCOUNT = {"name": "Tuesdays", "username": "dot", "password": "a long enough phrase"}
WAYS_IN = [
    "agents:start",
    "agents:start_by_eric",
    "accounts:sign_up",
    "campaigns:new",
    "exchange:demo",
    "exchange:import",
]


@pytest.fixture(autouse=True)
def invitation_only(db, settings):
    settings.SWING_INVITATION_ONLY = True


@pytest.mark.parametrize("route", WAYS_IN)
def test_a_stranger_is_told_to_ask_for_an_invitation(client, route):
    answer = client.post(reverse(route), ACCOUNT)
    assert answer.status_code == 403
    assert "invitation link" in answer.text
    assert not User.objects.exists()


@pytest.mark.parametrize("page", ["home", "agents:list", "campaigns:list"])
def test_a_stranger_is_offered_nothing_that_would_be_refused(client, page):
    text = client.get(reverse(page)).text
    assert [route for route in WAYS_IN if f'"{reverse(route)}"' in text] == []


def test_whoever_is_invited_can_do_everything(table, client):
    client.post(reverse("campaigns:join", args=[table.campaign.invitation]), {"name": "Dot"})
    assert client.post(reverse("agents:start")).status_code == 302
    assert client.post(reverse("campaigns:new"), ACCOUNT).status_code == 302
    assert User.objects.get(username="dot").seats.count() == 2
