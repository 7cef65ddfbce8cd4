"""Removing things for good, which only deleting an account does."""

from collections.abc import Collection
from uuid import UUID

from django.apps import apps
from django.db.models import QuerySet

from swing.journal.models import Entry, Log, Recorded


def erase_logs(log_ids: Collection[UUID]) -> None:
    """With their entries, every row that they record, and whatever hangs on those rows."""
    for model in apps.get_models():
        if issubclass(model, Recorded):
            model._base_manager.filter(log__in=log_ids).delete()
    Log.objects.filter(id__in=log_ids).delete()


def blank_out(row_id: UUID, path: list[str]) -> None:
    """Takes each value that one of a row's short texts has had out of the entries about it."""
    row = str(row_id)
    entries = Entry.objects.defer(None).filter(subject=row_id, changes__has_key=row)
    for entry in entries:
        for difference in entry.changes[row]["differences"]:
            if difference["path"] == path:
                difference.update(before="", after="")
                entry.save(update_fields=["changes"])


def unsign(entries: QuerySet[Entry], name: str) -> None:
    """Imported history has a name where other entries have an actor."""
    for entry in entries.filter(details__imported__who=name):
        entry.details["imported"]["who"] = ""
        entry.save(update_fields=["details"])
