from datetime import timedelta
from io import StringIO

import pytest
from django.contrib.sessions.models import Session as BrowserSession
from django.core.management import call_command
from django.db.models import F
from django.test import Client
from django.utils import timezone

from campaigns.core.models import Campaign
from campaigns.files.models import Pin
from campaigns.missions.models import Act, Picture
from campaigns.organisations.models import Organisation
from characters.actions.roster import recruit_by_eric
from characters.models import Character, Portrait
from swing.accounts.guests import new_guest
from swing.accounts.models import Login, User
from swing.journal.erasing import recorded_models
from swing.journal.models import Entry, Log
from tests.desk import refusal
from tests.exchange.registry import exported, take_in
from tests.prepared import prepare
from tests.routes.table_of_routes import ROUTES
from tests.routes.test_routes import send
from tests.routes.world import CONTROLS
from tests.table import Table

PAGES = [route for route in ROUTES if route.data is None and route.ids]
NOTHING = "Erased 0 campaigns, 0 other items and 0 guests.\n"


@pytest.fixture
def table(world):
    return world.table


def purge(days_on):
    ago = timedelta(days=days_on)
    for model in recorded_models():
        deleted = model.with_deleted.exclude(deleted_at=None)
        deleted.update(deleted_at=F("deleted_at") - ago, updated_at=F("updated_at") - ago)
    User.objects.update(joined_at=F("joined_at") - ago)
    printed = StringIO()
    call_command("purge", verbosity=2, stdout=printed)
    return printed.getvalue()


def delete_one_of_everything(world):
    """It gives the names of the ids that then lead nowhere."""
    ids, control = world.ids, world.table.control
    control.do("delete_handout", ids.mission, ids.handout)
    control.do("delete_handout", ids.mission, ids.confided_handout)
    control.do("delete_scene", ids.mission, ids.scene)
    control.do("delete_jotting", ids.jotting)
    control.do("remove_pin", ids.docks, pin=ids.pin)
    control.do("delete_clue", ids.mission, ids.clue)
    control.do("delete_mission", ids.planned)
    control.do("delete_war", ids.war)
    control.do("delete_organisation", ids.enemy)
    control.do("delete_opponent", ids.villain)
    control.do("delete_opponent", ids.henchman)
    control.post("agents:delete", ids.offered)
    world.table.owner.post("agents:delete", ids.agent)
    world.table.owner.post("agents:delete", ids.free)
    return {
        "handout", "clue", "planned", "war", "enemy", "villain", "villains_sheet", "henchman",
        "agent", "free", "share", "confided_handout", "confided_picture", "scene", "jotting", "pin",
        "offered", "offered_face",
    }  # fmt: skip


def test_what_can_be_restored_is_kept(world):
    delete_one_of_everything(world)
    assert purge(days_on=29) == NOTHING
    world.table.control.do("restore_mission", world.ids.planned)


def test_a_purge_takes_only_what_was_deleted(world):
    table, ids = world.table, world.ids
    delete_one_of_everything(world)
    before = exported(table.control.user, table.campaign.id)

    assert purge(days_on=31) != NOTHING

    assert not any(model.with_deleted.exclude(deleted_at=None) for model in recorded_models())
    assert (Picture.objects.count(), Portrait.objects.count()) == (0, 0)
    assert not Entry.objects.filter(subject__in=[ids.agent, ids.free, ids.villains_sheet])
    sent_home = Character.with_deleted.get(id=ids.lost_agent)
    assert set(Log.objects.all()) == {table.campaign.log, sent_home.log}
    after = exported(table.control.user, table.campaign.id)
    assert after | {"journal": []} == before | {"journal": []}
    take_in(table.control.client, after)
    assert Campaign.with_deleted.count() == 2
    assert purge(days_on=0) == NOTHING


def test_the_players_learn_nothing_from_a_purge(world):
    delete_one_of_everything(world)
    purge(days_on=31)
    page = world.table.teammate.get("journal")
    assert "consequence" not in page.text
    assert CONTROLS not in page.text


@pytest.mark.slow
def test_every_page_still_opens(world):
    gone = delete_one_of_everything(world)
    purge(days_on=31)
    for route in PAGES:
        if not any(name in route.ids or f"{{{name}}}" in route.query for name in gone):
            for role in route.allowed & {"control", "teammate"}:
                response, _ = send(world, role, route)
                assert response.status_code in (200, 302), (role, str(route))


def test_a_former_ally_stays_while_its_alliance_names_it(world):
    Organisation.with_deleted.filter(id=world.ids.unknown).update(deleted_at=timezone.now())
    purge(days_on=31)
    assert Organisation.with_deleted.filter(id=world.ids.unknown).exists()


def test_an_undone_creation_has_its_thirty_days(world):
    control = world.table.control
    control.do("undo", entry=control.do("add_act", world.ids.mission, name="An old idea"))
    Act.objects.filter(name="An old idea").update(deleted_at=timezone.now() - timedelta(days=60))
    assert purge(days_on=1) == NOTHING


def test_a_purged_campaign_leaves_the_players_their_agents(table):
    table.control.post("delete")
    assert purge(days_on=31) == "Erased 1 campaign, 0 other items and 0 guests.\n"
    assert not Campaign.with_deleted.exists()
    assert table.owner.get("agents:sheet", table.owner.agent_id).status_code == 200


def test_a_guest_goes_only_with_no_way_in_and_nothing_made(table):
    new_guest("Idle")
    recruit_by_eric(new_guest("Builder"))
    table.seat(new_guest("Seated"))
    Client().force_login(new_guest("Expired"))
    expired = Login.objects.filter(user__name="Expired").values("session_key")
    BrowserSession.objects.filter(session_key__in=expired).update(expire_date=timezone.now())
    Client().force_login(new_guest("Browsing"))
    assert purge(days_on=1) == NOTHING

    assert purge(days_on=30).endswith("and 2 guests.\n")
    left = User.objects.filter(is_guest=True).values_list("name", flat=True)
    assert sorted(left) == ["Browsing", "Builder", "Gone", "Guest", "Seated"]
    assert Character.with_deleted.filter(owner__name="Builder").exists()


def test_an_undo_that_would_point_at_what_was_erased_is_refused(db):
    table = Table()
    plan = prepare(table)
    moved = table.control.do("edit_clue", plan.mission, plan.ledger, scene=plan.hotel)
    table.control.do("delete_scene", plan.mission, plan.warehouse)
    purge(31)
    assert "has been erased" in refusal(table.control.post("undo", entry=moved))


def test_a_purged_map_takes_its_pins(db):
    table = Table()
    docks = prepare(table).docks
    table.control.do("delete_file", docks)
    purge(31)
    assert not Pin.with_deleted.filter(on=docks).exists()
