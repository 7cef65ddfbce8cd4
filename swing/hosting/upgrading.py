"""Bringing the database up to date, with a way back."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from swing.hosting.whole_files import replacing

COPIES_KEPT = 3
# Any number that no other program locks in this database.
_MIGRATION_LOCK = 1967


def upgrade(say: Callable[[str], None]) -> None:
    try:
        if copy := keep_a_copy():
            say(f"Updating the database. A copy of it as it was is in {copy}")
        with _in_turn():
            call_command("migrate", interactive=False, verbosity=0)
    except DatabaseError as error:
        raise CommandError(f"The database cannot be opened or updated: {error}") from error


@contextmanager
def _in_turn() -> Iterator[None]:
    """Of servers that start together on PostgreSQL, the first migrates and the rest wait."""
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_MIGRATION_LOCK])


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
    try:
        _copy_database(copy)
    except (OSError, sqlite3.Error) as error:
        message = f"The database was not updated, because {copy} cannot be written: {error}"
        raise CommandError(message) from error
    _drop_old_copies(copy)
    return copy


def _copy_database(copy: Path) -> None:
    """SQLite does the copying, since the latest changes may still be in its write-ahead log."""
    copy.parent.mkdir(mode=0o700, exist_ok=True)
    with replacing(copy) as draft, closing(sqlite3.connect(draft)) as target:
        connection.connection.backup(target)


def _drop_old_copies(latest: Path) -> None:
    others = set(latest.parent.glob("before-*.sqlite3")) - {latest}
    newest_first = sorted(others, key=lambda path: path.stat().st_mtime, reverse=True)
    for old in newest_first[COPIES_KEPT - 1 :]:
        old.unlink()
