"""From a document to the text of its file."""

from base64 import b64encode
from collections.abc import Iterator
from typing import Any

from pydantic_core import to_json


def as_json(document: Any) -> str:
    """Models, dataclasses, dates and ids may be anywhere in it."""
    return to_json(document, indent=2).decode() + "\n"


def json_pieces(value: Any, margin: bytes = b"\n") -> Iterator[bytes]:
    """For a large document. A list that is given as an iterator is never held whole."""
    inner = margin + b"  "
    if isinstance(value, Iterator):
        brackets, members = b"[]", ((b"", each) for each in value)
    elif isinstance(value, dict) and any(isinstance(each, Iterator) for each in value.values()):
        brackets, members = b"{}", ((to_json(key) + b": ", each) for key, each in value.items())
    else:
        yield to_json(value, indent=2).replace(b"\n", margin)
        return
    yield brackets[:1]
    for number, (label, member) in enumerate(members):
        yield (b"," if number else b"") + inner + label
        yield from json_pieces(member, inner)
    yield margin + brackets[1:]


def write_picture(jpeg: bytes) -> str:
    return b64encode(jpeg).decode()
