"""A form that is sent twice acts once, and the repeat gets the first answer."""

import re
from copy import deepcopy

import pytest
from django.apps import apps
from django.db import transaction
from django.test import Client
from django.urls import reverse

from campaigns.api.models import Token
from campaigns.core.models import Campaign
from characters.actions.roster import recruit
from characters.models import Character
from swing.accounts.guests import new_guest
from swing.accounts.models import User
from tests.desk import client_of, post_as_htmx
from tests.factories import PASSWORD, UserFactory
from tests.routes.occasions import form_that_succeeds
from tests.routes.table_of_routes import ROUTES
from tests.samples import ines

CHANGES = [n for n in ROUTES if n.data is not None and not n.name.startswith("api:")]
PAGES = [n for n in ROUTES if n.is_a_page]
POSTING_FORM = re.compile(r'<form\b[^>]*method="post".*?</form>', re.DOTALL)
_ACCOUNT = {"username": "Auntie", "password": PASSWORD}
# The forms that need no account, and what each makes one of.
NEWCOMERS_FORMS = {
    "agents:start": ({}, Character.objects),
    "agents:start_by_eric": ({}, Character.objects),
    "accounts:sign_up": (_ACCOUNT, User.objects.filter(is_guest=False)),
    "campaigns:new": (_ACCOUNT | {"name": "Cold Coffee"}, Campaign.objects),
    "exchange:demo": ({}, Campaign.objects),
}
# These count requests, or note that someone was here.
BOOKKEEPING = ("axes.", "hosting.", "sessions.", "accounts.Login")


def rows_stored():
    models = (n for n in apps.get_models() if not n._meta.label.startswith(BOOKKEEPING))
    return {model._meta.label: model._base_manager.count() for model in models}


def role_for(route):
    return next(each for each in ("control", "owner", "stranger") if each in route.allowed)


def browser_for(world, route):
    client = Client()
    client.cookies = deepcopy(world.person(role_for(route)).client.cookies)
    return client


def where_it_leads(response):
    return response.get("HX-Redirect") or response.get("Location")


@pytest.mark.slow
@pytest.mark.parametrize("has_scripts", [False, True])
@pytest.mark.parametrize("route", CHANGES, ids=str)
def test_no_route_does_anything_twice(world, route, has_scripts):
    client, url = browser_for(world, route), route.url(world)
    headers = {"HX-Request": "true"} if has_scripts else {}
    with transaction.atomic():
        form = form_that_succeeds(world, route, role_for(route)) | {"receipt": "once"}
        before, first = rows_stored(), client.post(url, deepcopy(form), headers=headers)
        once, again = rows_stored(), client.post(url, form, headers=headers)

        assert rows_stored() == once
        if once != before and where_it_leads(first):
            assert where_it_leads(again) == where_it_leads(first)
        transaction.set_rollback(True)


def send_twice(browser, url, form):
    """As a double click does: the first answer is dropped, with its cookies."""
    form, cookies = form | {"receipt": "twice"}, deepcopy(browser.cookies)
    first = browser.post(url, form)
    browser.cookies, once = cookies, rows_stored()
    again = browser.post(url, form)
    assert rows_stored() == once
    return first, again


@pytest.mark.parametrize("is_guest", [False, True], ids=["stranger", "guest"])
@pytest.mark.parametrize("route", NEWCOMERS_FORMS)
def test_a_newcomers_form_makes_one_and_lets_them_in(db, route, is_guest):
    form, made = NEWCOMERS_FORMS[route]
    browser = client_of(new_guest("Di")) if is_guest else Client()
    browser.get(reverse("home"))
    before = made.count()

    first, again = send_twice(browser, reverse(route), form)

    assert made.count() == before + 1
    assert again.url == first.url
    page = browser.get(again.url)
    assert page.status_code == 200
    assert page.wsgi_request.user.is_authenticated


def test_a_guest_makes_one_duplicate(db):
    guest = new_guest("Di")
    url = reverse("agents:duplicate", args=[recruit(guest, ines()).id])
    first, again = send_twice(client_of(guest), url, {})
    assert again.url == first.url
    assert Character.objects.filter(owner=guest).count() == 2


def test_one_token_is_made(db):
    """Its secret is stored nowhere, so the repeat can only say how to get another."""
    user = UserFactory()
    _, again = send_twice(client_of(user), reverse("tokens:list"), {"name": "Bot"})
    assert Token.objects.filter(user=user).count() == 1
    assert "Revoke it" in again.text


@pytest.mark.slow
@pytest.mark.parametrize("route", PAGES, ids=str)
def test_every_form_has_a_receipt(world, route):
    page = browser_for(world, route).get(route.url(world)).text
    assert [form for form in POSTING_FORM.findall(page) if 'name="receipt"' not in form] == []


def test_a_new_receipt_or_a_new_value_is_a_new_change(table):
    sent = [("first", "Low Tide"), ("first", "Low Tide"), ("first", "Fog"), ("second", "Fog")]
    for receipt, name in sent:
        table.control.do("create_mission", receipt=receipt, name=name)
    assert sorted(map(str, table.campaign.missions.all())) == ["Fog", "Fog", "Low Tide"]


def test_a_late_copy_does_not_overwrite_what_followed_it(table):
    agent = table.owner.agent_id
    table.owner.do("agents:stress", agent, stress="physical:1", receipt="late")
    table.control.do("agents:stress", agent, stress="physical:3")
    table.owner.do("agents:stress", agent, stress="physical:1", receipt="late")
    assert table.owner.agent.condition.stress["physical"] == 3


def test_a_refusal_does_not_use_up_its_receipt(table):
    def raise_guns():
        agent = table.owner.agent_id
        return table.owner.post("agents:buy_skill", agent, skill="guns:1", receipt="same")

    assert raise_guns().status_code == 422
    table.play_sessions(1)
    raise_guns()
    assert table.owner.agent.level("guns") == 1


def test_a_repeat_never_leads_to_another_site(table):
    url, form = table.url("pass_days"), {"days": 1, "receipt": "same"}
    for _ in range(2):
        answer = post_as_htmx(
            table.control.client, url, form, "https://evil.example//evil.example/"
        )
    assert answer.redirect_chain == [("/", 302)]


def test_a_receipt_is_no_way_in_for_another_browser(table):
    url, form = reverse("campaigns:join", args=[table.campaign.invitation]), {"receipt": "seen"}
    for cookie in ("a" * 32, "b" * 32):
        browser = Client()
        browser.cookies["swing_csrf"] = cookie
        browser.post(url, form | {"name": "Dave"})
    assert User.objects.filter(name="Dave").count() == 2
