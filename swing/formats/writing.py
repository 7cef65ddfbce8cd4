"""From a document to the text of its file."""

from base64 import b64encode
from collections.abc import Iterator
from typing import IO, Any

from pydantic_core import to_json


def as_json(document: Any) -> str:
    """Models, dataclasses, dates and ids may be anywhere in it."""
    return to_json(document, indent=2).decode() + "\n"


def write_json(document: Any, out: IO[bytes]) -> None:
    """For a large document. A list that is given as an iterator is never held whole."""
    out.writelines(_pieces(document, b"\n"))
    out.write(b"\n")


def _pieces(value: Any, margin: bytes) -> Iterator[bytes]:
    inner = margin + b"  "
    if isinstance(value, Iterator):
        brackets, members = b"[]", ((b"", each) for each in value)
    elif _holds_an_iterator(value):
        brackets, members = b"{}", ((to_json(key) + b": ", each) for key, each in value.items())
    else:
        yield to_json(value, indent=2).replace(b"\n", margin)
        return
    yield brackets[:1]
    for number, (label, member) in enumerate(members):
        yield (b"," if number else b"") + inner + label
        yield from _pieces(member, inner)
    yield margin + brackets[1:]


def _holds_an_iterator(value: Any) -> bool:
    members = value.values() if isinstance(value, dict) else ()
    return any(isinstance(each, Iterator) or _holds_an_iterator(each) for each in members)


def write_picture(jpeg: bytes) -> str:
    return b64encode(jpeg).decode()
