"""Telling aspects apart, when nothing but a line break need stand between them."""

import re
from dataclasses import dataclass
from itertools import pairwise
from operator import add

from swing.formats.stat_blocks.layout import (
    BULLETS,
    BlockLayout,
    ends_sentence,
    has_words,
    leads_on,
    one_line,
)
from swing.rules.basics.text import LONGEST_LINE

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


def split_aspects(text: str, layout: BlockLayout, expected: int | None, indent: int) -> Aspects:
    """`expected` is how many the rules ask for. It settles doubts, and never adds or drops one.

    `indent` is the room that a label takes on the first line.
    """
    if not has_words(text):
        return Aspects()
    by_lines = _by_lines(text, layout, expected, indent) if layout.keeps_lines else Aspects()
    readings = (
        Aspects(_by_bullets(text)),
        Aspects() if by_lines.unsplit else by_lines,
        Aspects(_by_stops(text, expected)),
        by_lines,
        _first_if_quoted(text, layout),
    )
    for reading in readings:
        if reading.told and all(len(aspect) <= LONGEST_LINE for aspect in reading.told):
            return Aspects(tuple(map(unquoted, reading.told)), reading.unsplit)
    return Aspects(unsplit=_as_lines(text, layout))


def unquoted(aspect: str) -> str:
    """The book puts a catchphrase in quotes, which are no part of it."""
    aspect = one_line(aspect)
    return aspect[1:-1].strip() if _QUOTED.fullmatch(aspect) else aspect


def _as_lines(text: str, layout: BlockLayout) -> str:
    return text if layout.keeps_lines else one_line(text)


def _worded(pieces: list[str]) -> tuple[str, ...]:
    return tuple(one_line(piece) for piece in pieces if has_words(piece))


def _by_bullets(text: str) -> tuple[str, ...]:
    return _worded(_BULLET.split(text)) if _BULLET.search(text) else ()


def _first_if_quoted(text: str, layout: BlockLayout) -> Aspects:
    first = _QUOTED.match(text)
    rest = text[first.end() :].strip() if first else ""
    if not first or layout.starts_small(rest):
        return Aspects()
    return Aspects((first[0],), _as_lines(rest, layout))


def _by_lines(text: str, layout: BlockLayout, expected: int | None, indent: int) -> Aspects:
    """One reading parts the lines wherever it may, and the other only where it must."""
    lines = _worded(text.split("\n"))
    if len(lines) == 1:
        return Aspects(_by_stops(text, expected) or _by_semicolons(text) or lines)

    goes_on, may_go_on, in_quotes = [], [], False
    for before, line in pairwise(lines):
        in_quotes ^= len(re.findall('[“”"]', before)) % 2 == 1
        goes_on.append(in_quotes or layout.starts_small(line) or leads_on(before.split()[-1]))
        may_go_on.append(goes_on[-1] or _may_be_wrapped(" " * indent + before, line, layout))
        indent = 0
    most, fewest = _joined(lines, goes_on), _joined(lines, may_go_on)

    # Aspects may all be typed with no capital, and one may end on a word such as "for".
    as_typed = lines if len({layout.starts_small(line) for line in lines[1:]}) == 1 else ()
    for reading in (most, fewest, as_typed):
        if reading and len(reading) == expected:
            return Aspects(reading)
    if most == fewest or not layout.is_wrapped:
        return Aspects(most)
    sure = next(place for place, aspect in enumerate(fewest) if aspect != most[place])
    return Aspects(most[:sure], "\n".join(most[sure:]))


def _joined(lines: tuple[str, ...], goes_on: list[bool]) -> tuple[str, ...]:
    parted = [" " if joins else "\n" for joins in goes_on]
    return tuple("".join(map(add, lines, [*parted, ""])).split("\n"))


def _may_be_wrapped(before: str, line: str, layout: BlockLayout) -> bool:
    if ends_sentence(before) or line[0] in '“"':
        return False
    return len(f"{before} {line.split()[0]}") > _NEARLY_FULL * layout.width


def _by_semicolons(text: str) -> tuple[str, ...]:
    return _worded(text.split(";")) if ";" in text else ()


def _by_stops(text: str, expected: int | None) -> tuple[str, ...]:
    text = one_line(text)
    if expected == 1 or (len(text.split()) <= _FEW_WORDS and not re.search("[,;.]", text)):
        return (text,)
    for pieces in (text.split(";"), _BETWEEN_SENTENCES.split(text), text.split(",")):
        if len(_worded(pieces)) == expected:
            return _worded(pieces)
    return _by_semicolons(text) if expected is None else ()
