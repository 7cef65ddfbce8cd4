"""A guest's cookie goes on working, whatever happens to the site."""

import time
from datetime import timedelta

import pytest
from django.conf import settings as site
from django.test import Client
from django.utils import timezone

from swing.accounts.cookie_name import login_cookie_name
from swing.accounts.models import Login
from tests.desk import client_of

pytestmark = pytest.mark.django_db

SQLITE = {"NAME": "one/swing.sqlite3"}


@pytest.fixture
def sheet(client):
    """The address of a guest's agent."""
    return client.post("/agents/new/by-eric/").url


def browser_with(**cookies):
    browser = Client()
    browser.cookies.load(cookies)
    return browser


def key_of(client):
    return client.cookies[site.SESSION_COOKIE_NAME].value


def test_a_login_is_renewed_by_a_visit_on_a_later_day(client, sheet, monkeypatch):
    assert site.SESSION_COOKIE_NAME not in client.get(sheet).cookies
    Login.objects.update(expire_date=timezone.now() + timedelta(days=1))
    later = time.time() + timedelta(days=399).total_seconds()
    monkeypatch.setattr("swing.accounts.cookies.time.time", lambda: later)

    cookie = client.get(sheet).cookies[site.SESSION_COOKIE_NAME]

    assert cookie["max-age"] == timedelta(days=400).total_seconds()
    assert Login.objects.get().expire_date > timezone.now() + timedelta(days=399)


def test_each_site_has_its_own_name_for_the_cookie():
    names = [
        login_cookie_name("key", SQLITE),
        login_cookie_name("another key", SQLITE),
        login_cookie_name("key", {"NAME": "two/swing.sqlite3"}),
        login_cookie_name("key", {"NAME": "swing", "HOST": "db", "PORT": 5432}),
        login_cookie_name("key", {"NAME": "swing", "HOST": "db", "PORT": 5433}),
    ]
    assert len(set(names)) == len(names)
    assert login_cookie_name("key", SQLITE) == names[0]


@pytest.mark.parametrize("name", ["swing_session", login_cookie_name("key", SQLITE)])
def test_a_login_carries_over_from_the_name_that_it_had(client, sheet, name):
    browser = browser_with(**{name: key_of(client), "swing_session_elsewhere": "x" * 32})

    first = browser.get(sheet)

    assert first.status_code == 200
    assert first.cookies.keys() - {"swing_csrf"} == {site.SESSION_COOKIE_NAME}
    assert key_of(browser) == key_of(client)


def test_a_cookie_that_this_site_cannot_place_is_left_alone():
    unknown = {
        "swing_session": "a" * 32,
        site.SESSION_COOKIE_NAME: "b" * 32,
        "swing_session_": "\0",
    }
    page = browser_with(**unknown).get("/agents/")
    assert page.status_code == 200
    assert not page.cookies.keys() & unknown.keys()


def test_logging_out_ends_the_login_under_every_name(owner):
    browser = browser_with(swing_session=key_of(client_of(owner)))
    assert browser.get("/account/").status_code == 200
    browser.post("/account/log-out/")
    assert browser.get("/account/").status_code == 302


def test_an_expired_login_does_not_carry_over(client, sheet):
    Login.objects.update(expire_date=timezone.now())
    assert browser_with(swing_session=key_of(client)).get(sheet).status_code == 404


def test_a_new_secret_key_puts_nothing_in_the_log(client, sheet, owner, settings, caplog):
    account = client_of(owner)
    settings.SECRET_KEY = "rotated " * 8

    assert [client.get(sheet).status_code, account.get("/agents/").status_code] == [200, 200]
    assert caplog.messages == []


def test_a_new_secret_key_keeps_the_guests_in_and_logs_accounts_out(client, sheet, owner, settings):
    account, key = client_of(owner), key_of(client)

    settings.SECRET_KEY = "rotated " * 8

    assert [client.get(sheet).status_code for _ in range(2)] == [200, 200]
    # A second tab may still be sending it.
    assert key_of(client) == key
    assert account.get("/account/").status_code == 302
