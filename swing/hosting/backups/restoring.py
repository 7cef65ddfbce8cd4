"""Rebuilding the site as a backup has it, then migrating it to this release."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from swing.hosting.backups.archive import Manifest, reading
from swing.hosting.backups.loading import load
from swing.hosting.backups.progress import Progress
from swing.hosting.data_folder import KEY_FILE
from swing.hosting.schema import Step, applied_steps
from swing.hosting.whole_files import replacing

# Migrating fills these, even where nobody has ever been.
_BOOKKEEPING = {"django_migrations", "django_content_type", "auth_permission"}


def restore(path: Path, progress: Progress, *, replace: bool) -> Manifest:
    with reading(path) as (manifest, lines), ExitStack() as once_committed, _all_or_nothing():
        old_tables = _sites_tables()
        if not replace and any(_has_rows(table) for table in old_tables - _BOOKKEEPING):
            raise CommandError("The database already holds a site. Add --replace to erase it.")
        progress.say("Making the tables")
        _drop(old_tables)
        _migrate(only=manifest.migrations)
        load(manifest, lines, progress)
        _migrate()
        # It has nothing left to apply, but tells the apps that migrating is over.
        call_command("migrate", interactive=False, verbosity=0)
        key = once_committed.enter_context(replacing(settings.DATA_DIR / KEY_FILE))
        key.write_text(manifest.secret_key)
    return manifest


@contextmanager
def _all_or_nothing() -> Iterator[None]:
    """Both databases can roll back a change of tables. SQLite needs its key checks off first."""
    with connection.constraint_checks_disabled(), transaction.atomic():
        yield


def _sites_tables() -> set[str]:
    """Found by their apps' labels, so a newer release's count and another program's do not."""
    prefixes = ("django_", *{f"{app}_" for app, _ in applied_steps()})
    return {name for name in connection.introspection.table_names() if name.startswith(prefixes)}


def _has_rows(table: str) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT 1 FROM {connection.ops.quote_name(table)} LIMIT 1")
        return cursor.fetchone() is not None


def _drop(tables: set[str]) -> None:
    with connection.schema_editor() as editor:
        for table in sorted(tables):
            editor.execute(editor.sql_delete_table % {"table": editor.quote_name(table)})


def _migrate(only: list[Step] | None = None) -> None:
    executor = MigrationExecutor(connection, _settle)
    latest = executor.loader.graph.leaf_nodes()
    plan = [
        (migration, backwards)
        for migration, backwards in executor.migration_plan(latest)
        if only is None or (migration.app_label, migration.name) in only
    ]
    executor.migrate(latest, plan)


def _settle(event: str, *details: Any) -> None:
    """PostgreSQL alters no table while checks on its rows are waiting for a commit."""
    if event == "apply_success" and connection.vendor == "postgresql":
        connection.check_constraints()
