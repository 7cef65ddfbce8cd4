import pytest
from axes.models import AccessAttempt
from django.apps import apps
from django.db import transaction
from django.test import Client
from django.urls import reverse

from campaigns.core.actions import deleting_accounts, founding
from campaigns.core.models import Campaign
from characters.actions.roster import recruit as recruit_alone
from characters.models import Character
from swing.accounts.guests import new_guest
from swing.accounts.models import Login, User
from swing.journal.models import Entry
from swing.rules.basics.problems import Refusal
from tests.factories import PASSWORD
from tests.pictures.samples import snapshot
from tests.program import Program
from tests.samples import ines
from tests.stored import everything
from tests.table import Table, recruit

PAGE = reverse("campaigns:delete_account")


@pytest.fixture(scope="module")
def built(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock(), transaction.atomic():
        table = Table()
        table.mission_id = table.add_mission()
        table.session_id = table.start_session(table.owner, table.teammate)
        table.find(table.mission_id, 0, 0, finder=table.owner.agent_id)
        table.owner.play("roll", actor=table.owner.agent_id, skill="art")
        table.control.do("add_handout", table.mission_id, name="Map", picture=snapshot())
        table.control.build(recruit("Kept"))
        yield table
        transaction.set_rollback(True)


@pytest.fixture
def table(built, db):
    """Each test's changes are rolled back, but a deleted account's browser has lost its cookie."""
    for person in (built.control, built.owner):
        person.client.cookies.clear()
        person.client.force_login(person.user)
    return built


def delete(person, **choices):
    return person.client.post(PAGE, {"password": PASSWORD, "understood": "on", **choices})


def assert_campaign_opens(table, person):
    """`tests/routes` has a sweep of every page."""
    for route in [("journal",), ("table",), ("session", table.session_id)]:
        assert person.get(*route).status_code == 200, route


def test_a_player_goes_and_their_agent_stays_with_control(table):
    owner, agent, control = table.owner, table.owner.agent_id, table.control
    User.objects.filter(id=owner.user.id).update(
        name="Zelda", username="zelda", email="zelda@example.org"
    )
    owner.do("agents:identity", agent, player="Zelda Q")
    signed = owner.do("agents:identity", agent, player="Zelda")
    owner.do("agents:share", agent)
    imported = {"imported": {"who": "Zelda", "words": "Founded the campaign"}}
    Entry.objects.filter(number=1).update(details=imported)
    Program(owner.user, "Zelda’s bot")
    marked = owner.do("agents:stress", agent, stress="physical:1")
    for typed in ("Zelda", "zelda@example.org", "other"):
        Client().post(reverse("accounts:log_in"), {"username": typed, "password": "wrong"})
    assert f"{control.user} keeps this agent in Cold Coffee" in owner.client.get(PAGE).text

    assert delete(owner).url == "/"

    assert "zelda" not in str(everything()).lower()
    assert AccessAttempt.objects.get().username == "other"
    assert apps.get_model("sessions.Session").objects.count() == Login.objects.count()
    kept = Character.objects.get(id=agent)
    assert (kept.owner, kept.share_token, kept.posting.retired) == (control.user, None, False)
    assert_campaign_opens(table, control)
    control.do("undo", entry=marked)
    control.do("undo", entry=signed)
    assert owner.agent.player == ""


def test_lone_and_deleted_agents_leave_nothing_behind(table):
    owner = table.owner
    lone = recruit_alone(owner.user, ines(name="Loner"))
    owner.do("agents:set_portrait", lone.id, portrait=snapshot())
    owner.do("bring_agent", agent=lone.id)
    owner.do("withdraw", lone.id)
    owner.post("agents:delete", owner.agent_id)

    delete(owner)

    left = everything()
    assert {row["name"] for row in left[Character]} == {"Osei Boateng", "Kept"}
    assert left[apps.get_model("characters.Portrait")] == []
    assert [row["id"] for row in left[apps.get_model("journal.Log")]] == [table.campaign.log_id]
    assert_campaign_opens(table, table.control)


def test_nothing_goes_without_the_password_the_tick_and_controls_choice(table):
    guest, choice = table.seat(new_guest("Tom")), str(table.campaign.id)
    before = everything()
    for person, changes, cause in [
        (table.owner, {"password": "wrong"}, "not your password"),
        (table.owner, {"understood": ""}, "Tick this"),
        (table.control, {}, "Choose what becomes of Cold Coffee"),
        (table.control, {choice: guest.seat_id}, "Choose what becomes of Cold Coffee"),
    ]:
        assert cause in delete(person, **changes).text
    for stale in ({}, {table.campaign.id: guest.seat_id}):
        with pytest.raises(Refusal, match="just changed"):
            deleting_accounts.delete_account(table.control.user, stale)
    assert everything() == before


def test_control_chooses_an_heir(table):
    heir = table.teammate
    delete(table.control, **{str(table.campaign.id): heir.seat_id})

    assert heir.viewer.is_control
    assert not table.owner.viewer.is_control
    assert Character.objects.get(name="Kept").owner == heir.user
    assert f"Made {heir.user} Control" in table.owner.get("journal").text


def test_a_second_control_needs_no_choice(table):
    table.control.do("set_control", table.owner.seat_id, on=1)
    assert delete(table.control).status_code == 302
    assert Character.objects.get(name="Kept").owner == table.owner.user


@pytest.mark.parametrize("already_deleted", [False, True])
def test_a_campaign_ends_and_its_players_keep_their_agents(table, already_deleted):
    if already_deleted:
        founding.delete_campaign(table.control.viewer)
    delete(table.control, **{str(table.campaign.id): "delete"})

    labels = {model._meta.app_label for model, rows in everything().items() if rows}
    assert labels == {"accounts", "auth", "contenttypes", "characters", "journal", "sessions"}
    assert not Entry.objects.exists()
    assert Character.objects.count() == 2
    for page in ("agents:sheet", "agents:history"):
        assert table.owner.get(page, table.owner.agent_id).status_code == 200


def test_a_campaign_with_nobody_else_goes_unasked(table):
    founding.found_campaign(table.owner.user, "Solitaire")
    assert "Nobody else has a seat" in table.owner.client.get(PAGE).text
    delete(table.owner)
    assert Campaign.objects.get() == table.campaign


def test_a_guest_needs_no_password(table):
    guest = table.seat(new_guest("Tom"))
    assert PAGE in guest.client.get(reverse("accounts:sign_up")).text
    assert guest.client.post(PAGE, {"understood": "on"}).url == "/"
    assert not User.objects.filter(name="Tom").exists()
    assert guest.client.get(PAGE).url.startswith(reverse("accounts:log_in"))
