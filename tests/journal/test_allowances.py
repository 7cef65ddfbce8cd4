"""The limits on a sheet, a campaign and an account. All but the sheet's are scaled down."""

import gc
import weakref
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from campaigns.missions.models import Mission
from characters.models import Character
from swing.accounts.guests import new_guest
from swing.journal import allowances
from swing.journal.models import Entry, Log
from swing.rules.house.house_rules import HouseStunt
from tests.desk import Desk, refusal
from tests.exchange.registry import confirmation, preview, take_in
from tests.pictures.samples import encoded, grainy, upload
from tests.samples import ines, ines_file, json_in

FULL = "x" * 50_000


def laden(gadgets):
    return ines(kit=[{"item": "Knife", "description": FULL}] * gadgets).but(commissioned=True)


def test_a_sheet_holds_only_so_much_long_text(owner):
    desk = Desk(owner, laden(9))
    desk.change("notes", notes=FULL)

    refused = desk.post("identity", background="y" * 1000)

    assert "500,000 characters, and those of Ines Calloway would" in refused.text
    assert refused.status_code == 422
    assert desk.agent.background == ""
    desk.change("notes", notes=FULL[1000:])
    desk.change("identity", background="y" * 1000)


def test_house_rules_are_a_sheet_too(table):
    stunts = [HouseStunt(name=f"Trick {n}", rule=FULL).model_dump() for n in range(10)]
    table.campaign.house_rules = {"extra_stunts": stunts}
    table.campaign.save()
    refused = table.control.post("add_stunt", name="One more", rule=FULL)
    assert (refused.status_code, "500,000 characters" in refused.text) == (422, True)


def test_a_sheet_past_the_limit_is_played_and_shrinks_and_travels(owner):
    desk = Desk(owner, laden(45))
    knife = desk.agent.kit[0].id

    desk.change("stress", stress="physical:2")
    desk.change("identity", languages="Welsh")
    cut = desk.post("workshop", knife, description="Short").context["notice"]["undo"].number
    desk.change("undo", entry=cut)
    assert desk.post("notes", notes=FULL).status_code == 422

    file = desk.get("json").getvalue()
    assert len(file) > 2_200_000
    copy = Character.objects.get(id=take_in(desk.client, file)["agent_id"])
    assert copy.agent == desk.agent


def test_old_versions_of_a_large_sheet_are_let_go(table):
    agent = table.owner.build(laden(30))
    first = weakref.ref(Character.objects.get(id=agent).agent)
    for marks in (1, 2, 3, 4):
        table.owner.get("table")
        table.owner.do("agents:stress", agent, stress=f"physical:{marks}")
    gc.collect()
    assert first() is None


@pytest.fixture
def guest(db, monkeypatch):
    """One agent takes two fifths of the allowance."""
    monkeypatch.setattr(allowances, "GUESTS_ALLOWANCE", 270_000)
    return Desk(new_guest("Dave"), ines(notes=FULL).but(commissioned=True))


def latest_copy():
    return Character.objects.filter(deleted_at=None).latest("updated_at")


def test_duplicating_stops_at_the_allowance_and_deleting_makes_room(guest):
    assert guest.submit("duplicate").status_code == 302

    refused = guest.submit("duplicate")

    assert refused.status_code == 422
    assert "A guest can store" in refused.text
    assert "and then delete it. Signing up gives you 500 MB." in refused.text
    assert Character.objects.count() == 2
    guest.client.post(reverse("agents:delete", args=[latest_copy().id]))
    assert guest.submit("duplicate").status_code == 302


def test_what_is_deleted_cannot_pile_up_for_ever(guest):
    while (answer := guest.submit("duplicate")).status_code == 302:
        assert Character.with_deleted.count() <= 5
        guest.client.post(reverse("agents:delete", args=[latest_copy().id]))
    assert "kept for 30 days" in answer.text

    long_ago = timezone.now() - timedelta(days=31)
    Character.with_deleted.exclude(deleted_at=None).update(deleted_at=long_ago)
    assert guest.submit("duplicate").status_code == 302


def test_rewriting_one_text_counts_each_time(guest):
    for letter in "ab":
        guest.change("notes", notes="")
        answer = guest.post("notes", notes=letter * 50_000)
    assert "A guest can store" in answer.text


def test_each_picture_counts_though_it_replaces_the_last(guest):
    answers = [
        guest.post("set_portrait", portrait=upload(encoded(grainy((200, 200))))) for _ in range(4)
    ]
    assert answers[0].status_code == 200
    assert "A guest can store" in answers[-1].text


def test_every_way_of_making_something_is_refused_once_it_is_spent(guest):
    Entry.objects.update(size=allowances.GUESTS_ALLOWANCE)
    routes = ("agents:start", "agents:start_by_eric", "exchange:demo")
    answers = [guest.client.post(reverse(route)) for route in routes]
    sent = confirmation(preview(guest.client, ines_file()), ines_file())
    answers.append(guest.client.post(reverse("exchange:import"), sent))

    assert [(n.status_code, "A guest can store" in n.text) for n in answers] == [(422, True)] * 4
    assert Character.objects.count() == 1


def test_play_goes_on_to_twice_the_allowance(guest, monkeypatch):
    monkeypatch.setattr(allowances, "_PLAY_WEIGHED_EVERY", 1)
    Entry.objects.update(size=allowances.GUESTS_ALLOWANCE)
    guest.change("stress", stress="physical:1")

    Entry.objects.update(size=allowances.GUESTS_ALLOWANCE)
    assert "twice that" in refusal(guest.post("stress", stress="physical:2"))
    assert json_in(guest.get("json"))["condition"]["stress"] == {"physical": 1}
    assert guest.submit("delete").status_code == 302


def test_deleting_a_campaign_makes_room(table, monkeypatch):
    monkeypatch.setattr(allowances, "ALLOWANCE", 1_000_000)
    table.control.play("roll", actor=table.owner.agent_id, skill="art")
    Entry.objects.filter(id=Entry.objects.latest("id").id).update(size=1_000_000)
    found = reverse("campaigns:new"), {"name": "Another"}
    assert "An account can store" in table.control.client.post(*found).text

    table.control.client.post(table.url("delete"))
    assert table.control.client.post(*found).status_code == 302


def test_the_room_that_a_new_campaign_counts_on_is_really_there(table):
    table.control.do("add_handout", table.add_mission(), name="Novel", text=FULL)
    log = table.control.viewer.campaign.log
    counted_on = log.room

    Log.objects.update(room=0)
    table.add_mission()
    log.refresh_from_db()
    assert 0 < counted_on <= log.room < allowances.LARGEST_CAMPAIGN - len(FULL)


def test_a_full_campaign_is_played_and_deleting_a_mission_makes_room(table, monkeypatch):
    monkeypatch.setattr(allowances, "LARGEST_CAMPAIGN", 100_000)
    Log.objects.update(room=0)
    control, old, new = table.control, table.add_mission(), table.add_mission()
    control.do("add_handout", old, name="Novel", text=FULL)

    assert "A campaign holds 100,000 characters" in (
        control.post("add_handout", new, name="Sequel", text=FULL).text
    )
    control.client.post(table.url("delete_mission", old))
    control.do("add_handout", new, name="Sequel", text=FULL)
    assert "this one is full" in control.post("restore_mission", old).text

    monkeypatch.setattr(allowances, "LARGEST_CAMPAIGN", 1)
    Log.objects.update(room=0)
    table.find(new, 0, 0)
    table.owner.play("roll", actor=table.owner.agent_id, skill="art")
    assert table.owner.post("agents:notes", table.owner.agent_id, notes=FULL).status_code == 422


def test_a_campaign_has_no_more_missions_or_entries_than_its_file_can(table, monkeypatch):
    monkeypatch.setattr(Mission, "most_in_a_log", 1)
    table.add_mission()
    with pytest.raises(allowances.NoRoom, match="A campaign holds 1 missions"):
        table.add_mission()

    monkeypatch.setattr(allowances, "LONGEST_JOURNAL", 3)
    with pytest.raises(allowances.NoRoom, match="A journal holds 3 entries"):
        table.add_mission()
    table.owner.do("withdraw", table.owner.agent_id)
