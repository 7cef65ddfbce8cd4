"""Removing things for good, which only deleting an account and `swing purge` do."""

from collections.abc import Collection, Iterable
from uuid import UUID

from django.apps import apps
from django.db.models import QuerySet

from swing.journal.models import Entry, Log, Recorded


def recorded_models() -> list[type[Recorded]]:
    return [model for model in apps.get_models() if issubclass(model, Recorded)]


def erase_logs(log_ids: Collection[UUID]) -> None:
    """With their entries, every row that they record, and whatever hangs on those rows."""
    for model in recorded_models():
        model.with_deleted.filter(log__in=log_ids).delete()
    Log.objects.filter(id__in=log_ids).delete()


def erase_rows(log_id: UUID, doomed: Iterable[QuerySet[Recorded]]) -> int:
    """With whatever hangs on them, and their history. It gives how many rows went.

    The entries must go too. Nothing else would say that a villain's were Control's secret.
    """
    before = _ids_in(log_id)
    for rows in doomed:
        rows.delete()
    gone = before - _ids_in(log_id)
    for row_id in gone:
        Entry.objects.filter(subject=row_id).delete()
        touching = Entry.objects.filter(log=log_id, changes__has_key=str(row_id))
        touching.update(changes={}, undoable=False)
    return len(gone)


def _ids_in(log_id: UUID) -> set[UUID]:
    tables = (model.with_deleted.filter(log=log_id) for model in recorded_models())
    return {row_id for rows in tables for row_id in rows.values_list("id", flat=True)}


def blank_out(row_id: UUID, path: list[str]) -> None:
    """Takes each value that one of a row's short texts has had out of the entries about it."""
    row = str(row_id)
    entries = Entry.objects.defer(None).filter(subject=row_id, changes__has_key=row)
    for entry in entries:
        for difference in entry.changes[row]["differences"]:
            if difference["path"] == path:
                difference.update(before="", after="")
                entry.save(update_fields=["changes"])
