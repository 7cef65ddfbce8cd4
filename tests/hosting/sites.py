"""Throw-away sites, each with a data folder and a database of its own."""

import gzip
import json
import os
from contextlib import contextmanager
from io import StringIO
from urllib.parse import urlsplit
from uuid import uuid4

import pytest
from django.apps import apps
from django.core.management import call_command
from django.db import connection, connections
from django.db.migrations.executor import MigrationExecutor
from django.db.utils import ConnectionHandler
from django.test import override_settings

from swing.hosting.schema import applied_steps, tables_after

SQLITE = {
    "ENGINE": "django.db.backends.sqlite3",
    "OPTIONS": {
        "transaction_mode": "IMMEDIATE",
        "init_command": "PRAGMA journal_mode=WAL;PRAGMA synchronous=OFF",
        "timeout": 0,
    },
}

on_postgresql = pytest.mark.skipif(connection.vendor != "postgresql", reason="needs DATABASE_URL")


class Site:
    def __init__(self, folder, database):
        self.folder, self._database = folder, database

    @property
    def url(self):
        """Of a site on PostgreSQL."""
        return urlsplit(os.environ["DATABASE_URL"])._replace(path=self._database["NAME"]).geturl()

    def connect(self):
        return ConnectionHandler({"default": dict(self._database)})["default"]

    @contextmanager
    def running(self):
        """Stands in for the tests' own database, with the key that a new process would read."""
        key = self.folder / "secret-key"
        usual, connections["default"] = connections["default"], self.connect()
        try:
            with override_settings(DATA_DIR=self.folder, SECRET_KEY=key.read_text()):
                yield self
        finally:
            connection.close()
            connections["default"] = usual

    def swing(self, *arguments, stderr=None, verbosity=2):
        printed = StringIO()
        with self.running():
            call_command(
                *map(str, arguments),
                stdout=printed,
                stderr=stderr or StringIO(),
                verbosity=verbosity,
            )
        return printed.getvalue()

    def rows(self):
        """Read through today's models, and not in the way that a backup reads them."""
        with self.running():
            return {
                model._meta.label: list(model._base_manager.order_by("pk").values())
                for model in apps.get_models(include_auto_created=True)
            }

    def contents(self):
        """Every table, whatever migrations it has had, and the key."""
        with self.running(), connection.cursor() as cursor:
            tables = {
                name: cursor.execute(f'SELECT * FROM "{name}" ORDER BY 1').fetchall()
                for name in connection.introspection.table_names()
            }
        return tables, (self.folder / "secret-key").read_text()


@contextmanager
def new_site(folder, vendor=None):
    """It is on the same kind of database as the other tests, unless it is told otherwise."""
    (folder / "secret-key").write_text(uuid4().hex)
    if (vendor or connection.vendor) == "sqlite":
        yield Site(folder, SQLITE | {"NAME": folder / "swing.sqlite3"})
        return
    name, server = f"test_swing_{uuid4().hex}", connections["default"]
    with server._nodb_cursor() as cursor:
        cursor.execute(f"CREATE DATABASE {name}")
    try:
        yield Site(folder, server.settings_dict | {"NAME": name})
    finally:
        with server._nodb_cursor() as cursor:
            cursor.execute(f"DROP DATABASE {name} WITH (FORCE)")


def migrate_part_way(site):
    """To when the journal kept its changes in a table of their own. It gives that day's models."""
    with site.running():
        MigrationExecutor(connection).migrate([("journal", "0001_initial")])
        return tables_after(applied_steps())


def records_in(backup):
    """The manifest, then the rows."""
    return [json.loads(line) for line in gzip.decompress(backup.read_bytes()).splitlines()]


def packed(records):
    lines = (json.dumps(record, separators=(",", ":")) + "\n" for record in records)
    return gzip.compress("".join(lines).encode())


class Watching(StringIO):
    """Does something once, when the progress first shows a count of rows."""

    def __init__(self, act):
        super().__init__()
        self._acts = [act]

    def write(self, text):
        if "rows" in text and self._acts:
            self._acts.pop()()
        return super().write(text)
