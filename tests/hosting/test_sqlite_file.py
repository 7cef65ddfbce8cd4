"""What has been erased is nowhere in the bytes of the database's files."""

from datetime import timedelta
from pathlib import Path

import pytest
from django.core.management import call_command
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from campaigns.core.models import Campaign
from swing.accounts.models import User
from swing.hosting import sqlite_file
from swing.hosting.watching import watching
from tests.factories import PASSWORD, UserFactory
from tests.table import Table

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor != "sqlite", reason="searches SQLite's files"),
]


@pytest.fixture(autouse=True)
def leaving_traces(transactional_db):
    """As SQLite does on Windows and macOS, and anywhere when a page is split."""
    sqlite_file.scrub()
    connection.cursor().execute("PRAGMA secure_delete = OFF")
    yield
    connection.close()


def is_on_disk(words):
    file = Path(connection.settings_dict["NAME"])
    return any(words.encode() in each.read_bytes() for each in file.parent.glob(f"{file.name}*"))


def test_a_server_clears_an_erased_account_out_of_the_files(client):
    client.force_login(UserFactory(email="ines@erased.example"))
    client.post(reverse("campaigns:delete_account"), {"password": PASSWORD, "understood": "on"})
    assert not User.objects.exists()
    assert is_on_disk("ines@erased.example")

    with watching(lock=None):
        pass

    assert not is_on_disk("ines@erased.example")


def test_what_an_earlier_version_erased_goes_too():
    UserFactory(email="ines@erased.example").delete()
    connection.cursor().execute("PRAGMA user_version = 0")
    assert is_on_disk("ines@erased.example")
    sqlite_file.scrub()
    assert not is_on_disk("ines@erased.example")


def test_a_purge_clears_the_files():
    long_ago = timezone.now() - timedelta(days=31)
    Campaign.objects.filter(id=Table().campaign.id).update(
        name="Cold Ashes", deleted_at=long_ago, updated_at=long_ago
    )
    assert is_on_disk("Cold Ashes")
    call_command("purge")
    assert not is_on_disk("Cold Ashes")
