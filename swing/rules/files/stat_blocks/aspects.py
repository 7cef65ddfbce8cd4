"""Telling aspects apart, when nothing but a line break need stand between them."""

import re
from dataclasses import dataclass
from itertools import pairwise

from swing.rules.files.stat_blocks.layout import (
    BULLETS,
    Layout,
    ends_sentence,
    has_words,
    leads_on,
    one_line,
)
from swing.rules.text import LONGEST_LINE

_BULLET = re.compile(rf"(?:^|(?<=\s))[{BULLETS}]\s|^[-–—]\s", re.MULTILINE)
_QUOTED = re.compile(r"[“\"][^“”\"]*[”\"]")
_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?][”\"]) |(?<=[a-z]{3}[.!?]) |(?<=[”\"]) (?=[“\"])")
# Type is not all one width, so a line that is this full may have been wrapped.
_NEARLY_FULL = 0.9
# No aspect of so few words is really two.
_FEW_WORDS = 4


@dataclass(frozen=True)
class Aspects:
    """Those that are `told` apart come before the text that is `unsplit`."""

    told: tuple[str, ...] = ()
    unsplit: str = ""


def split_aspects(text: str, layout: Layout, expected: int | None) -> Aspects:
    """`expected` is how many the rules ask for. It settles doubts, and never adds or drops one."""
    if not has_words(text):
        return Aspects()
    for pieces in (_by_bullets(text), _by_lines(text, layout, expected), _by_stops(text, expected)):
        if pieces and all(len(piece) <= LONGEST_LINE for piece in pieces):
            return Aspects(tuple(map(unquoted, pieces)))

    first = _QUOTED.match(text)
    rest = text[first.end() :].strip() if first else text
    if first and len(first[0]) <= LONGEST_LINE and not layout.starts_small(rest):
        return Aspects((unquoted(first[0]),), _as_lines(rest, layout))
    return Aspects(unsplit=_as_lines(text, layout))


def unquoted(aspect: str) -> str:
    """The book puts a catchphrase in quotes, which are no part of it."""
    aspect = one_line(aspect)
    return aspect[1:-1].strip() if _QUOTED.fullmatch(aspect) else aspect


def _as_lines(text: str, layout: Layout) -> str:
    return text if layout.keeps_lines else one_line(text)


def _worded(pieces: list[str]) -> list[str]:
    return [one_line(piece) for piece in pieces if has_words(piece)]


def _by_bullets(text: str) -> list[str]:
    return _worded(_BULLET.split(text)) if _BULLET.search(text) else []


def _by_lines(text: str, layout: Layout, expected: int | None) -> list[str]:
    lines = _worded(text.split("\n"))
    if not layout.keeps_lines:
        return []
    if len(lines) == 1:
        return _by_stops(text, expected) or _by_semicolons(text) or lines

    # One reading parts the lines wherever it may, and the other only where it must.
    most, fewest = [[lines[0]]], [[lines[0]]]
    in_quotes = False
    for before, line in pairwise(lines):
        in_quotes ^= len(re.findall('[“”"]', before)) % 2 == 1
        goes_on = in_quotes or layout.starts_small(line) or leads_on(before.split()[-1])
        may_go_on = goes_on or _may_be_wrapped(before, line, layout)
        for reading, joins in ((most, goes_on), (fewest, may_go_on)):
            if joins:
                reading[-1].append(line)
            else:
                reading.append([line])

    for reading in (most, fewest):
        if len(reading) == expected or most == fewest:
            return [" ".join(aspect) for aspect in reading]
    return lines if len(lines) == expected and not any(map(layout.starts_small, lines)) else []


def _may_be_wrapped(before: str, line: str, layout: Layout) -> bool:
    if ends_sentence(before) or line[0] in '“"':
        return False
    return len(f"{before} {line.split()[0]}") > _NEARLY_FULL * layout.width


def _by_semicolons(text: str) -> list[str]:
    return _worded(text.split(";")) if ";" in text else []


def _by_stops(text: str, expected: int | None) -> list[str]:
    text = one_line(text)
    if expected == 1 or (len(text.split()) <= _FEW_WORDS and not re.search("[,;.]", text)):
        return [text]
    for pieces in (text.split(";"), _BETWEEN_SENTENCES.split(text), text.split(",")):
        if len(_worded(pieces)) == expected:
            return _worded(pieces)
    return _by_semicolons(text) if expected is None else []
