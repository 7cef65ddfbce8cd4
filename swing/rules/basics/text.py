"""What people type: its limits, how it is tidied, and when two spellings are the same."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Annotated, Any
from zlib import crc32

from pydantic import AfterValidator

LONGEST_LINE = 200
LONGEST_PROSE = 50_000

# Control characters other than white space, and halves of surrogate pairs.
UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff]")
# Word's bullets and arrows are pasted as private characters, which only its own fonts can draw.
PASTED_SIGNS = str.maketrans("\uf0b7\uf0a7\uf0d8\uf0fc\uf076\uf0e0\uf04a", "•▪➢✓❖→☺")
_ACCENTS = re.compile("(?<=[a-z\u03b1-\u03c9])[\u0300-\u036f]+")
_FIGURE = re.compile(r"[-+−]?\d+")
_TYPO_LETTERS = 3
# Comparing is quadratic, and the lock is held meanwhile.
_WIDEST_TYPO_FIX = 1000


def clean_line(text: str) -> str:
    """A name or an aspect. The ValueError's message follows the field's name."""
    return _checked(" ".join(text.split()), LONGEST_LINE)


def clean_prose(text: str) -> str:
    """Notes and the like, which keep their line breaks."""
    return _checked("\n".join(text.splitlines()).strip(), LONGEST_PROSE)


def _checked(text: str, limit: int) -> str:
    text = unicodedata.normalize("NFC", text).translate(PASTED_SIGNS)
    if len(text) > limit:
        raise ValueError(f"has {len(text):,} characters, and the limit is {limit:,}")
    if found := UNPRINTABLE.search(text):
        name = "NUL" if found[0] == "\0" else f"U+{ord(found[0]):04X}"
        raise ValueError(f"has an unprintable character ({name}) at position {found.end()}")
    return "" if is_blank(text) else text


def is_blank(text: str) -> bool:
    """Pasted text brings characters that show as nothing, such as soft hyphens."""
    return all(each.isspace() or unicodedata.category(each) == "Cf" for each in text)


def _filled(text: str) -> str:
    """Pydantic's `min_length` looks before the text is tidied, and so would let a space by."""
    if not text:
        raise ValueError("cannot be blank")
    return text


Line = Annotated[str, AfterValidator(clean_line)]
Prose = Annotated[str, AfterValidator(clean_prose)]
FilledLine = Annotated[Line, AfterValidator(_filled)]
FilledProse = Annotated[Prose, AfterValidator(_filled)]


def plain(text: str) -> str:
    """Without case, or accents on Latin and Greek letters. In other scripts, marks make words."""
    if text.isascii():
        return text.lower()
    decomposed = unicodedata.normalize("NFKD", text).casefold()
    return unicodedata.normalize("NFC", _ACCENTS.sub("", decomposed))


def has_every_word(plain_words: Iterable[str], *texts: str) -> bool:
    searched = plain(" ".join(texts))
    return all(word in searched for word in plain_words)


def fold(text: str) -> str:
    """The plain letters and digits alone."""
    # U+02BC is an apostrophe that Unicode counts as a letter.
    letters = plain(text).replace("\u02bc", "")
    return "".join(each for each in letters if unicodedata.category(each)[0] in "LMN")


def searchable(*texts: str) -> str:
    """Each word folded, with a space before it, so that a search can ask how a word starts."""
    return "".join(f" {fold(word)}" for word in re.split(r"[\s/-]+", " ".join(texts)))


def gist(phrase: str) -> str:
    """What is left of a phrase without case, spacing, accents or punctuation, but with signs."""
    return " ".join([fold(phrase) or phrase, *_FIGURE.findall(phrase)])


def digest(phrase: str) -> str:
    """A short key that is the same for phrases that are alike."""
    return f"{crc32(gist(phrase).encode()):x}"


def alike(first: str, second: str) -> bool:
    return gist(first) == gist(second)


def did_you_mean(name: str, known: Iterable[Any]) -> str:
    """It suggests whichever of these has the nearest `name`."""
    by_fold = {fold(each.name): each.name for each in known}
    [nearest] = difflib.get_close_matches(fold(name), by_fold, n=1, cutoff=0)
    return f"Did you mean {by_fold[nearest]}?"


def is_typo_fix(before: str, after: str) -> bool:
    """Whether a rewording changes no figure, and at most three letters or a tenth of them."""
    if before == after:
        return True
    if _FIGURE.findall(before) != _FIGURE.findall(after):
        return False
    old, new = fold(before), fold(after)
    _, old_part, new_part = differing_parts(old, new)
    longest = max(len(old_part), len(new_part))
    if longest > _WIDEST_TYPO_FIX:
        return False
    blocks = difflib.SequenceMatcher(None, old_part, new_part, autojunk=False).get_matching_blocks()
    changed = longest - sum(block.size for block in blocks)
    return changed <= max(_TYPO_LETTERS, len(old) // 10) and 2 * changed <= max(len(old), len(new))


def differing_parts(old: str, new: str) -> tuple[int, str, str]:
    """Where two texts part, and each one without the start and end that they share."""
    start = _shared_start(old, new)
    end = _shared_start(old[start:][::-1], new[start:][::-1])
    return start, old[start : len(old) - end], new[start : len(new) - end]


def _shared_start(first: str, second: str) -> int:
    departure = (n for n, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(departure, min(len(first), len(second)))


def from_the_left(sentence: str) -> str:
    """Typed text takes its direction from its first letter, which may be a Hebrew name's."""
    directions = (unicodedata.bidirectional(each) for each in sentence)
    first = next((each for each in directions if each in ("L", "R", "AL")), "L")
    return sentence if first == "L" else f"\N{LEFT-TO-RIGHT MARK}{sentence}"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def in_a_list(words: Sequence[str], conjunction: str = "and") -> str:
    """Such as "Ada, Bo and Cy"."""
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}" if words[1:] else "".join(words)


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, it leaves any other capitals."""
    return words[:1].upper() + words[1:]
