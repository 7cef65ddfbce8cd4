"""The same form, sent twice at the same moment."""

from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from threading import Barrier

import pytest
from django.db import connection
from django.test import Client
from django.urls import reverse

from campaigns.core.models import Seat
from characters.models import Character
from swing.accounts.guests import new_guest
from swing.accounts.models import User
from tests.desk import client_of
from tests.exchange.registry import confirmation, preview
from tests.factories import UserFactory
from tests.samples import DATA
from tests.table import Table, recruit

pytestmark = pytest.mark.django_db(transaction=True)


def double_click(url, form, browser=None):
    """The browser drops the first answer with its cookies, and follows the second."""
    clients, start = [Client(), Client()], Barrier(2)

    def click(client):
        client.cookies = deepcopy(browser.cookies) if browser else client.cookies
        start.wait()
        try:
            return client.post(url, form | {"receipt": "twice"})
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(click, clients)
    assert first.url == second.url
    return [client.get(first.url) for client in clients]


def test_a_double_click_on_join_takes_one_seat():
    table = Table()
    pages = double_click(
        reverse("campaigns:join", args=[table.campaign.invitation]), {"name": "Di"}
    )
    assert [page.status_code for page in pages] == [200, 200]
    assert (
        User.objects.filter(name="Di").count() == Seat.objects.filter(user__name="Di").count() == 1
    )


def test_a_double_click_on_a_return_link_lets_the_player_in():
    table = Table()
    dave = table.seat(new_guest("Dave"), recruit("Lost"))
    table.control.do("return_link", dave.seat_id)
    token = Seat.objects.get(id=dave.seat_id).return_token

    pages = double_click(reverse("campaigns:come_back", args=[token]), {})

    assert all("Lost" in page.text for page in pages)


def test_an_import_sent_twice_at_once_makes_one():
    browser, file = client_of(UserFactory()), (DATA / "ines.json").read_bytes()
    form = confirmation(preview(browser, file), file)
    double_click(reverse("exchange:import"), form, browser)
    assert Character.objects.count() == 1


def test_a_double_click_on_join_takes_one_ready_agent():
    url = reverse("campaigns:join", args=[Table().campaign.invitation])
    pick = Client().get(url).context["cards"][0]["value"]
    pages = double_click(url, {"name": "Di", "pick": pick})
    assert all("A practice roll" in page.text for page in pages)
    assert Character.objects.filter(owner__name="Di").count() == 1
