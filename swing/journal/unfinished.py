"""Logs that are filled before anything leads to them.

SQLite has one writer at a time, so a long history stored in one transaction would stop every table.
"""

from contextlib import suppress
from datetime import timedelta
from typing import Self
from uuid import UUID

from django.db import Error
from django.db.models import QuerySet
from django.utils import timezone

from swing.journal.models import Entry, Log

ABANDONED_AFTER = timedelta(days=1)
_ERASED_AT_ONCE = 500


class UnfinishedLogs:
    """A block that fails takes its Logs with it."""

    def __init__(self) -> None:
        self._ids: list[UUID] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        # If the database is what failed, they are left to `erase_abandoned_logs`.
        with suppress(Error):
            _erase(Log.objects.filter(id__in=self._ids).exclude(unfinished_since=None))

    def begin(self, last_number: int = 0) -> Log:
        log = Log.objects.create(last_number=last_number, unfinished_since=timezone.now())
        self._ids.append(log.id)
        return log

    def finish(self) -> None:
        """Call it in the transaction that stores the rows which lead to them."""
        Log.objects.filter(id__in=self._ids).update(unfinished_since=None)


def erase_abandoned_logs() -> None:
    """Those of an import whose server was killed."""
    _erase(Log.objects.filter(unfinished_since__lt=timezone.now() - ABANDONED_AFTER))


def _erase(logs: QuerySet[Log]) -> None:
    for log in logs:
        while ids := list(log.entries.values_list("id", flat=True)[:_ERASED_AT_ONCE]):
            Entry.objects.filter(id__in=ids).delete()
        log.delete()
