"""The ids of an imported campaign. None is the file's own, so a file can name nothing outside."""

import re
import secrets
from hashlib import blake2s
from typing import Any
from uuid import UUID

from pydantic_core import to_jsonable_python

AN_ID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)

# A sheet files each session's points under this much of that session's id.
_BYTES_KEPT = 6
# What people have written, or quotes it, in the documents that also hold ids.
_WORDS = {
    "name", "concept", "notes", "text", "about", "zones", "zone", "minion",
    "source", "cause", "outcome", "reasons", "mission_name", "skill_name",
    "held_for", "buyer", "whose",
}  # fmt: skip


class NewIds:
    def __init__(self) -> None:
        self._key = secrets.token_bytes()

    def __call__(self, old: UUID) -> UUID:
        rest = blake2s(old.bytes, key=self._key, digest_size=16 - _BYTES_KEPT).digest()
        return UUID(bytes=old.bytes[:_BYTES_KEPT] + rest, version=4)

    def throughout(self, document: Any) -> Any:
        """As plain data. An id may be part of a longer key, such as `link-<id>`."""
        return self._renewed(to_jsonable_python(document))

    def _renewed(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self._renewed(each) for each in value]
        if isinstance(value, dict):
            return {
                self._in_text(key): each if key in _WORDS else self._renewed(each)
                for key, each in value.items()
            }
        return self._in_text(value) if isinstance(value, str) else value

    def _in_text(self, text: str) -> str:
        return AN_ID.sub(lambda found: str(self(UUID(found[0]))), text)
