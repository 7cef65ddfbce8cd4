"""Undoing what a PDF does to text: odd characters, page numbers, running heads and hyphens."""

import re
import unicodedata
from collections import Counter
from collections.abc import Container

from swing.rules.text import fold

RUNNING_HEAD = (
    r"(?:Agents\s+of\s+S\.?W\.?I\.?N\.?G\.?|Introduction|Orientation|Induction|Rules"
    r"|Skills/Stunts|Quartermaster|The\s+Game|Organisations|Handouts)"
)

_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_HYPHENS = dict.fromkeys([0x2010, 0x2011], "-")
_SOFT_HYPHEN = re.compile("\xad\\s*")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\u200b\u2060\ufeff\ud800-\udfff]")
# A chat's bold type, and a forum's headings and code fences.
_MARKUP = re.compile(r"\*\*|```|^#+ ", re.MULTILINE)

_HEAD_ALONE = re.compile(RUNNING_HEAD, re.IGNORECASE)
_PAGE_ALONE = re.compile(r"(?:page |p\. ?)\d{1,3}|[-–—] ?\d{1,3} ?[-–—]|\d{2,3}", re.IGNORECASE)
# Sections stop at 13, so "Section 12 Quartermaster" is left alone.
_PAGE = r"(?:1[4-9]|[2-9]\d|\d{3})"
_PAGE_AND_HEAD = re.compile(
    rf"(?<!\S)(?:{_PAGE} {RUNNING_HEAD}|{RUNNING_HEAD} {_PAGE})(?: |$)", re.IGNORECASE
)
_AWAITS_A_FIGURE = re.compile(r"(?:section:?|(?:stress|fate|refresh|number):)$", re.IGNORECASE)
_BROKEN_WORD = re.compile(r"\b([^\W\d]+)-\n([^\W\d]+)")
_LONGEST_HEAD = 30


def tidy(text: str, vocabulary: Container[str]) -> str:
    """Words parted by one space or one line break. The `vocabulary` is the game's, folded."""
    text = _SOFT_HYPHEN.sub("", text.translate(_LIGATURES | _HYPHENS))
    text = _MARKUP.sub("", _INVISIBLE.sub("", unicodedata.normalize("NFC", text)))
    lines = (_PAGE_AND_HEAD.sub("", " ".join(line.split())).strip() for line in text.splitlines())
    kept = _without_furniture([line for line in lines if line], vocabulary)

    def mend(broken: re.Match[str]) -> str:
        """Other words may be spelt with their hyphen, so they keep it."""
        whole = broken[1] + broken[2]
        return whole if fold(whole) in vocabulary else f"{broken[1]}-{broken[2]}"

    return _BROKEN_WORD.sub(mend, "\n".join(kept))


def _without_furniture(lines: list[str], vocabulary: Container[str]) -> list[str]:
    heads = _other_heads(lines, vocabulary)
    kept: list[str] = []
    for line in lines:
        is_furniture = _PAGE_ALONE.fullmatch(line) or _HEAD_ALONE.fullmatch(line) or line in heads
        if not is_furniture or (kept and _is_awaited(line, kept[-1])):
            kept.append(line)
    return kept


def _is_awaited(line: str, before: str) -> bool:
    """Whether a wrap has only put a label's answer on a line of its own."""
    return not re.fullmatch(_PAGE, line) and bool(_AWAITS_A_FIGURE.search(before[-10:]))


def _other_heads(lines: list[str], vocabulary: Container[str]) -> set[str]:
    """Any chapter's head shows itself by standing beside one page number after another."""
    beside: Counter[str] = Counter()
    for place, line in enumerate(lines):
        if re.fullmatch(_PAGE, line):
            beside.update({*lines[max(place - 1, 0) : place + 2]})
    return {
        line
        for line, times in beside.items()
        if times > 1
        and len(line) <= _LONGEST_HEAD
        and line.replace(" ", "").isalpha()
        and not all(fold(word) in vocabulary for word in line.split())
    }
