"""History from a file. It has no undo, and names no user of this site."""

from typing import Any
from uuid import UUID

from swing.journal.models import Entry
from swing.rules.files.common_shape import HistoryPart, filled


def history_line(entry: Entry, words: str) -> dict[str, Any]:
    """As a file has it: see `HistoryPart`."""
    optional = filled({"who": entry.actors_name, "undone": entry.undone})
    return {"at": entry.at, "words": words, **optional}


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
