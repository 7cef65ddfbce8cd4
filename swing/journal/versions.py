"""A change says what it began from, so that two people never overwrite each other."""

from hashlib import blake2s
from typing import Any, TypeVar

from swing.journal.models import Recorded
from swing.journal.recording import Recorder
from swing.rules.basics.frozen import Frozen
from swing.rules.basics.problems import Refusal

_Sheet = TypeVar("_Sheet", bound=Frozen)


class Clash(Refusal):
    def __init__(self, theirs: str) -> None:
        super().__init__(
            "This was changed elsewhere while you were writing, so yours is not saved."
        )
        self.theirs = theirs


def version_of(text: str) -> str:
    return blake2s(text.encode(), digest_size=8).hexdigest()


def reconcile(stored: str, typed: str, began_from: str | None) -> str:
    """The text to keep. Without a version, the writer means to replace whatever is there."""
    if not began_from or typed == stored or began_from == version_of(stored):
        return typed
    if began_from == version_of(typed):
        return stored
    raise Clash(stored)


def check_not_stale(name: str, stored: int, shown: int | None, wanted: int) -> None:
    """Pressing minus on a page that is out of date must not make a number go up."""
    if shown is not None and stored not in (shown, wanted):
        raise Refusal(f"{name} had been changed elsewhere, to {stored}. Try again from there.")


def with_text(sheet: _Sheet, field: str, text: str, began_from: str | None) -> _Sheet:
    return sheet.but(**{field: reconcile(getattr(sheet, field), text, began_from)})


def edit_text(
    record: Recorder, row: Recorded, field: str, value: Any, began_from: str | None
) -> None:
    if isinstance(value, str):
        value = reconcile(getattr(row, field), value, began_from)
    record.update(row, **{field: value})
