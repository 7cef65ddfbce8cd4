"""What an earlier release stored, in its database or in a backup, works in this one."""

from datetime import timedelta
from hashlib import sha256
from html import unescape
from io import StringIO

import pytest
from django.apps import apps
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.core.management.base import OutputWrapper
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.test import Client
from django.urls import reverse
from django.utils import timezone
from django.utils.html import strip_tags

from campaigns.api.models import Token
from campaigns.core.models import Campaign, Seat
from campaigns.core.viewer import Viewer
from campaigns.files.models import File
from campaigns.files.selectors.searching import search
from campaigns.missions.models import Clue, Handout
from characters.models import Character
from swing.accounts.guests import BACKEND
from swing.accounts.models import User
from swing.hosting.backups.archive import reading
from swing.hosting.backups.loading import load
from swing.hosting.backups.progress import Progress
from swing.hosting.schema import applied_steps, tables_after
from swing.hosting.upgrading import upgrade
from swing.journal.erasing import recorded_models
from swing.journal.models import Searchable
from tests.desk import client_of
from tests.exchange.kept_files import size_of
from tests.routes.world import CONTROLS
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
KEPT_LINKS = {
    "linked_display": "L32QqBY8zNiC0hlC4aOu7g",
    "shared_debrief": "JLGW14ag7oq09yuaWYnD-w",
    "feed": "abQ4i6rZil_IjFuKXKXCAw",
}
KEPT_ROWS = {
    "files.File": 8,
    "files.Note": 7,
    "files.Pin": 3,
    "files.Thread": 5,
    "game_sessions.Answer": 1,
    "game_sessions.Intention": 1,
    "game_sessions.Jotting": 1,
    "game_sessions.Session": 2,
    "game_sessions.Subscription": 1,
    "journal.Entry": 168,
    "missions.Clue": 12,
    "missions.Handout": 2,
    "missions.PreparedScene": 3,
    "organisations.Opponent": 3,
    "organisations.Week": 1,
}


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


@pytest.fixture(scope="module")
def everything(make_site):
    site = make_site()
    site.swing("restore", DATA / "one-of-everything.backup")
    return site


def by_restoring(site):
    site.swing("restore", DATA / "first-release.backup")


def by_upgrading(site):
    """The same rows are first put in the tables that they came from."""
    with site.running():
        with reading(DATA / "first-release.backup") as (manifest, lines):
            MigrationExecutor(connection).migrate(list(dict(manifest.migrations).items()))
            with transaction.atomic():
                load(manifest, lines, Progress(OutputWrapper(StringIO())))
        upgrade(print)


@pytest.fixture(scope="module", params=[by_restoring, by_upgrading])
def first(make_site, request):
    request.param(site := make_site())
    return site


def seated(**who):
    return Viewer(User.objects.get(**who), Campaign.objects.get().id)


def words_on(viewer, route, *ids):
    page = client_of(viewer.user).get(viewer.url(route, *ids))
    assert page.status_code == 200
    return " ".join(unescape(strip_tags(page.text)).split())


def found_by(viewer, words):
    return [hit.passage.name for hit in search(viewer, words, 20).hits]


def test_the_first_releases_people_are_in_files(first):
    with first.running():
        control, player = seated(seats__is_control=True), seated(name="Tom")
        people = ["Dame Isolde Frobisher-Neve", "Mr Ripple", "The Roundsmen"]

        assert sorted(map(str, File.objects.all())) == people
        assert all(name in words_on(control, "files") for name in people)
        assert [name for name in people if name in words_on(player, "files")] == ["Mr Ripple"]
        for file in File.objects.all():
            figures = control.campaign.opponents.get(file=file).figure
            assert figures.concept in words_on(control, "file", file.id)


def test_the_first_releases_texts_read_as_they_did(first):
    with first.running():
        control, player = seated(seats__is_control=True), seated(name="Tom")
        for mission in control.campaign.missions.exclude(status="planned"):
            assert mission.briefing in words_on(player, "board", mission.id)
        for session in control.campaign.sessions.all():
            page = words_on(control, "session", session.id)
            assert all(line in page for line in f"{session.recap}\n{session.notes}".splitlines())


def test_all_of_the_first_release_can_be_found(first):
    with first.running():
        control, player = seated(seats__is_control=True), seated(name="Tom")
        for model in (each for each in recorded_models() if issubclass(each, Searchable)):
            assert all(row.words == row.copies()["words"] for row in model.with_deleted.all())
        for row in (*Clue.objects.all(), *Handout.objects.all(), *File.objects.all()):
            assert row.name in found_by(control, row.name)

        assert found_by(control, "nougat") == ["The Roundsmen"]
        assert found_by(player, "nougat") == []
        assert found_by(player, "raspberry") == ["The postcard"]
        assert set(found_by(player, "barometer")) == {"The wrong tune", "Turned Out Nice Again"}
        assert found_by(player, "Peckham") == ["Tamsin Oyelaran"]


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


def test_the_second_releases_backup_keeps_who_knows_what(second):
    with second.running():
        morag, tom = seated(name="Morag"), seated(name="Tom")
        landlady = File.objects.get(name="Mrs Edith Orrery")
        page = words_on(tom, "file", landlady.id)

        assert all(words in page for words in ("Bella Vista", "Two sugars", "home for his tea"))
        assert "cough" not in page
        assert found_by(morag, "umbrellas").count("Aubrey Finch-Lumley") == 2
        assert "Aubrey Finch-Lumley" not in found_by(tom, "umbrellas")
        assert size_of(client_of(tom.user).get(tom.url("picture", landlady.picture))) == (12, 9)


def test_the_backup_with_one_of_everything_keeps_its_records(everything):
    with everything.running():
        assert {name: apps.get_model(name)._base_manager.count() for name in KEPT_ROWS} == KEPT_ROWS


def test_the_backup_with_one_of_everything_keeps_its_links_and_its_secrets(everything):
    with everything.running():
        display, debrief, feed = (
            Client().get(reverse(f"campaigns:{route}", args=[token]))
            for route, token in KEPT_LINKS.items()
        )
        control = seated(id=Seat.objects.get(is_control=True).user_id)

        assert [page.status_code for page in (display, debrief, feed)] == [200, 200, 200]
        assert "the cellar" in debrief.text
        assert CONTROLS in words_on(control, "table")
        assert not any(CONTROLS in page.text for page in (display, debrief, feed))
