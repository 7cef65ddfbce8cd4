"""From a document to the text of its file."""

from base64 import b64encode
from typing import Any

from pydantic_core import to_json


def as_json(document: Any) -> str:
    """Models, dataclasses, dates and ids may be anywhere in it."""
    return to_json(document, indent=2).decode() + "\n"


def write_picture(jpeg: bytes) -> str:
    return b64encode(jpeg).decode()
