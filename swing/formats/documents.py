"""Stored documents inside a file.

Loading one from the database checks only its shape. In a file it gets the care that the rest does:
keys in any case, clean text, and figures of a size that pages can draw.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, BeforeValidator

from swing.formats.reading import without_repeats
from swing.rules.basics.text import clean_prose

LARGEST_FIGURE = 9999

_DEEPEST = 12
# Room for a sheet with every list at its limit.
_MOST_VALUES = 100_000


def document(shape: Any, largest: int = LARGEST_FIGURE) -> BeforeValidator:
    """Use it as `Annotated[Agent, document(Agent)]`."""

    def tidied(value: Any) -> Any:
        _check_extent(value)
        return _tidied(value, (shape,), largest, path=())

    return BeforeValidator(tidied)


def _check_extent(whole: Any) -> None:
    level, values = [whole], 0
    for _ in range(_DEEPEST + 1):
        level = [inner for each in level for inner in _inside(each)]
        if (values := values + len(level)) > _MOST_VALUES:
            raise ValueError(f"holds more than the limit of {_MOST_VALUES:,} values")
        if not level:
            return
    raise ValueError("is nested too deeply")


def _inside(value: Any) -> Iterable[Any]:
    if isinstance(value, dict):
        return value.values()
    return value if isinstance(value, list) else ()


def _tidied(value: Any, shapes: tuple[Any, ...], largest: int, path: tuple[str, ...]) -> Any:
    if Any in shapes:
        # An optional rule's state, which is checked against its own shape.
        return value
    fields, keys, items = _parts_of(shapes)
    if isinstance(value, list):
        steps = enumerate(value, start=1)
        return [_tidied(each, items, largest, (*path, str(n))) for n, each in steps]
    if not isinstance(value, dict):
        return _checked(value, shapes, largest, path)
    tidy = without_repeats([(_checked(k, keys, largest, path), each) for k, each in value.items()])
    return {
        key: _tidied(each, fields.get(key, items), largest, (*path, key[:40]))
        for key, each in tidy.items()
    }


def _checked(value: Any, shapes: tuple[Any, ...], largest: int, path: tuple[str, ...]) -> Any:
    """Text keeps its case. The name of a field or of a choice does not."""
    at = f"at “{'.'.join(path)}” " if path else ""
    if int in _alternatives(shapes) and abs(_as_figure(value)) > largest:
        raise ValueError(f"{at}is far too large a number")
    if not isinstance(value, str):
        return value
    try:
        clean_prose(value)
    except ValueError as fault:
        raise ValueError(f"{at}{fault}") from None
    if str in _alternatives(shapes):
        return value
    word = value.strip().lower()
    return _choices(shapes).get(word, word)


@cache
def _choices(shapes: tuple[Any, ...]) -> dict[str, Any]:
    """Pydantic takes a number in quotes, but not where it is one of a fixed few."""
    fixed = (shape for shape in _alternatives(shapes) if get_origin(shape) is Literal)
    return {str(choice): choice for shape in fixed for choice in get_args(shape)}


def _as_figure(value: Any) -> float:
    """What is no number at all is left for the model to name."""
    try:
        return float(value) if isinstance(value, str) else value + 0
    except (TypeError, ValueError):
        return 0


@cache
def _alternatives(shapes: tuple[Any, ...]) -> tuple[Any, ...]:
    def each_of(shape: Any) -> Iterator[Any]:
        if get_origin(shape) is Annotated:
            yield from each_of(get_args(shape)[0])
        elif get_origin(shape) in (Union, UnionType):
            yield from (one for member in get_args(shape) for one in each_of(member))
        else:
            yield shape

    return tuple(one for shape in shapes for one in each_of(shape))


@cache
def _parts_of(shapes: tuple[Any, ...]) -> tuple[dict[str, Any], tuple[Any, ...], tuple[Any, ...]]:
    """The shapes of a model's fields, of a table's keys, and of a table's or a list's items."""
    fields: dict[str, tuple[Any, ...]] = {}
    keys: tuple[Any, ...] = ()
    items: tuple[Any, ...] = ()
    for shape in _alternatives(shapes):
        if get_origin(shape) is dict:
            keys, items = (*keys, get_args(shape)[0]), (*items, get_args(shape)[1])
        elif get_origin(shape) in (list, tuple):
            items = (*items, get_args(shape)[0])
        elif isinstance(shape, type) and issubclass(shape, BaseModel):
            for name, field in shape.model_fields.items():
                fields[name] = (*fields.get(name, ()), field.annotation)
    return fields, keys, items
