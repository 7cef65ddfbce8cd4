"""The thread that looks after the database while a server runs."""

import logging
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread, Timer
from time import monotonic

from django.db import Error, connection

from swing.hosting import sqlite_file
from swing.hosting.locks import Lock
from swing.hosting.postgresql.base import give_up, stalled

ROUND_SECONDS = 1
# Less than `connect_timeout`, so that a connection which hangs counts as a stall too.
PATIENCE_SECONDS = 4
# Scrubbing holds writers up, so it waits for this many rounds in which nobody has written.
QUIET_ROUNDS = 30

logger = logging.getLogger(__name__)


@contextmanager
def watching(lock: Lock) -> Iterator[None]:
    stopping = Event()
    if connection.vendor == "sqlite":
        thread = Thread(target=_tend_sqlite, args=[stopping])
    else:
        thread = Thread(target=_watch_postgresql, args=[stopping, lock])
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()


def _tend_sqlite(stopping: Event) -> None:
    """Windows gives a closed terminal's program no last word, so the log is emptied as we go."""
    quiet_for, is_last_round = 0, False
    while not is_last_round:
        is_last_round = stopping.wait(ROUND_SECONDS)
        # A full disk is reported by the requests that meet it.
        with suppress(Error, OSError):
            quiet_for += 1
            if sqlite_file.empty_the_log():
                quiet_for = 0
            if quiet_for == QUIET_ROUNDS or is_last_round:
                sqlite_file.scrub()
    connection.close()


def _watch_postgresql(stopping: Event, lock: Lock) -> None:
    while not stopping.wait(ROUND_SECONDS):
        with _or_give_up(), suppress(Error):
            if not lock.take():
                logger.error("Stopping, because a restore began while the database was away.")
                signal.raise_signal(signal.SIGTERM)
                return


@contextmanager
def _or_give_up() -> Iterator[None]:
    alarm = Timer(PATIENCE_SECONDS, give_up)
    deadline = monotonic() + PATIENCE_SECONDS
    alarm.start()
    try:
        yield
    finally:
        alarm.cancel()
    if monotonic() < deadline:
        stalled.clear()
