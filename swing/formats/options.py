"""The optional rules' states and records in a file."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any

from pydantic import create_model

from swing.formats.documents import document
from swing.formats.reading import FilePart, Unreadable, in_shape
from swing.rules.basics.frozen import Frozen
from swing.rules.options import OPTIONS, RECORD_OPTIONS, TABLE_OPTIONS

States = dict[str, dict[str, Any]]


class _Nothing(Frozen):
    """For an option that keeps nothing in that place."""


@cache
def _holder(key: str, shape: type[Frozen]) -> type[FilePart]:
    fields: dict[str, Any] = {key: (Annotated[shape, document(shape)], ...)}
    return create_model("OptionPart", __base__=FilePart, **fields)


def _read(place: str, written: Mapping[str, Any], shapes: Mapping[str, type[Frozen]]) -> States:
    """Each as its option would store it."""
    states = {}
    for name, state in written.items():
        key = name.strip().lower()
        if key not in OPTIONS:
            raise Unreadable(f"“{place}.{key[:40]}” is none of the optional rules.")
        try:
            part = in_shape({key: state}, _holder(key, shapes.get(key, _Nothing)))
        except Unreadable as fault:
            raise Unreadable(f"In “{place}”: {fault}") from None
        states[key] = getattr(part, key).model_dump(mode="json")
    return states


def read_records(place: str, written: Mapping[str, Any]) -> States:
    """What the options keep for one agent."""
    return _read(place, written, {option.key: option.record for option in RECORD_OPTIONS})


def read_states(place: str, written: Mapping[str, Any]) -> States:
    """What the options keep on the table."""
    return _read(place, written, {option.key: option.state for option in TABLE_OPTIONS})
