from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from swing.accounts.models import User
from swing.hosting import rate_limits
from swing.hosting.models import Tally
from tests.desk import client_of

pytestmark = pytest.mark.django_db

CREDENTIALS = {"name": "Tuesdays", "username": "dot", "password": "wrong", "email": "a@example.org"}
USES = [
    (rate_limits.GUESTS, "agents:start", {}),
    (rate_limits.LOG_INS, "accounts:log_in", CREDENTIALS),
    (rate_limits.LOG_INS, "accounts:sign_up", CREDENTIALS),
    (rate_limits.LOG_INS, "accounts:reset", CREDENTIALS),
    (rate_limits.LOG_INS, "campaigns:new", CREDENTIALS),
    (rate_limits.IMPORTS, "exchange:import", {"text": "?"}),
    (rate_limits.IMPORTS, "exchange:demo", {}),
    (rate_limits.PDFS, "agents:blank_sheet", None),
]


def ask(route, data, address="127.0.0.1"):
    client = Client(REMOTE_ADDR=address)
    return client.get(reverse(route)) if data is None else client.post(reverse(route), data)


def leave(limit, uses, rf):
    limit.draw(rf.get("/"))
    Tally.objects.update(count=limit.most - uses)


@pytest.mark.parametrize(("limit", "route", "data"), USES, ids=[route for _, route, _ in USES])
def test_the_last_use_within_a_limit_is_granted_and_the_next_is_not(limit, route, data, rf):
    leave(limit, 1, rf)
    assert ask(route, data).status_code != 429
    users = User.objects.count()

    refused = ask(route, data)
    assert (refused.status_code, refused["Retry-After"]) == (429, "600")
    assert f"a great many {limit.name}" in refused.text
    assert User.objects.count() == users


def test_a_limit_is_one_addresses_and_for_one_period(rf):
    leave(rate_limits.GUESTS, 0, rf)
    assert ask("agents:start", {}, "127.0.0.2").status_code == 302
    assert ask("agents:blank_sheet", None).status_code == 200
    assert ask("agents:start", {}).status_code == 429

    Tally.objects.update(ends_at=timezone.now() - timedelta(seconds=1))
    assert [ask("agents:start", {}).status_code for _ in range(2)] == [302, 302]


def test_a_full_campaign_joins_from_one_address(table):
    invitation = reverse("campaigns:join", args=[table.campaign.invitation])
    for number in range(30 - table.campaign.seats.count()):
        assert Client().post(invitation, {"name": f"Player {number}"}).status_code == 302


def test_logging_out_is_never_limited(owner, rf):
    leave(rate_limits.LOG_INS, 0, rf)
    assert client_of(owner).post(reverse("accounts:log_out")).status_code == 302
