"""History from a file. It has no undo, and names no user of this site."""

from typing import Any
from uuid import UUID

from swing.journal.models import Entry
from swing.rules.files.common_shape import HistoryPart


def history_line(entry: Entry, words: str) -> HistoryPart:
    return HistoryPart.model_construct(
        at=entry.at, who=entry.actors_name, words=words, undone=entry.undone
    )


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
