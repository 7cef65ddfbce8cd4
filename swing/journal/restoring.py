"""What has been deleted, while it can still be restored."""

from typing import TypeVar
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from swing.journal.models import RESTORABLE_FOR, Recorded
from swing.rules.basics.problems import Refusal

_Row = TypeVar("_Row", bound=Recorded)


def is_restorable(row: Recorded) -> bool:
    return bool(row.deleted_at and row.deleted_at > timezone.now() - RESTORABLE_FOR)


def to_restore(rows: QuerySet[_Row], row_id: UUID) -> _Row:
    row = rows.filter(id=row_id).first()
    if row is None or not is_restorable(row):
        raise Refusal("That is not among the recently deleted.")
    return row
