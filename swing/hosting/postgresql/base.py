"""Django's backend, with a way to stop waiting for a server that has stalled.

No timeout covers that: the server's own have stalled with it, and its host still answers TCP.
"""

import socket
from contextlib import suppress
from threading import Event, Lock
from typing import Any
from weakref import WeakSet

import psycopg
from django.db.backends.postgresql import base

# While it is set, a request fails at once and leaves its thread free for the next.
stalled = Event()

_connections: WeakSet[psycopg.Connection[Any]] = WeakSet()
_listing = Lock()


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> psycopg.Connection[Any]:
        if stalled.is_set():
            raise psycopg.OperationalError("PostgreSQL has stopped answering")
        link: psycopg.Connection[Any] = super().get_new_connection(conn_params)
        watch(link)
        if _is_pooled(link):
            # The next transaction may reach another server process, which has prepared nothing.
            link.prepare_threshold = None
        return link


def _is_pooled(link: psycopg.Connection[Any]) -> bool:
    """A pooler greets its client with a process id of its own making."""
    with link.transaction():
        return link.execute("SELECT pg_backend_pid()").fetchone() != (link.info.backend_pid,)


def watch(link: psycopg.Connection[Any]) -> None:
    with _listing:
        _connections.add(link)


def give_up() -> None:
    """Each query that is waiting fails, as it would if the server had gone down."""
    stalled.set()
    with _listing:
        for link in _connections:
            with suppress(psycopg.Error, OSError):
                _hang_up(link.fileno())


def _hang_up(descriptor: int) -> None:
    with socket.socket(fileno=socket.dup(descriptor)) as line:
        line.shutdown(socket.SHUT_RDWR)
