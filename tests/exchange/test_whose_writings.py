"""What becomes of a player's files, notes, threads and pictures when logins change or go."""

from datetime import timedelta

import pytest
from django.db.models import F

from campaigns.core.actions import returning
from campaigns.core.actions.deleting_accounts import delete_account
from campaigns.core.models import Seat
from campaigns.files.models import File, Note, Picture, Thread
from swing.accounts.guests import merge_guest, new_guest
from swing.accounts.models import User
from swing.journal.models import Entry
from swing.prose.links import pictures_in
from tests.campaigns.test_missions import picture
from tests.factories import UserFactory
from tests.routes.test_after_a_purge import purge
from tests.story import add_note, add_thread, hits, open_file
from tests.table import Person, Table, recruit

PRIVATE = {("Thing", "The blue car"), ("Dave’s agent’s note", "The blue car"), ("Promise", "")}


def write_privately(person):
    """Each has the word "marzipan", for their eyes and Control's. It gives a picture's key."""
    mark = person.post("add_picture", picture=picture((8, 8))).json()["mark"]
    car = open_file(person, "The blue car", "thing", text="Parked. %%Full of marzipan.%%")
    add_note(person, car, f"I took the marzipan. {mark}", private="on")
    add_thread(person, "Return the marzipan", private="on")
    return pictures_in(mark)[0]


def private_words(person):
    return set(hits(person, "marzipan"))


@pytest.fixture
def dave(table):
    dave = table.seat(new_guest("Dave"), recruit("Dave’s agent"))
    dave.picture = write_privately(dave)
    return dave


def by_merging(dave):
    merge_guest(dave.user, into=(account := UserFactory()))
    return account


def by_a_return_link(dave):
    dave.table.control.do("return_link", dave.seat_id)
    returning.come_back(user := new_guest("Dave"), Seat.objects.get(id=dave.seat_id).return_token)
    return user


def by_joining_seats(dave):
    again = dave.table.seat(UserFactory())
    dave.table.control.do("join_seats", dave.seat_id, seat=again.seat_id)
    return again.user


@pytest.mark.parametrize("come_back", [by_merging, by_a_return_link, by_joining_seats])
def test_they_follow_a_guest_to_another_login(table, dave, come_back):
    again = Person(table, come_back(dave))

    assert private_words(again) == PRIVATE
    assert again.get("picture", dave.picture).status_code == 200
    assert not private_words(table.teammate)
    assert table.teammate.get("picture", dave.picture).status_code == 404


def test_a_return_link_gives_nothing_from_another_campaign(dave):
    elsewhere = Table().seat(dave.user, recruit("Dave’s agent"))
    write_privately(elsewhere)
    by_a_return_link(dave)
    assert private_words(elsewhere) == PRIVATE


def test_after_an_account_goes_the_agents_next_player_gets_nothing_private(table, dave):
    delete_account(dave.user, {})
    table.control.do("hand_over", dave.agent_id, seat=table.teammate.seat_id)

    assert private_words(table.control) == PRIVATE
    assert not private_words(table.teammate)
    assert table.teammate.get("picture", dave.picture).status_code == 404
    assert hits(table.teammate, "parked") == [("Thing", "The blue car")]


def test_a_campaign_that_goes_with_its_control_takes_them_all(table, dave):
    delete_account(table.control.user, {table.campaign.id: None})
    assert not any(model._base_manager.exists() for model in (File, Note, Thread, Picture))


def age_pictures():
    Picture.objects.update(created_at=F("created_at") - timedelta(days=31))


def test_a_purge_takes_a_deleted_file_with_its_notes_and_their_pictures(table, dave):
    car = File.objects.get().id
    dave.do("delete_thread", Thread.objects.get().id)
    dave.do("delete_file", car)
    age_pictures()
    purge(days_on=29)
    assert (Note.objects.count(), Picture.objects.count()) == (1, 1)

    purge(days_on=2)

    assert not any(model._base_manager.exists() for model in (File, Note, Thread, Picture))
    assert "marzipan" not in str(list(Entry.objects.values_list("details", "changes")))
    assert "blue car" not in table.control.get("journal").text


def test_a_purge_keeps_the_private_words_of_a_guest_who_has_no_way_in(table, dave):
    dave.user.end_logins()
    age_pictures()
    purge(days_on=31)

    assert User.objects.filter(id=dave.user.id).exists()
    again = Person(table, by_a_return_link(dave))
    assert private_words(again) == PRIVATE
    assert again.get("picture", dave.picture).status_code == 200


def test_a_purged_campaign_takes_them_all(table, dave):
    table.control.post("delete")
    purge(days_on=31)
    assert not any(model._base_manager.exists() for model in (File, Note, Thread, Picture))
