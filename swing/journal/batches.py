"""Storing any number of new rows in little memory."""

from collections import defaultdict
from collections.abc import Iterable
from typing import TypeVar

from django.db.models import Model

_Row = TypeVar("_Row", bound=Model)

# A statement is held in memory several times over. With the least size that a row is given, this
# also keeps it within the 65,535 values that PostgreSQL takes.
_BYTES_A_BATCH = 500_000


def create_in_batches(rows: Iterable[tuple[Model, int]]) -> int:
    """Each comes with its size, and this gives their total."""
    batch, held, total = [], 0, 0
    for row, size in rows:
        batch.append(row)
        held, total = held + size, total + size
        if held > _BYTES_A_BATCH:
            _create(batch)
            batch, held = [], 0
    _create(batch)
    return total


def _create(rows: list[Model]) -> None:
    for model, alike in by_model(rows).items():
        model._base_manager.bulk_create(alike)


def by_model(rows: Iterable[_Row]) -> dict[type[_Row], list[_Row]]:
    grouped = defaultdict(list)
    for row in rows:
        grouped[type(row)].append(row)
    return grouped
