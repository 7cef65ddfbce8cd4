"""Putting a backup's rows into empty tables."""

import json
from collections.abc import Iterator
from itertools import islice

from django.core.exceptions import FieldDoesNotExist
from django.core.management import CommandError
from django.core.management.color import no_style
from django.core.serializers import python
from django.core.serializers.base import DeserializationError
from django.db import DataError, IntegrityError, connection, transaction
from django.db.models import DateField, Model

from swing.hosting.backups.archive import Manifest, rows_at_once
from swing.hosting.backups.progress import Progress
from swing.hosting.schema import tables_after

_UNREADABLE = (
    DeserializationError,
    FieldDoesNotExist,
    AttributeError,
    LookupError,
    TypeError,
    ValueError,
)
_REFUSED = (DataError, IntegrityError, OverflowError, ValueError, TypeError)


class _RowsOf(python.Deserializer):
    """Django's reader, with a model as it was when the backup was made."""

    def __init__(self, model: type[Model], lines: Iterator[bytes]) -> None:
        super().__init__(map(json.loads, lines))
        self._model = model

    def _get_model_from_node(self, label: str) -> type[Model]:
        if label != self._model._meta.label_lower:
            raise DeserializationError(f"it belongs to {label}")
        return self._model


def load(manifest: Manifest, lines: Iterator[bytes], progress: Progress) -> None:
    tables = tables_after(manifest.migrations)
    if odd := manifest.rows.keys() ^ tables.keys():
        raise CommandError(f"The file is damaged (its migrations disagree about {min(odd)}).")
    progress.expect(sum(manifest.rows.values()))
    for label, count in manifest.rows.items():
        _load_table(tables[label], islice(lines, count), progress)
    connection.check_constraints()
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), list(tables.values())):
            cursor.execute(statement)


def _load_table(model: type[Model], lines: Iterator[bytes], progress: Progress) -> None:
    # Saving would otherwise stamp these with the present. The model is a throw-away copy.
    for field in model._meta.fields:
        if isinstance(field, DateField):
            field.auto_now = field.auto_now_add = False

    while rows := _next_rows(model, lines):
        try:
            with transaction.atomic():
                model._base_manager.bulk_create(rows)
        except _REFUSED:
            _insert_singly(model, rows)
        progress.advance(len(rows))


def _next_rows(model: type[Model], lines: Iterator[bytes]) -> list[Model]:
    try:
        return [each.object for each in _RowsOf(model, islice(lines, rows_at_once(model)))]
    except _UNREADABLE as error:
        raise CommandError(f"A row of {model._meta.db_table} cannot be read: {error}") from error


def _insert_singly(model: type[Model], rows: list[Model]) -> None:
    """To name the one that the database refuses."""
    for row in rows:
        try:
            model._base_manager.bulk_create([row])
        except _REFUSED as error:
            where = f"row {row.pk} of {model._meta.db_table}"
            raise CommandError(f"The database refuses {where}: {error}") from error
