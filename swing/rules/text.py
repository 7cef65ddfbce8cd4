"""What people type: its limits, how it is tidied, and when two spellings are the same."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

LONGEST_LINE = 200
LONGEST_PROSE = 50_000

# Control characters other than white space, and halves of surrogate pairs.
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff]")
_TYPO_LETTERS = 3


def clean_line(text: str) -> str:
    """A name or an aspect. The ValueError's message follows the field's name."""
    return _checked(" ".join(text.split()), LONGEST_LINE)


def clean_prose(text: str) -> str:
    """Notes and the like, which keep their line breaks."""
    return _checked("\n".join(text.splitlines()).strip(), LONGEST_PROSE)


def _checked(text: str, limit: int) -> str:
    text = unicodedata.normalize("NFC", text)
    if len(text) > limit:
        raise ValueError(f"has {len(text):,} characters, and the limit is {limit:,}")
    if found := _UNPRINTABLE.search(text):
        name = "NUL" if found[0] == "\0" else f"U+{ord(found[0]):04X}"
        raise ValueError(f"has an unprintable character ({name}) at position {found.end()}")
    return text


@lru_cache(maxsize=2048)
def fold(text: str) -> str:
    """The letters and digits alone, without case or accents."""
    plain = unicodedata.normalize("NFKD", text).casefold()
    # U+02BC is an apostrophe that Unicode counts as a letter.
    return "".join(letter for letter in plain if letter.isalnum() and letter != "\u02bc")


def alike(first: str, second: str) -> bool:
    """Whether two phrases differ only in case, spacing, accents or punctuation."""
    return (fold(first) or first) == (fold(second) or second)


def nearest(name: str, known: Iterable[str]) -> str:
    by_fold = {fold(each): each for each in known}
    return by_fold[difflib.get_close_matches(fold(name), by_fold, n=1, cutoff=0)[0]]


def is_typo_fix(before: str, after: str) -> bool:
    """Whether a rewording changes at most three letters, or a tenth of a long phrase."""
    if before == after:
        return True
    old, new = fold(before), fold(after)
    blocks = difflib.SequenceMatcher(None, old, new).get_matching_blocks()
    kept = sum(block.size for block in blocks)
    changed = max(len(old), len(new)) - kept
    return changed <= max(_TYPO_LETTERS, len(old) // 10) and changed <= kept


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
