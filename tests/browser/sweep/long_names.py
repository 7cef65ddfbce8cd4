"""Stretches every name and short text in the database to its limit."""

import json
from itertools import chain, cycle, islice

from django.apps import apps
from django.db.models import JSONField

from swing.rules.basics.text import LONGEST_LINE

OURS = ("campaigns.", "characters.", "swing.")
NAMES = ("name", "title")
# It holds the name of a time zone.
LEFT_ALONE = "repeats"


def _filled(text, filling):
    return "".join(islice(chain(text, cycle(filling)), LONGEST_LINE - 1)) + "s"


def in_words(text):
    return _filled(text, " and the Most Worshipful Company of Weather Makers")


def unbroken(text):
    return _filled(text.replace(" ", ""), "Wolfeschlegelsteinhausen")


def _throughout(value, stretch):
    """What a person wrote starts with a capital, and no key or id does."""
    if isinstance(value, dict):
        return {key: _throughout(each, stretch) for key, each in value.items()}
    if isinstance(value, list):
        return [_throughout(each, stretch) for each in value]
    is_short_text = isinstance(value, str) and value[:1].isupper() and len(value) < LONGEST_LINE
    return stretch(value) if is_short_text else value


def _columns(row, stretch):
    for field in row._meta.fields:
        if field.name == "sheet" and row.sheet:
            yield "sheet", json.dumps(_throughout(json.loads(row.sheet), stretch))
        elif field.name in NAMES or (isinstance(field, JSONField) and field.name != LEFT_ALONE):
            yield field.name, _throughout(getattr(row, field.name), stretch)


def stretch_every_name(stretch):
    for model in apps.get_models():
        if model.__module__.startswith(OURS):
            for row in model._base_manager.all():
                model._base_manager.filter(pk=row.pk).update(**dict(_columns(row, stretch)))
