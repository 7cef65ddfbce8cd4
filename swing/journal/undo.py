"""Undo and redo, for any entry that the recorder wrote."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from copy import copy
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


def set_undone(
    record: Recorder, entry: Entry, at_hand: Iterable[Recorded], *, undone: bool, vet: Vet
) -> Entry | None:
    """Undoes an entry, or does it again. Asking twice is harmless.

    The entry and the rows `at_hand` must have been read under the lock. Those rows are changed in
    place, and any others are fetched.
    """
    if not entry.undoable or entry.log_id != record.log.id:
        raise Refusal("That cannot be undone.")
    if entry.undone == undone:
        return None

    by_row: dict[tuple[str, UUID], list[Difference]] = defaultdict(list)
    for change in _changes_unless_overtaken(entry):
        difference = inverse(change.difference) if undone else change.difference
        by_row[change.model, change.row].append(difference)
    rows = {row.id: row for row in at_hand}
    for (model, row_id), found in by_row.items():
        row = rows.get(row_id) or apps.get_model(model)._base_manager.get(id=row_id)
        _replay(record, row, found, vet)

    entry.undone = undone
    entry.save(update_fields=["undone"])
    return record.note_reversal(entry)


def _changes_unless_overtaken(entry: Entry) -> list[Change]:
    to_its_rows = Change.objects.filter(row__in=entry.changes.values("row"))
    its_own_or_later = Q(entry=entry) | Q(entry_id__gt=entry.id, entry__undone=False)
    found = list(to_its_rows.filter(its_own_or_later).order_by("-id"))
    own = [change for change in found if change.entry_id == entry.id]
    for later in (change for change in found if change.entry_id != entry.id):
        if any(
            later.row == each.row and overlap(each.difference, later.difference) for each in own
        ):
            raise Overtaken(later.entry)
    return own


def _replay(record: Recorder, row: Recorded, changes: list[Difference], vet: Vet) -> None:
    if row.log_id != record.log.id:
        raise Refusal("That cannot be undone, because what it changed has since been moved.")
    after = copy(row)
    try:
        after.revert_to(replayed(row.snapshot(), changes))
    except Diverged:
        raise Refusal("That builds on a change that has been undone. Redo that first.") from None
    vet(row, after)
    record.watch(row)
    row.revert_to(after.snapshot())
    record.save(row)
