import re

import pytest
from django.test import Client

from characters.models import Character
from swing.accounts.models import User
from swing.journal.models import Entry
from tests.desk import client_of
from tests.factories import PASSWORD, UserFactory

pytestmark = pytest.mark.django_db


def start_as_guest(client):
    builder = client.post("/agents/new/").url
    client.post(builder, {"name": "Made as a guest"})
    return builder


def log_in(client, username, password=PASSWORD):
    return client.post("/account/log-in/", {"username": username, "password": password})


def sign_up(client, username, password=PASSWORD, **more):
    return client.post("/account/sign-up/", {"username": username, "password": password, **more})


def test_looking_around_makes_no_guest(client):
    client.get("/")
    client.get("/agents/")
    assert not User.objects.exists()


def test_signing_up_keeps_a_guests_work(client):
    builder = start_as_guest(client)
    sign_up(client, "Émile")

    elsewhere = Client()
    log_in(elsewhere, " éMILE ")
    assert "Made as a guest" in elsewhere.get(builder).text
    assert "Made as a guest" in client.get(builder).text
    assert str(User.objects.get()) == "Émile"


def test_logging_in_keeps_a_guests_work_and_its_history(client, owner):
    builder = start_as_guest(client)
    log_in(client, owner.name)

    assert "Made as a guest" in client.get(builder).text
    assert User.objects.get() == Character.objects.get().owner == owner
    assert {entry.actor for entry in Entry.objects.all()} == {owner}


def test_a_failed_log_in_leaves_the_guest_their_work(client, owner):
    builder = start_as_guest(client)
    assert "do not match" in log_in(client, owner.name, "wrong").text
    assert client.get(builder).status_code == 200


def test_logging_in_takes_nothing_from_another_account(draft, outsider):
    log_in(draft.client, outsider.name)
    assert draft.get("sheet").status_code == 404


@pytest.mark.parametrize(
    ("username", "password", "field", "message"),
    [
        ("ÉMILE", PASSWORD, "username", "is taken"),
        ("a\0b", PASSWORD, "username", "Null characters"),
        ("x" * 41, PASSWORD, "username", "at most 40"),
        ("guest:1", PASSWORD, "username", "Use letters"),
        ("Fresh", "short", "password", "too short"),
    ],
)
def test_a_bad_sign_up_names_the_field(client, username, password, field, message):
    UserFactory(name="Émile")
    assert message in str(sign_up(client, username, password).context["form"].errors[field])


def test_signing_up_never_leads_to_another_site(client):
    data = {"username": "New", "password": PASSWORD}
    assert client.post("/account/sign-up/?next=//example.com/", data).url == "/agents/"


def test_log_in_is_throttled_for_one_account_and_not_the_whole_table(client, owner, outsider):
    for attempt in range(8):
        log_in(client, owner.name.upper() if attempt % 2 else owner.name, "wrong")

    locked = log_in(client, owner.name)

    assert locked.status_code == 429
    assert "Too many tries" in locked.text
    assert log_in(client, outsider.name).status_code == 302


def test_a_password_is_reset_by_email(client, mailoutbox):
    user = UserFactory(email="ines@example.com")
    client.post("/account/reset/", {"email": "INES@example.com"})
    form = client.get(re.search(r"/account/reset/\S+", mailoutbox[0].body)[0]).url

    client.post(form, {"new_password1": "a-new-password", "new_password2": "a-new-password"})

    assert log_in(client, user.name, "a-new-password").status_code == 302


def test_changing_the_email_takes_the_password(owner):
    client = client_of(owner)
    for password, expected in [("wrong", ""), (PASSWORD, "new@example.com")]:
        client.post("/account/", {"email": "new@example.com", "password": password})
        owner.refresh_from_db()
        assert owner.email == expected
