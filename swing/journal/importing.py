"""History from a file. It has no undo, and names no user of this site."""

from collections.abc import Collection, Iterable
from typing import Any
from uuid import UUID

from pydantic_core import to_json

from swing.formats.common_shape import HistoryPart, filled
from swing.journal.allowances import ROW_SIZE
from swing.journal.batches import create_in_batches
from swing.journal.models import Entry, Log


def history_line(entry: Entry, words: str) -> dict[str, Any]:
    """As a file has it: see `HistoryPart`."""
    optional = filled({"who": entry.actors_name, "undone": entry.undone})
    return {"at": entry.at, "words": words, **optional}


def store_history(lines: Iterable[HistoryPart], log_id: UUID, subject: UUID) -> int:
    """As a new Log's first entries. It gives their size."""
    numbered = enumerate(lines, start=1)
    return store_entries(
        imported_entry(line, log_id, number, "agent.recounted", subject)
        for number, line in numbered
    )


def store_earlier_history(lines: Collection[HistoryPart], subject: UUID) -> int:
    """In a Log of its own, as if from before its subject joined a campaign. It gives its size."""
    if not lines:
        return 0
    return store_history(lines, Log.objects.create(last_number=len(lines)).id, subject)


def store_entries(entries: Iterable[Entry]) -> int:
    """Gives their size, which counts towards the entry that says who imported them."""
    return create_in_batches((each, ROW_SIZE + len(to_json(each.details))) for each in entries)


def imported_entry(
    line: HistoryPart, log_id: UUID, number: int, kind: str, subject: UUID, **details: Any
) -> Entry:
    return Entry(
        log_id=log_id,
        number=number,
        kind=kind,
        subject=subject,
        at=line.at,
        undone=line.undone,
        details=details | {"imported": {"who": line.who, "words": line.words}},
    )
