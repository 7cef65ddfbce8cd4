"""Queries that are turned into SQL once. Doing so costs Django more than running them does."""

from collections.abc import Callable, Sequence
from copy import copy
from datetime import datetime
from functools import lru_cache, wraps
from typing import Any, NamedTuple, ParamSpec, TypeVar
from uuid import UUID

from django.core.exceptions import EmptyResultSet
from django.db import DEFAULT_DB_ALIAS, connections, models

_Values = ParamSpec("_Values")
_Row = TypeVar("_Row")

_FIELDS: dict[type, models.Field[Any, Any]] = {
    bool: models.BooleanField(),
    datetime: models.DateTimeField(),
    int: models.BigIntegerField(),
    str: models.TextField(),
    UUID: models.UUIDField(),
}


class _Shape(NamedTuple):
    """All that the SQL may depend on. Only a list has a length."""

    kind: type
    length: int | None


_EMPTY_LIST = _Shape(list, 0)


class _Slot(NamedTuple):
    """Where one of the SQL's parameters is to be found among the values."""

    place: int
    item: int | None

    def filled(self, values: Sequence[Any], connection: Any) -> Any:
        value = values[self.place] if self.item is None else values[self.place][self.item]
        return _FIELDS[type(value)].get_db_prep_value(value, connection)


class _Blank(models.Expression):
    """Stands for a value, or a list of them, while the query is compiled."""

    def __init__(self, place: int, shape: _Shape) -> None:
        super().__init__(output_field=_FIELDS[shape.kind])
        items = [None] if shape.length is None else range(shape.length)
        self.slots = [_Slot(place, item) for item in items]

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return f"({', '.join(['%s'] * len(self.slots))})", list(self.slots)


class _Statement:
    def __init__(self, rows: models.QuerySet[Any, Any]) -> None:
        self._rows = rows
        self._compiler = rows.query.get_compiler(DEFAULT_DB_ALIAS)
        self._sql, self._parameters = self._compiler.as_sql()

    def run(self, values: Sequence[Any]) -> list[Any]:
        """Django still runs it and builds the rows, with copies that belong to this thread."""
        compiler: Any = copy(self._compiler)
        compiler.connection = connections[DEFAULT_DB_ALIAS]
        parameters = [
            each.filled(values, compiler.connection) if isinstance(each, _Slot) else each
            for each in self._parameters
        ]
        compiler.as_sql = lambda: (self._sql, parameters)
        rows: Any = self._rows.all()
        rows.query.get_compiler = lambda *_, **__: compiler
        return list(rows)


def _shape_of(value: object) -> _Shape:
    if isinstance(value, list):
        return _Shape(type(value[0]), len(value)) if value else _EMPTY_LIST
    return _Shape(type(value), None)


def compiled(
    query: Callable[_Values, models.QuerySet[Any, _Row]],
) -> Callable[_Values, list[_Row]]:
    """For a query that most requests make. The function is called once, with blanks for values.

    So it may only compare columns with its arguments, or give a list to `__in`. Whatever varies,
    even the time, must be an argument. None is left to Django.
    """
    build: Callable[..., models.QuerySet[Any, _Row]] = query

    @lru_cache(maxsize=32)
    def statement_for(*shapes: _Shape) -> _Statement | None:
        blanks: list[object] = [
            [] if shape == _EMPTY_LIST else _Blank(place, shape)
            for place, shape in enumerate(shapes)
        ]
        try:
            return _Statement(build(*blanks))
        except EmptyResultSet:
            return None

    @wraps(query)
    def run(*values: _Values.args, **named: _Values.kwargs) -> list[_Row]:
        shapes = [_shape_of(value) for value in values]
        if named or not all(shape.kind in _FIELDS or shape == _EMPTY_LIST for shape in shapes):
            return list(query(*values, **named))
        statement = statement_for(*shapes)
        return statement.run(values) if statement else []

    return run
