import re
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone

from swing.accounts.models import User
from tests.desk import client_of
from tests.factories import PASSWORD, UserFactory

pytestmark = pytest.mark.django_db

NEW_PASSWORD = {"new_password1": "a-new-password", "new_password2": "a-new-password"}


def is_logged_in(client):
    return client.get("/account/").status_code == 200


def test_changing_a_password_ends_only_the_users_other_logins(owner, outsider):
    here, elsewhere, someone_else = client_of(owner), client_of(owner), client_of(outsider)
    assert is_logged_in(elsewhere)

    here.post("/account/password/", {"old_password": PASSWORD, **NEW_PASSWORD})

    assert not is_logged_in(elsewhere)
    assert is_logged_in(here)
    assert is_logged_in(someone_else)


def test_resetting_a_password_ends_the_users_logins(mailoutbox):
    elsewhere, here = client_of(UserFactory(email="ines@example.com")), Client()
    here.post("/account/reset/", {"email": "ines@example.com"})
    form = here.get(re.search(r"/account/reset/\S+", mailoutbox[0].body)[0]).url
    assert is_logged_in(elsewhere)

    here.post(form, NEW_PASSWORD)

    assert not is_logged_in(elsewhere)


def test_an_inactive_user_is_logged_out(owner):
    client = client_of(owner)
    assert is_logged_in(client)

    User.objects.filter(id=owner.id).update(is_active=False)

    assert not is_logged_in(client)


def test_a_login_expires(owner):
    client = client_of(owner)
    assert is_logged_in(client)

    Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1))

    assert not is_logged_in(client)
