"""The lines that give a mission's note its shape. Any other line is prose."""

import re
from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

from swing.prose.secrets import masked

HEADING = re.compile(r"(#{1,3})[ \t]+(\S.*)")
CALLOUT = re.compile(r"> ?\[!(read|handout)\][+-]?[ \t]*(.*)", re.IGNORECASE)
_KEYS = "plot stress|against|place|aspects?|zones?|cast|handouts?|clues?"
_CLUES_KEYS = "they learn|notes?|handout|name|skill|difficulty"
KEYED, UNDER_A_CLUE = (
    re.compile(rf"{margin}[*_]{{0,2}}({keys})[*_]{{0,2}}::?[*_]{{0,2}}[ \t]*(.*)", re.IGNORECASE)
    for margin, keys in (("", _KEYS), (r"[ \t]*(?:[-*+] +)?", _CLUES_KEYS))
)
ITEM = re.compile(r"(?:[-*+•]|\d{1,3}[.)])[ \t]+(\S.*)")
FENCE = re.compile(r" {0,3}(`{3,}|~{3,})")


class Line(NamedTuple):
    """`shape` is its `words` with nothing to match in a secret or a block of code."""

    number: int
    words: str
    shape: str

    def match(self, pattern: re.Pattern[str]) -> list[str]:
        found = pattern.fullmatch(self.shape)
        groups = range(1, pattern.groups + 1) if found else ()
        return [self.words[slice(*found.span(n))].strip() for n in groups if found]


def lines_of(text: str, first: int = 1) -> Iterator[Line]:
    fence = ""
    pairs = zip(text.split("\n"), _shapes(text), strict=True)
    for number, (words, shape) in enumerate(pairs, first):
        was_fenced, fence = fence, _fence_after(fence, shape)
        yield Line(number, words, "" if was_fenced or fence else shape)


def fence_left_open(text: str) -> str:
    return reduce(_fence_after, _shapes(text), "")


def _shapes(text: str) -> list[str]:
    # The empty line keeps a rule at the top from being taken for front matter.
    return masked(f"\n{text}").split("\n")[1:]


def _fence_after(fence: str, line: str) -> str:
    """The mark of the block of code that is open after this line, given the one before it."""
    found = FENCE.match(line)
    if found and fence:
        return "" if found[1].startswith(fence) else fence
    is_inline = found and "`" in line[found.end() :]
    return found[1] if found and not is_inline else fence


def looks_like_shape(line: Line, *, in_an_act: bool) -> bool:
    """Such a line of prose is written with one more space before it, and read with one fewer."""
    bare = line.shape.lstrip(" ")
    # Only the mission's own read-aloud is taken out of the prose, as its briefing.
    if in_an_act and bare.lower().startswith(("> [!read]", ">[!read]")):
        return False
    return any(pattern.fullmatch(bare) for pattern in (HEADING, CALLOUT, KEYED))
