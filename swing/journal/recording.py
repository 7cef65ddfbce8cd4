"""The one door through which actions write."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from copy import copy
from typing import Any, TypeVar, cast
from uuid import UUID

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser
from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.module_loading import import_string
from pydantic_core import to_json, to_jsonable_python

from swing.journal.allowances import ROW_SIZE, Growth
from swing.journal.batches import by_model, create_in_batches
from swing.journal.differences import Difference, differences
from swing.journal.models import EVERYONE, Change, Entry, Log, Recorded
from swing.journal.receipts import sign_receipt

_Row = TypeVar("_Row", bound=Recorded)


# A statement's cost grows with the square of its rows.
_UPDATED_AT_ONCE = 100


class Recorder:
    """Collects what one action changes, and stores it together with one entry."""

    def __init__(self, log: Log, actor: AbstractBaseUser | None) -> None:
        self.log_id = log.id
        self.number = log.last_number + 1
        self.entry: Entry | None = None
        # The bytes of this action's new pictures, so far. See `picture_allowance`.
        self.pictures = 0
        # For an entry that changes no row, and of which the players must have no sign.
        self.is_secret = False
        self._actor = actor
        self._private_numbers = log.last_private_numbers
        self._before: dict[UUID, Recorded] = {}
        self._created: dict[UUID, Recorded] = {}
        self._with_their_copies: set[UUID] = set()
        self._saved: dict[UUID, Recorded] = {}
        self._growth = Growth(log.room)

    def watch(self, row: Recorded) -> None:
        """Notes how a row stands, before it is first changed."""
        if self._saved.get(row.id, row) is not row:
            raise RuntimeError(f"{row._meta.label} was read twice, so a change would be lost.")
        if row.id not in self._before and row.id not in self._created:
            self._before[row.id] = copy(row)

    def as_changed(self, row: _Row) -> _Row:
        """Nothing is stored until the entry is, so a row that is read again lacks its changes."""
        return cast(_Row, self._saved.get(row.id, row))

    def save(self, row: Recorded) -> None:
        if row.id not in self._created:
            self._saved[row.id] = row

    def update(self, row: Recorded, **values: Any) -> None:
        self.watch(row)
        for name, value in values.items():
            setattr(row, name, value)
        self.save(row)

    def create(self, row: Recorded, *, has_its_copies: bool = False) -> None:
        """Parents come first. Undoing this deletes the row, in the way that can be restored.

        An action that makes thousands can call `update_copies` before it takes the lock.
        """
        if has_its_copies:
            self._with_their_copies.add(row.id)
        row.log_id = self.log_id
        self._created[row.id] = row

    def insert(self, rows: Iterable[Recorded]) -> None:
        """Stores them at once, and holds none. It is for filling a new Log from a file, so they
        have no undo, and may come to more than a campaign can grow to."""

        def ready(row: Recorded) -> tuple[Recorded, int]:
            row.log_id = self.log_id
            if row.id not in self._with_their_copies:
                update_copies([row])
            return row, self._growth.create(row)

        create_in_batches(map(ready, rows))

    def enclose(self, size: int) -> None:
        """Counts the bytes of what is stored beside the rows, such as a picture."""
        self._growth.enclose(size)

    def weigh_afresh(self) -> None:
        """For an action that moves a row in from another Log."""
        self._growth.room = 0

    def write(self, kind: str, subject: Recorded, /, **details: Any) -> Entry | None:
        """An entry that can be undone. If nothing has changed, there is none."""
        changes = self._store_rows()
        if not changes:
            return None
        return self._append(
            kind=kind, subject=subject.id, details=details, changes=changes, undoable=True
        )

    def note(self, kind: str, subject: Recorded, /, **details: Any) -> Entry:
        """An entry that has no undo."""
        self._store_rows()
        return self._append(kind=kind, subject=subject.id, details=details)

    def note_reversal(self, original: Entry) -> Entry:
        self._store_rows(is_reversal=True)
        kind = "undo" if original.undone else "redo"
        return self._append(kind=kind, subject=original.subject, reverses=original)

    def _append(self, **columns: Any) -> Entry:
        self._growth.size += ROW_SIZE + len(
            to_json([columns.get("details"), columns.get("changes")])
        )
        self._growth.check(self.log_id, self.number, self._actor)
        actor_id = self._actor.pk if self._actor else None
        rings = self._rings()
        self.entry = Entry.objects.create(
            log_id=self.log_id,
            number=self.number,
            actor_id=actor_id,
            size=self._growth.size,
            is_open="last_open_number" in rings,
            **columns,
        )
        counters = {"last_number": self.number, "room": self._growth.room, **rings}
        Log.objects.filter(id=self.log_id).update(**counters)
        sign_receipt(entry=self.entry)
        return self.entry

    def _rings(self) -> dict[str, Any]:
        """The Log's counters that must move, so that only those who can see this are rung."""
        rows = self._created | self._saved
        if self.is_secret:
            return {}
        who_sees = import_string(settings.SWING_WHO_SEES_A_CHANGE)
        seeing = who_sees(self._before, rows) if rows else {EVERYONE}
        if EVERYONE in seeing:
            return {"last_open_number": self.number, "last_private_numbers": {}}
        return {"last_private_numbers": self._private_numbers | dict.fromkeys(seeing, self.number)}

    def _store_rows(self, *, is_reversal: bool = False) -> dict[str, Change]:
        """One statement for each model, however many rows there are."""
        now = timezone.now()
        undeleted = Difference(path=["deleted_at"], before=to_jsonable_python(now), after=None)
        changes = {str(id_): _change(row, [undeleted]) for id_, row in self._created.items()}
        self.insert(self._created.values())
        self._growth.added |= set(map(type, self._created.values()))

        for model, rows in by_model(self._saved.values()).items():
            before = {row: self._before[row.id] for row in rows}
            found = {row: list(differences(before[row].snapshot(), row.snapshot())) for row in rows}
            if altered := [row for row in rows if found[row]]:
                _update(model, altered, {each["path"][0] for row in altered for each in found[row]})
                changes |= {str(row.id): _change(row, found[row]) for row in altered}
            for row in altered:
                self._growth.alter(row, found[row], before[row].size(), is_reversal=is_reversal)
        return changes


def _change(row: Recorded, found: list[Difference]) -> Change:
    return Change(model=row._meta.label_lower, differences=found)


def update_copies(rows: list[Recorded]) -> set[str]:
    """Gives the names of the columns that it changed."""
    changed = set()
    for row in rows:
        for name, value in row.copies().items():
            if value != getattr(row, name):
                setattr(row, name, value)
                changed.add(name)
    return changed


def _update(model: type[Recorded], rows: list[Recorded], changed: set[str]) -> None:
    now = timezone.now()
    for row in rows:
        row.updated_at = now
    if changed == {"deleted_at"} and len({row.deleted_at for row in rows}) == 1:
        # As in undoing an import of thousands. They need no new copies, and all get one value.
        alike = model._base_manager.filter(id__in=[row.id for row in rows])
        alike.update(deleted_at=rows[0].deleted_at, updated_at=now)
        return
    columns = sorted({"updated_at", *changed, *update_copies(rows)})
    if len(rows) == 1:
        rows[0].save(update_fields=columns)
    else:
        model._base_manager.bulk_update(rows, columns, batch_size=_UPDATED_AT_ONCE)


@contextmanager
def locked(log_id: UUID) -> Iterator[Log]:
    """A transaction that holds the Log's lock. On SQLite, any transaction holds them all."""
    with transaction.atomic():
        # It may have been erased while this request waited.
        yield get_object_or_404(Log.objects.select_for_update(), id=log_id)


@contextmanager
def recording(log_id: UUID, *, by: AbstractBaseUser | None) -> Iterator[Recorder]:
    """One transaction, for the Log's next entry. If none is written, it is rolled back."""
    with locked(log_id) as log:
        record = Recorder(log, by)
        yield record
        transaction.set_rollback(record.entry is None)
