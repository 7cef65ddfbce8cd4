"""A change says what it began from, so that two people never overwrite each other."""

from hashlib import blake2s

from swing.rules.basics.problems import Refusal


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
    if stored:
        raise Clash(stored)
    return typed


def check_not_stale(name: str, stored: int, shown: int | None, wanted: int) -> None:
    """Pressing minus on a page that is out of date must not make a number go up."""
    if shown is not None and stored not in (shown, wanted):
        raise Refusal(f"{name} had been changed elsewhere, to {stored}. Try again from there.")
