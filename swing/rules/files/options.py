"""The optional rules' states and records in a file."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Annotated, Any

from pydantic import create_model

from swing.rules.files.documents import document
from swing.rules.files.reading import FilePart, Unreadable, in_shape
from swing.rules.frozen import Frozen
from swing.rules.hooks import Option, Stateless, all_options
from swing.rules.option_records import RecordOption

States = dict[str, dict[str, Any]]


@cache
def _holder(key: str, shape: type[Frozen]) -> type[FilePart]:
    fields: dict[str, Any] = {key: (Annotated[shape, document(shape)], ...)}
    return create_model("OptionPart", __base__=FilePart, **fields)


def read_states(
    place: str, written: Mapping[str, Any], shape_of: Callable[[Option[Any]], type[Frozen]]
) -> States:
    """Each as its option would store it."""
    states = {}
    for name, state in written.items():
        key = name.strip().lower()
        if key not in all_options():
            raise Unreadable(f"“{place}.{key[:40]}” is none of the optional rules.")
        try:
            part = in_shape({key: state}, _holder(key, shape_of(all_options()[key])))
        except Unreadable as fault:
            raise Unreadable(f"In “{place}”: {fault}") from None
        states[key] = getattr(part, key).model_dump(mode="json")
    return states


def read_records(place: str, written: Mapping[str, Any]) -> States:
    """What the options keep for one agent."""
    return read_states(place, written, _record_of)


def _record_of(option: Option[Any]) -> type[Frozen]:
    return option.record if isinstance(option, RecordOption) else Stateless
