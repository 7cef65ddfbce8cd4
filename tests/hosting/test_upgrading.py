import os
import sqlite3
from contextlib import closing
from unittest.mock import patch

import pytest
from django.core.management import CommandError

from swing.hosting.upgrading import keep_a_copy, upgrade
from tests.hosting.sites import migrate_part_way


@pytest.fixture
def old(make_site):
    site = make_site("sqlite")
    users = migrate_part_way(site)["accounts.user"].objects
    with site.running():
        # The connection stays open, so this is still only in the write-ahead log.
        users.create(username="ada")
        yield site


def test_a_copy_is_kept_before_migrating_and_old_ones_go(old):
    copies, said = old.folder / "copies", []
    copies.mkdir()
    for age in (1, 2, 3):
        (copies / f"before-{age}.sqlite3").touch()
        os.utime(copies / f"before-{age}.sqlite3", (0, 1000 - age))

    with patch("swing.hosting.upgrading.call_command") as migrate:
        # Twice, as when a failed upgrade is tried again.
        upgrade(said.append)
        upgrade(said.append)

    assert migrate.call_count == 2
    first, second, latest = sorted(copies.iterdir())
    assert (first.stem, second.stem) == ("before-1", "before-2")
    assert said[0].endswith(str(latest))
    with closing(sqlite3.connect(latest)) as copy:
        assert copy.execute("SELECT username FROM accounts_user").fetchall() == [("ada",)]


def test_nothing_is_migrated_if_the_copy_cannot_be_made(old):
    (old.folder / "copies").write_text("In the way")
    before = old.contents()
    with pytest.raises(CommandError, match="A copy must be kept first"):
        upgrade(print)
    assert old.contents() == before


def test_a_new_database_needs_no_copy(make_site):
    with make_site("sqlite").running():
        assert keep_a_copy() is None


def test_a_database_that_is_up_to_date_needs_no_copy(db):
    assert keep_a_copy() is None
