"""Requests as proxies and tunnels pass them on."""

from ipaddress import ip_network

import pytest
from django.test import Client
from django.urls import reverse

from swing.hosting.network import address_for_others

SITE = "swing.example.org"
FORWARDED = {"X-Forwarded-Proto": "https", "X-Forwarded-For": "203.0.113.9"}
OWN_PAGE = {"Sec-Fetch-Site": "same-origin"}


@pytest.fixture(autouse=True)
def named_site(settings, db):
    settings.ALLOWED_HOSTS = ["localhost", SITE]


@pytest.fixture
def behind_a_proxy(settings):
    settings.SWING_PROXY, settings.SECURE_SSL_REDIRECT = [ip_network("127.0.0.0/24")], True


def start_an_agent(settings, origin, headers, *, token="a" * 32):
    client = Client(enforce_csrf_checks=True)
    client.cookies[settings.CSRF_COOKIE_NAME] = "a" * 32
    sent = {"Host": SITE, "Origin": origin, **headers}
    return client.post(reverse("agents:start"), {"csrfmiddlewaretoken": token}, headers=sent)


@pytest.mark.parametrize(
    ("origin", "headers"),
    [
        (f"https://{SITE}", {}),
        (f"https://{SITE}:8443", {"Host": f"{SITE}:8443"}),
        (f"https://{SITE}:8443", OWN_PAGE),
    ],
)
def test_a_proxy_works_on_any_port(settings, behind_a_proxy, origin, headers):
    answer = start_an_agent(settings, origin, FORWARDED | headers)
    assert answer.status_code == 302
    assert address_for_others(answer.wsgi_request, "/join/") == f"{origin}/join/"


@pytest.mark.parametrize("headers", [FORWARDED, OWN_PAGE, OWN_PAGE | {"Host": "localhost:8000"}])
def test_a_tunnel_works_without_swing_proxy_but_cannot_choose_its_address(settings, headers):
    answer = start_an_agent(settings, f"https://{SITE}", headers)
    assert answer.status_code == 302
    assert address_for_others(answer.wsgi_request, "/") == f"https://{SITE}/"
    assert answer.wsgi_request.META["REMOTE_ADDR"] == "127.0.0.1"


@pytest.mark.parametrize(
    ("origin", "headers", "advice"),
    [
        (f"https://{SITE}:8443", {}, "with its port"),
        (f"https://{SITE}:8443", {"Sec-Fetch-Site": "same-site"}, "with its port"),
        ("https://tunnel.example", OWN_PAGE | {"Host": "localhost"}, "SWING_HOSTS"),
    ],
)
def test_a_form_from_another_address_is_refused_for_that(settings, origin, headers, advice):
    answer = start_an_agent(settings, origin, FORWARDED | headers)
    assert answer.status_code == 403
    assert origin in answer.text
    assert advice in answer.text
    assert "cookie" not in answer.text


def test_the_browsers_word_does_not_replace_the_token(settings):
    answer = start_an_agent(settings, f"https://{SITE}", OWN_PAGE, token="b" * 32)
    assert answer.status_code == 403
    assert "before you last logged in or out" in answer.text


@pytest.mark.parametrize(
    ("listed", "client_is"),
    [
        ("198.51.100.1, 203.0.113.9", "203.0.113.9"),
        ("203.0.113.9:5050", "203.0.113.9"),
        ("2001:db8::1", "2001:db8::1"),
        ("unknown", "127.0.0.1"),
    ],
)
def test_only_the_address_that_the_proxy_added_counts(client, behind_a_proxy, listed, client_is):
    answer = client.get("/", headers=FORWARDED | {"Host": SITE, "X-Forwarded-For": listed})
    assert answer.wsgi_request.META["REMOTE_ADDR"] == client_is


@pytest.mark.parametrize(
    ("peer", "headers", "cause"),
    [
        ("172.17.0.1", FORWARDED, "172.17.0.1, which is not in the site’s SWING_PROXY"),
        ("127.0.0.1", {"Sec-Fetch-Site": "none"}, "X-Forwarded-Proto"),
        ("127.0.0.1", FORWARDED | {"Host": "other.example"}, "“other.example”"),
    ],
)
def test_a_proxy_set_up_wrongly_is_told_so(client, behind_a_proxy, peer, headers, cause):
    answer = client.get("/", headers={"Host": SITE, **headers}, REMOTE_ADDR=peer)
    assert answer.status_code == 400
    assert cause in answer.text
