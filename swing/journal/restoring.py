"""What has been deleted, while it can still be restored."""

from typing import TypeVar
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from swing.journal.models import RESTORABLE_FOR, Recorded
from swing.rules.basics.problems import Refusal

_Row = TypeVar("_Row", bound=Recorded)


def restorable(model: type[_Row], log_id: UUID) -> QuerySet[_Row]:
    return model.with_deleted.filter(log=log_id, deleted_at__gt=timezone.now() - RESTORABLE_FOR)


def to_restore(model: type[_Row], log_id: UUID, row_id: UUID) -> _Row:
    if row := restorable(model, log_id).filter(id=row_id).first():
        return row
    raise Refusal("That is not among the recently deleted.")
