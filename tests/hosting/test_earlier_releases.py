"""What an earlier release stored, in its database or in a backup, works in this one."""

from hashlib import sha256

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.test import Client
from django.urls import reverse

from campaigns.api.models import Token
from campaigns.core.models import Campaign
from characters.models import Character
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
    """The demo and a token in the first release's tables, which `swing serve` then updates."""
    site = make_site()
    site.swing("restore", DATA / "first-release.backup")
    with site.running():
        MigrationExecutor(connection).migrate(FIRST_RELEASE)
        tables = tables_after(applied_steps())
        control = tables["accounts.user"].objects.get(username="demo")
        digest = sha256(b"swing_old").hexdigest()
        tables["api.token"].objects.create(user=control, name="Old bot", digest=digest)
        upgrade(print)
    return site


@pytest.fixture(scope="module")
def second(make_site):
    site = make_site()
    site.swing("restore", DATA / "second-release.backup")
    return site


def test_a_token_from_before_scopes_keeps_its_powers(upgraded):
    with upgraded.running():
        bot = bot_with("swing_old")
        [campaign] = bot.get(reverse("api:list_campaigns")).json()["campaigns"]

        assert campaign["role"] == "control"
        assert roll(bot, agent_called("Osvaldo"), secret=True).json()["secret"] is True
        assert Token.objects.get().campaign is None


def test_each_guest_from_before_recovery_codes_gets_one_that_works(upgraded):
    with upgraded.running():
        guests = User.objects.filter(is_guest=True)

        assert len(guests) == 3
        for guest in guests:
            assert guest.characters.get().name in recovered_with(guest.recovery_code).text
        assert User.objects.get(username="demo").recovery_code is None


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
