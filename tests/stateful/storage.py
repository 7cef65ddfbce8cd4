"""What the database holds, in a form that can be compared and looked through."""

import json

from django.apps import apps
from django.db import connection
from django.db.models import JSONField
from pydantic_core import to_jsonable_python

from swing.hosting.models import Tally
from swing.journal.models import Recorded


def stored():
    """Each row, by model and key. It is plain SQL because every step reads it all several times.

    Rate limits are left out, since they count a refused request too.
    """
    rows = {}
    with connection.cursor() as cursor:
        for model in (each for each in apps.get_models() if each is not Tally):
            cursor.execute(f'SELECT * FROM "{model._meta.db_table}"')
            columns = [column[0] for column in cursor.description]
            for values in cursor.fetchall():
                row = dict(zip(columns, values, strict=True))
                rows[model, row[model._meta.pk.column]] = row
    return rows


def changed(before, after):
    """The keys of the rows that differ."""
    return [key for key in before | after if before.get(key) != after.get(key)]


def in_play(rows, keys):
    """What an undo must put back: not the journal, the deleted, or the times of writing."""
    playing = {}
    for model, id_ in keys:
        row = rows.get((model, id_))
        if issubclass(model, Recorded) and row and not row["deleted_at"]:
            # A snapshot spells out the defaults, which a column may or may not.
            columns = row | to_jsonable_python(_instance(model, row).snapshot())
            columns["words"] = sorted((row.get("words") or "").split())
            del columns["updated_at"]
            playing[model, id_] = columns
    return playing


def _instance(model, row):
    documents = (each.column for each in model._meta.fields if isinstance(each, JSONField))
    return model(**row | {name: json.loads(row[name] or "null") for name in documents})


def numbers_in(value, path=()):
    """Each whole number, with the keys that lead to it."""
    if isinstance(value, dict):
        for key, each in value.items():
            yield from numbers_in(each, (*path, key))
    elif isinstance(value, list):
        for each in value:
            yield from numbers_in(each, path)
    elif isinstance(value, int):
        yield path, value
