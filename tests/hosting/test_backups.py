"""What backing up and restoring promise, on a small site from before today's migrations."""

import gzip
import os
from io import StringIO
from unittest.mock import patch
from uuid import uuid4

import pytest
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from swing.hosting.locks import replacing_the_site, using_the_site
from swing.journal.models import Entry
from tests.hosting.sites import Watching, migrate_part_way, on_postgresql, packed, records_in

ROW = uuid4()


@pytest.fixture(scope="module")
def site(make_site):
    site = make_site()
    tables = migrate_part_way(site)
    with site.running():
        user = tables["accounts.user"].objects.create(username="ada")
        log = tables["journal.log"].objects.create()
        entry = tables["journal.entry"].objects.create(log=log, number=1, actor=user, subject=ROW)
        tables["journal.change"].objects.create(entry=entry, row=ROW, model="m", differences=[1])
    return site


@pytest.fixture(scope="module")
def backup(site):
    site.swing("backup", site.folder / "site.backup")
    return site.folder / "site.backup"


def files_of(site):
    return {path for path in site.folder.iterdir() if path.suffix != ".lock"}


def failure(site, *arguments, **options):
    """Expects the command to fail and to leave the site as it was. It gives the message."""
    before, files = site.contents(), files_of(site)
    with pytest.raises(CommandError) as refused:
        site.swing(*arguments, **options)
    assert site.contents() == before
    assert files_of(site) == files
    return str(refused.value)


def interrupt():
    raise KeyboardInterrupt


def test_a_site_is_replaced_only_when_that_is_asked_for(site, backup):
    assert "Add --replace" in failure(site, "restore", backup)


def test_a_site_is_not_replaced_while_anyone_uses_it(site, backup):
    with site.running(), using_the_site():
        with using_the_site():
            pass
        assert "Stop every `swing serve`" in failure(site, "restore", backup, "--replace")


@pytest.mark.parametrize("command", ["serve", "backup"])
def test_nothing_starts_during_a_restore(site, tmp_path, command):
    argument = tmp_path / "out" if command == "backup" else "--port=0"
    with site.running(), replacing_the_site():
        assert "A restore is under way" in failure(site, command, argument)


@on_postgresql
@pytest.mark.parametrize("vendor", ["sqlite", "postgresql"])
def test_an_old_backup_replaces_a_newer_site(site, backup, make_site, vendor):
    there = make_site(vendor)
    with there.running(), connection.cursor() as cursor:
        MigrationRecorder(connection).record_applied("future", "0001_initial")
        for table in ("future_gadget", "another_programs"):
            cursor.execute(f"CREATE TABLE {table} AS SELECT 1 AS id")
    assert "newer version" in failure(there, "backup", there.folder / "out")
    assert "Add --replace" in failure(there, "restore", backup)

    there.swing("restore", backup, "--replace")

    with there.running():
        assert Entry.objects.get().changes == {str(ROW): {"model": "m", "differences": [1]}}
    tables, key = there.contents()
    assert "future_gadget" not in tables
    assert tables["another_programs"] == [(1,)]
    assert key == site.contents()[1]


def test_a_backup_reads_one_snapshot_and_blocks_no_writer(site, backup, tmp_path):
    writer = site.connect()

    def renumber(number):
        writer.cursor().execute("UPDATE journal_entry SET number = %s", [number])

    site.swing("backup", tmp_path / "out", stderr=Watching(lambda: renumber(2)))
    assert writer.cursor().execute("SELECT number FROM journal_entry").fetchall() == [(2,)]
    renumber(1)
    writer.close()

    assert records_in(tmp_path / "out")[1:] == records_in(backup)[1:]


def test_the_nightly_backup_is_silent_and_keeps_the_seven_before_it(site, tmp_path):
    nightly, others, errors = tmp_path / "site.backup", tmp_path / "site.backup.mine", StringIO()
    others.touch()
    for day in range(1, 3):
        (tmp_path / f"site.backup.1967-03-{day:02}-043000").touch()
    for day in range(7):
        assert site.swing("backup", nightly, stderr=errors, verbosity=1) == errors.getvalue() == ""
        os.utime(nightly, (0, day * 24 * 60 * 60))

    latest, *earlier, mine = sorted(tmp_path.iterdir())
    days = ["1967-03-02-043000", *(f"1970-01-0{day}-000000" for day in range(1, 7))]
    assert [path.name for path in earlier] == [f"site.backup.{day}" for day in days]
    assert (latest, mine) == (nightly, others)
    assert records_in(earlier[-1])[1:] == records_in(nightly)[1:]


def test_a_failed_backup_leaves_the_one_before(site, backup):
    before = backup.read_bytes()
    assert "interrupted" in failure(site, "backup", backup, stderr=Watching(interrupt))
    with patch("os.fsync", side_effect=OSError(28, "No space left on device")):
        assert "No space left" in failure(site, "backup", backup)
    assert backup.read_bytes() == before


@pytest.mark.parametrize(
    ("name", "cause"),
    [("secret-key", "not a backup"), (".", "is a folder"), ("nowhere/out", "No such file")],
)
def test_a_backup_goes_only_where_it_does_no_harm(site, name, cause):
    assert cause in failure(site, "backup", site.folder / name)


def test_an_empty_database_is_not_backed_up_over_a_real_backup(make_site, backup):
    assert "no site here" in failure(make_site(), "backup", backup)


def flipped(content):
    return content[:-6] + bytes([content[-6] ^ 1]) + content[-5:]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda content: b"", "not a file that `swing backup` made"),
        (lambda content: b'{"format": "swing-agent"}', "not a file that `swing backup` made"),
        (lambda content: gzip.compress(b"Dear diary"), "not a file that `swing backup` made"),
        (lambda content: content[:-20], "cut short"),
        (flipped, "damaged (CRC check failed"),
        (lambda content: content + gzip.compress(b"{}\n"), "rows of"),
    ],
)
def test_a_spoilt_file_is_refused(site, backup, tmp_path, spoil, cause):
    (tmp_path / "in").write_bytes(spoil(backup.read_bytes()))
    assert cause in failure(site, "restore", tmp_path / "in", "--replace")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2, "rows": None}, "newer version"),
        ({"migrations": [["journal", "9999_future"]]}, "journal.9999_future"),
        ({"rows": None}, "first line"),
    ],
)
def test_a_strange_manifest_is_refused(site, backup, tmp_path, change, cause):
    manifest, *rows = records_in(backup)
    (tmp_path / "in").write_bytes(packed([manifest | change, *rows]))
    assert cause in failure(site, "restore", tmp_path / "in", "--replace")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"number": -1}, "refuses row 1 of journal_entry"),
        ({"actor": str(ROW)}, "foreign key"),
        ({"at": "teatime"}, "A row of journal_entry cannot be read"),
    ],
)
def test_a_bad_row_changes_nothing(site, backup, tmp_path, fields, cause):
    manifest, *rows = records_in(backup)
    next(row for row in rows if row["model"] == "journal.entry")["fields"] |= fields
    (tmp_path / "in").write_bytes(packed([manifest | {"secret_key": "another"}, *rows]))
    assert cause in failure(site, "restore", tmp_path / "in", "--replace")


def test_a_restore_that_is_stopped_midway_changes_nothing(site, backup, make_site):
    for each in (site, make_site()):
        message = failure(each, "restore", backup, "--replace", stderr=Watching(interrupt))
        assert "nothing has changed. It was interrupted" in message


def test_a_damaged_database_is_named(backup, make_site):
    site = make_site("sqlite")
    (site.folder / "swing.sqlite3").write_text("Not a database. " * 100)
    with pytest.raises(CommandError, match=r"swing\.sqlite3 is damaged .* Move its folder aside"):
        site.swing("restore", backup, "--replace")
