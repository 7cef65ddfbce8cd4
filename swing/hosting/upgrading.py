"""Bringing the database up to date, with a way back."""

from collections.abc import Callable
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from swing.hosting.failures import explained
from swing.hosting.locks import migrating
from swing.hosting.whole_files import replacing

COPIES_KEPT = 3


def upgrade(say: Callable[[str], None]) -> None:
    with explained("The database cannot be opened or updated."), migrating():
        if copy := keep_a_copy():
            say(f"Updating the database. A copy of it as it was is in {copy}")
        call_command("migrate", interactive=False, verbosity=0)


def keep_a_copy() -> Path | None:
    """Only of a SQLite file that is in use and about to be migrated."""
    if connection.vendor != "sqlite":
        return None
    executor = MigrationExecutor(connection)
    waiting = executor.migration_plan(executor.loader.graph.leaf_nodes())
    if not (waiting and executor.loader.applied_migrations):
        return None

    # An upgrade that keeps failing keeps this name, so it cannot push out the copy from before.
    first, _ = waiting[0]
    copy: Path = settings.DATA_DIR / "copies" / f"before-{first}.sqlite3"
    with explained(f"A copy must be kept first, and {copy} cannot be written."):
        _copy_database(copy)
    _drop_old_copies(copy)
    return copy


def _copy_database(copy: Path) -> None:
    """SQLite does the copying. It takes in the write-ahead log, and leaves out what was erased."""
    copy.parent.mkdir(mode=0o700, exist_ok=True)
    with replacing(copy) as draft, connection.cursor() as cursor:
        cursor.execute("VACUUM INTO %s", [str(draft)])


def _drop_old_copies(latest: Path) -> None:
    others = set(latest.parent.glob("before-*.sqlite3")) - {latest}
    newest_first = sorted(others, key=lambda path: path.stat().st_mtime, reverse=True)
    for old in newest_first[COPIES_KEPT - 1 :]:
        old.unlink()
