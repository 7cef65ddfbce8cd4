"""A campaign's history is stored while others play, and still arrives whole or not at all."""

import pytest
from django.core.management import call_command
from django.db import connection
from django.utils import timezone

from campaigns.exchange.campaign_file import importing, new_rows
from swing.journal.models import Entry, Log
from swing.journal.unfinished import ABANDONED_AFTER, UnfinishedLogs
from swing.rules.basics.problems import Refusal
from tests.desk import client_of
from tests.exchange.registry import confirmation, exported, preview, take_in
from tests.factories import UserFactory


@pytest.fixture
def file(world):
    return exported(world.table.control.user, world.table.campaign.id)


def test_no_transaction_is_held_while_the_journal_is_read(file, monkeypatch):
    depths, entry = set(), new_rows.imported_entry

    def watched(*arguments, **details):
        depths.add(len(connection.savepoint_ids))
        return entry(*arguments, **details)

    monkeypatch.setattr(new_rows, "imported_entry", watched)
    take_in(client_of(UserFactory()), file)

    assert depths == {len(connection.savepoint_ids)}
    assert not Log.objects.exclude(unfinished_since=None).exists()


def test_an_import_that_is_refused_at_the_last_leaves_no_history(file, monkeypatch):
    def refuse(*arguments):
        raise Refusal("No room.")

    client, before = client_of(UserFactory()), (Log.objects.count(), Entry.objects.count())
    monkeypatch.setattr(importing, "check_room_for_pictures", refuse)

    answer = client.post("/import/", confirmation(preview(client, file), file))

    assert "No room." in answer.text
    assert (Log.objects.count(), Entry.objects.count()) == before


def test_a_purge_erases_an_abandoned_import_and_spares_one_under_way(db):
    abandoned, under_way = UnfinishedLogs().begin(), UnfinishedLogs().begin()
    abandoned.entries.create(number=1, kind="campaign.founded", subject=abandoned.id)
    Log.objects.filter(id=abandoned.id).update(unfinished_since=timezone.now() - ABANDONED_AFTER)

    call_command("purge", verbosity=0)

    assert Log.objects.filter(id__in=[abandoned.id, under_way.id]).get() == under_way
    assert not Entry.objects.filter(log=abandoned.id).exists()
