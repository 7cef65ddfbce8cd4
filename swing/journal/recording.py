"""The one door through which actions write."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from django.contrib.auth.base_user import AbstractBaseUser
from django.db import transaction

from swing.journal.differences import differences
from swing.journal.models import Change, Entry, Log, Recorded
from swing.rules.problems import Refusal


class Recorder:
    """Collects what an action changes, and writes it to the journal as one entry."""

    def __init__(self, log: Log, actor: AbstractBaseUser | None) -> None:
        self.log = log
        self._actor = actor
        self._snapshots: dict[UUID, dict[str, Any]] = {}
        self._changes: list[Change] = []

    def reload(self, row: Recorded) -> None:
        """Reads a row again now that the lock is held, and notes how it stands."""
        row.refresh_from_db()
        if row.log_id != self.log.id:
            raise Refusal("This has just been moved. Reload the page and try again.")
        self.watch(row)

    def watch(self, row: Recorded) -> None:
        """Notes how a row stands, for one that was read after the lock was taken."""
        self._snapshots[row.id] = row.snapshot()

    def save(self, row: Recorded) -> None:
        before, after = self._snapshots[row.id], row.snapshot()
        found = list(differences(before, after))
        if found:
            row.save(update_fields={"updated_at", *(each["path"][0] for each in found)})
        label = row._meta.label_lower
        self._changes += [Change(model=label, row=row.id, difference=each) for each in found]
        self._snapshots[row.id] = after

    def write(self, kind: str, subject: Recorded, /, **details: Any) -> Entry | None:
        """An entry that can be undone. If nothing has changed, there is none."""
        if not self._changes:
            return None
        entry = self._append(kind=kind, subject=subject.id, details=details, undoable=True)
        for change in self._changes:
            change.entry = entry
        Change.objects.bulk_create(self._changes)
        self._changes = []
        return entry

    def note(self, kind: str, subject: Recorded, /, **details: Any) -> Entry:
        """An entry that has no undo."""
        return self._append(kind=kind, subject=subject.id, details=details)

    def note_reversal(self, original: Entry) -> Entry:
        kind = "undo" if original.undone else "redo"
        return self._append(kind=kind, subject=original.subject, reverses=original)

    def _append(self, **columns: Any) -> Entry:
        self.log.last_number += 1
        self.log.save(update_fields=["last_number"])
        actor_id = self._actor.pk if self._actor else None
        return Entry.objects.create(
            log=self.log, number=self.log.last_number, actor_id=actor_id, **columns
        )


@contextmanager
def recording(log_id: UUID, *, by: AbstractBaseUser | None) -> Iterator[Recorder]:
    """One transaction, with the Log locked. Nothing else is ever locked, so nothing deadlocks."""
    with transaction.atomic():
        yield Recorder(Log.objects.select_for_update(no_key=True).get(id=log_id), by)
