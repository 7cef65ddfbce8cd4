"""What an earlier release stored, in its database or in a backup, works in this one."""

from datetime import timedelta
from hashlib import sha256

import pytest
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from campaigns.api.models import Token
from campaigns.core.models import Campaign
from characters.models import Character
from swing.accounts.guests import BACKEND
from swing.accounts.models import User
from swing.hosting.schema import applied_steps, tables_after
from swing.hosting.upgrading import upgrade
from tests.desk import client_of
from tests.samples import DATA

# Each app's last migration in the first release, where it has had more since.
FIRST_RELEASE = [
    ("accounts", "0002_logins"),
    ("api", "0001_initial"),
    ("journal", "0004_entry_receipt"),
    ("missions", "0002_search_words"),
]
OLD_LOGIN = "a" * 32
KEPT_CODE = "4WCD-BS39-V76Y-646Q-JBF0"
KEPT_TOKEN = "swing_fppxgLLB-bEKLs54XDifbQ"


def bot_with(secret):
    return Client(headers={"Authorization": f"Bearer {secret}"})


def agent_called(name):
    return Character.objects.get(name__startswith=name)


def roll(bot, character, **asked):
    url = reverse("api:make_roll", args=[character.id])
    return bot.post(url, {"skill": "Guns", **asked}, "application/json")


def recovered_with(code):
    browser = Client()
    return browser.post(reverse("accounts:recover_by_link", args=[code]), follow=True)


@pytest.fixture(scope="module")
def upgraded(make_site):
    """A token, guests and a login in the first release's tables, which `swing serve` updates."""
    site = make_site()
    with site.running():
        MigrationExecutor(connection).migrate(FIRST_RELEASE)
        tables = tables_after(applied_steps())
        users = tables["accounts.user"].objects
        control = users.create(username="ada", password="hashed")
        digest = sha256(b"swing_old").hexdigest()
        tables["api.token"].objects.create(user=control, name="Old bot", digest=digest)
        for name in ("Dave", "Ann"):
            users.create(username=f"guest:{name}", name=name, is_guest=True)
        logged_in = {
            auth.SESSION_KEY: str(control.id),
            auth.BACKEND_SESSION_KEY: BACKEND,
            auth.HASH_SESSION_KEY: User(password="hashed").get_session_auth_hash(),
        }
        tables["accounts.login"].objects.create(
            session_key=OLD_LOGIN,
            session_data=SessionStore().encode(logged_in),
            expire_date=timezone.now() + timedelta(days=9),
            user=control,
        )
        upgrade(print)
    return site


@pytest.fixture(scope="module")
def second(make_site):
    site = make_site()
    site.swing("restore", DATA / "second-release.backup")
    return site


def test_a_login_outlasts_the_upgrade(upgraded):
    with upgraded.running():
        browser = Client()
        browser.cookies["swing_session"] = OLD_LOGIN
        assert browser.get("/account/").context["user"].username == "ada"


def test_a_token_from_before_scopes_keeps_its_powers(upgraded):
    with upgraded.running():
        token = Token.objects.get()
        assert (token.campaign, token.may_play, token.sees_secrets) == (None, True, True)
        assert bot_with("swing_old").get(reverse("api:list_campaigns")).status_code == 200


def test_each_guest_from_before_recovery_codes_gets_one_that_works(upgraded):
    with upgraded.running():
        for guest in (User.objects.get(name="Dave"), User.objects.get(name="Ann")):
            assert recovered_with(guest.recovery_code).context["user"] == guest
        assert User.objects.get(username="ada").recovery_code is None


def test_the_second_releases_backup_keeps_a_guests_way_back(second):
    with second.running():
        assert "Urmila Chaturvedi" in recovered_with(KEPT_CODE).text


def test_the_second_releases_backup_keeps_a_tokens_scope(second):
    with second.running():
        bot, osvaldo = bot_with(KEPT_TOKEN), agent_called("Osvaldo")

        assert Token.objects.get().campaign == Campaign.objects.get()
        assert roll(bot, osvaldo).status_code == 200
        assert roll(bot, osvaldo, secret=True).status_code == 403


def test_the_second_releases_backup_keeps_a_corrected_night(second):
    with second.running():
        campaign, osvaldo = Campaign.objects.get(), agent_called("Osvaldo")
        night = campaign.sessions.get(number=3)
        control = client_of(User.objects.get(username="demo"))

        page = control.get(reverse("campaigns:correct_night", args=[campaign.id, night.id]))

        assert "Frostbitten fingers" in page.text
        assert night.register.reckoning.days == 2
        assert osvaldo.agent.condition.consequences["severe"].days_healed == 2
