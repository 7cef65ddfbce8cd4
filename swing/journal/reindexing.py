"""A migration that changes what is indexed sets `words` to null, and this fills them afterwards."""

from typing import Any

from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from swing.journal.erasing import recorded_models
from swing.journal.models import Searchable


def fill_missing_words(**signal: Any) -> None:
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        # Today's models do not fit the tables yet.
        return
    for model in (each for each in recorded_models() if issubclass(each, Searchable)):
        rows = model.with_deleted
        with transaction.atomic():
            for id_ in list(rows.filter(words=None).values_list("id", flat=True)):
                rows.filter(id=id_).update(**rows.get(id=id_).copies())
