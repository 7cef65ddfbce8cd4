"""Steps that the actions of several apps share."""

from typing import Any, TypeVar
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from swing.journal.models import RESTORABLE_FOR, Recorded
from swing.journal.recording import Recorder
from swing.journal.versions import reconcile
from swing.rules.frozen import Frozen
from swing.rules.problems import Refusal

_Row = TypeVar("_Row", bound=Recorded)
_Sheet = TypeVar("_Sheet", bound=Frozen)


def edit_text(
    record: Recorder, row: Recorded, field: str, value: Any, began_from: str | None
) -> None:
    if isinstance(value, str):
        value = reconcile(getattr(row, field), value, began_from)
    record.update(row, **{field: value})


def with_text(sheet: _Sheet, field: str, text: str, began_from: str | None) -> _Sheet:
    return sheet.but(**{field: reconcile(getattr(sheet, field), text, began_from)})


def is_restorable(row: Recorded) -> bool:
    return bool(row.deleted_at and row.deleted_at > timezone.now() - RESTORABLE_FOR)


def to_restore(rows: QuerySet[_Row], row_id: UUID) -> _Row:
    row = rows.filter(id=row_id).first()
    if row is None or not is_restorable(row):
        raise Refusal("That is not among the recently deleted.")
    return row
