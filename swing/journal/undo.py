"""Undo and redo, for any entry that the recorder wrote."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from copy import copy
from itertools import product
from uuid import UUID

from django.apps import apps
from django.db.models import ForeignKey
from pydantic_core import ValidationError, to_jsonable_python

from swing.journal.differences import Difference, Diverged, inverse, overlap, replayed
from swing.journal.models import Change, Entry, Recorded
from swing.journal.recording import Recorder
from swing.rules.basics.problems import Refusal

# Given a row before and after, it raises a Refusal if the rules forbid the change.
Vet = Callable[[Recorded, Recorded], None]


# SQLite makes a condition of each, and allows a thousand.
_MOST_KEYS_ASKED_FOR = 200
# A join gives each row its own copy of the campaign, which is too much for a notebook's thousands.
_MOST_JOINED = 1000


class Overtaken(Refusal):
    """A later entry, which still stands, changed the same thing."""

    def __init__(self, later: Entry) -> None:
        super().__init__("The same thing was changed again later. Undo that first.")
        self.later = later

    def worded(self, later: str) -> Refusal:
        return Refusal(f"A later change stands in the way: “{later}”. Undo that first.")


def find_reversible(record: Recorder, number: int) -> Entry:
    """An entry with its changes. Call it under the lock."""
    reversible = Entry.objects.defer(None).filter(log=record.log_id, undoable=True)
    if 0 < number < record.number and (found := reversible.filter(number=number).first()):
        return found
    raise Refusal(f"Entry {number} cannot be undone.")


def rows_changed_by(entry: Entry) -> dict[UUID, Change]:
    return {UUID(id_): change for id_, change in entry.changes.items()}


def set_undone(record: Recorder, entry: Entry, *, undone: bool, vet: Vet) -> Entry | None:
    """Undoes an entry, or does it again. Asking twice is harmless."""
    if entry.undone == undone:
        return None
    if entry.number < record.number - 1 and (later := next(overtaking(entry), None)):
        raise Overtaken(later)

    changes = rows_changed_by(entry)
    wanted = {
        id_: [inverse(each) if undone else each for each in change["differences"]]
        for id_, change in changes.items()
    }
    rows = _rows(changes)
    # Every row is vetted before any is altered, so that a refusal leaves them all as they were.
    afters = {id_: _reversed(record, rows.get(id_), each) for id_, each in wanted.items()}
    try:
        for id_, after in afters.items():
            rows[id_].vet_reversal(after, afters)
            vet(rows[id_], after)
    except ValidationError:
        raise Refusal("That would take a list past its limit. Remove something first.") from None
    for after in afters.values():
        record.watch(rows[after.id])
        rows[after.id].revert_to(after.snapshot())
        record.save(rows[after.id])

    entry.undone = undone
    entry.save(update_fields=["undone"])
    return record.note_reversal(entry)


def overtaking(entry: Entry) -> Iterator[Entry]:
    """The later entries that still stand and changed the same thing, newest first."""
    since = Entry.objects.defer(None).filter(log=entry.log_id, number__gt=entry.number)
    standing = since.filter(undoable=True, undone=False).order_by("-number")
    if len(entry.changes) <= _MOST_KEYS_ASKED_FOR:
        standing = standing.filter(changes__has_any_keys=list(entry.changes))
    return (later for later in standing.iterator() if _rests_on(later, entry))


def _rests_on(later: Entry, entry: Entry) -> bool:
    for row in entry.changes.keys() & later.changes.keys():
        pairs = product(entry.changes[row]["differences"], later.changes[row]["differences"])
        if any(_brings_into_being(mine) or overlap(mine, theirs) for mine, theirs in pairs):
            return True
    return False


def _brings_into_being(difference: Difference) -> bool:
    """All that was done to a row afterwards rests on this."""
    return difference["path"] == ["deleted_at"] and difference["after"] is None


def _rows(changes: dict[UUID, Change]) -> dict[UUID, Recorded]:
    ids = defaultdict(set)
    for id_, change in changes.items():
        ids[change["model"]].add(id_)
    rows: dict[UUID, Recorded] = {}
    for model, wanted in ids.items():
        every = apps.get_model(model)._base_manager.all()
        rows |= (every.select_related() if len(wanted) <= _MOST_JOINED else every).in_bulk(wanted)
    return rows


def _reversed(record: Recorder, row: Recorded | None, changes: list[Difference]) -> Recorded:
    if row is None or row.log_id != record.log_id:
        raise Refusal("That cannot be undone, because what it changed has since been moved.")
    after = copy(row)
    try:
        after.revert_to(replayed(to_jsonable_python(row.snapshot()), changes))
    except Diverged:
        raise Refusal(
            "Another undo or redo has since changed the same thing. Reverse that first."
        ) from None
    if _points_at_nothing(row, after):
        raise Refusal("That cannot be undone, because what it refers to has been erased.")
    return after


def _points_at_nothing(row: Recorded, after: Recorded) -> bool:
    """A purge keeps the entries of a row that no longer points at what it erases."""
    keys = (field for field in row._meta.fields if isinstance(field, ForeignKey))
    return any(
        not key.target_field.model._base_manager.filter(pk=target).exists()
        for key in keys
        if (target := getattr(after, key.attname)) and target != getattr(row, key.attname)
    )
