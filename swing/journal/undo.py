"""Undo and redo, for any entry that the recorder wrote."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import dataclass
from itertools import product
from uuid import UUID

from django.apps import apps
from django.db.models import Q

from swing.journal.differences import Difference, Diverged, inverse, overlap, replayed
from swing.journal.models import Change, Entry, Recorded
from swing.journal.recording import Recorder
from swing.rules.problems import Refusal

# Given a row before and after, it raises a Refusal if the rules forbid the change.
Vet = Callable[[Recorded, Recorded], None]


class Overtaken(Refusal):
    """A later entry, which still stands, changed the same thing."""

    def __init__(self, later: Entry) -> None:
        super().__init__("The same thing was changed again later. Undo that first.")
        self.later = later

    def worded(self, later: str) -> Refusal:
        return Refusal(f"A later change stands in the way: “{later}”. Undo that first.")


@dataclass(frozen=True)
class Reversible:
    entry: Entry
    changes: list[Change]
    later_changes: list[Change]


def find_reversible(record: Recorder, number: int) -> Reversible:
    """An entry with its changes, and those since to the same rows. Call it under the lock."""
    its_own = Change.objects.filter(entry__log=record.log_id, entry__number=number)
    own_or_later = Q(entry__number=number) | Q(entry__number__gt=number, entry__undone=False)
    to_its_rows = Change.objects.filter(row__in=its_own.values("row"), entry__log=record.log_id)
    found = list(to_its_rows.filter(own_or_later).select_related("entry").order_by("-id"))
    own = [change for change in found if change.entry.number == number]
    if not own:
        raise Refusal(f"Entry {number} cannot be undone.")
    return Reversible(own[0].entry, own, [each for each in found if each.entry.number != number])


def set_undone(
    record: Recorder, found: Reversible, at_hand: Iterable[Recorded], *, undone: bool, vet: Vet
) -> Entry | None:
    """Undoes an entry, or does it again. Asking twice is harmless.

    The rows `at_hand` must be current. They are changed in place, and any others are fetched.
    """
    entry = found.entry
    if entry.undone == undone:
        return None
    _check_nothing_overtook(found)

    wanted = {
        change.row: [inverse(each) for each in change.differences] if undone else change.differences
        for change in found.changes
    }
    rows = _rows(found.changes, at_hand)
    # Every row is vetted before any is altered, so that a refusal leaves them all as they were.
    afters = {id_: _reversed(record, rows.get(id_), each) for id_, each in wanted.items()}
    for id_, after in afters.items():
        rows[id_].vet_reversal(after, afters)
        vet(rows[id_], after)
    for after in afters.values():
        record.watch(rows[after.id])
        rows[after.id].revert_to(after.snapshot())
        record.save(rows[after.id])

    entry.undone = undone
    entry.save(update_fields=["undone"])
    return record.note_reversal(entry)


def _check_nothing_overtook(found: Reversible) -> None:
    own = {change.row: change.differences for change in found.changes}
    for later in found.later_changes:
        pairs = product(own[later.row], later.differences)
        if any(_brings_into_being(mine) or overlap(mine, theirs) for mine, theirs in pairs):
            raise Overtaken(later.entry)


def _brings_into_being(difference: Difference) -> bool:
    """All that was done to a row afterwards rests on this."""
    return difference["path"] == ["deleted_at"] and difference["after"] is None


def _rows(changes: list[Change], at_hand: Iterable[Recorded]) -> dict[UUID, Recorded]:
    rows = {row.id: row for row in at_hand}
    missing = defaultdict(set)
    for change in changes:
        if change.row not in rows:
            missing[change.model].add(change.row)
    for model, ids in missing.items():
        rows |= apps.get_model(model)._base_manager.in_bulk(ids)
    return rows


def _reversed(record: Recorder, row: Recorded | None, changes: list[Difference]) -> Recorded:
    if row is None or row.log_id != record.log_id:
        raise Refusal("That cannot be undone, because what it changed has since been moved.")
    after = copy(row)
    try:
        after.revert_to(replayed(row.snapshot(), changes))
    except Diverged:
        raise Refusal(
            "Another undo or redo has since changed the same thing. Reverse that first."
        ) from None
    return after
