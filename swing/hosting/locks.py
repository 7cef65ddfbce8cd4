"""Locks that a site's processes share. Each ends with its process, so a crash leaves none."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from typing import Any
from zlib import crc32

import psycopg
from django.core.management import CommandError
from django.db import connection
from filelock import ReadWriteLock, Timeout

from swing.hosting.postgresql.base import watch


class LockBesideFile:
    """For SQLite, whose processes are all on one machine."""

    def __init__(self, name: str, *, shared: bool) -> None:
        path = f"{connection.settings_dict['NAME']}.{name}.lock"
        self._lock, self._shared = ReadWriteLock(path, is_singleton=False), shared

    def take(self, *, wait: bool = False) -> bool:
        acquire = self._lock.acquire_read if self._shared else self._lock.acquire_write
        try:
            acquire(blocking=wait)
        except Timeout:
            return False
        return True

    def close(self) -> None:
        self._lock.close()


class LockInPostgresql:
    """It belongs to a transaction, kept open on a connection of its own.

    A session's lock would stay with a pooler's connection after its owner had gone.
    """

    def __init__(self, name: str, *, shared: bool) -> None:
        self._call = f"advisory_xact_lock{'_shared' * shared}({crc32(f'swing {name}'.encode())})"
        self._parameters = connection.get_connection_params() | {"prepare_threshold": None}
        self._link: psycopg.Connection[Any] | None = None

    def take(self, *, wait: bool = False) -> bool:
        """Taking it again shows that the database answers, and gets it back after a restart."""
        with connection.wrap_database_errors:
            try:
                link = self._link or self._connect()
                answer = link.execute(f"SELECT pg_{'' if wait else 'try_'}{self._call}").fetchone()
            except psycopg.Error:
                self.close()
                raise
        return answer != (False,)

    def _connect(self) -> psycopg.Connection[Any]:
        self._link = psycopg.connect(**self._parameters)
        watch(self._link)
        self._link.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        return self._link

    def close(self) -> None:
        if self._link:
            self._link.close()
        self._link = None


Lock = LockBesideFile | LockInPostgresql


@contextmanager
def _held(name: str, *, shared: bool = False, refusal: str = "") -> Iterator[Lock]:
    """With no refusal to give, it waits."""
    kind = LockBesideFile if connection.vendor == "sqlite" else LockInPostgresql
    with closing(kind(name, shared=shared)) as lock:
        if not lock.take(wait=not refusal):
            raise CommandError(refusal)
        yield lock


def using_the_site() -> AbstractContextManager[Lock]:
    return _held("use", shared=True, refusal="A restore is under way. Try again when it is done.")


def replacing_the_site() -> AbstractContextManager[Lock]:
    return _held(
        "use",
        refusal="The site is in use. Stop every `swing serve`, and let any backup finish.",
    )


def migrating() -> AbstractContextManager[Lock]:
    """Of servers that start together, the first migrates and the rest wait."""
    return _held("migration")
