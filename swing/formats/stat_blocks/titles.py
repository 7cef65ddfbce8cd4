"""Picking a block's name out of the text that stands above it."""

import re
from dataclasses import dataclass

from swing.formats.stat_blocks.layout import BlockLayout, has_words, one_line
from swing.rules.basics.text import LONGEST_LINE

_MOST_WORDS = 8
# A full stop after "Dr", "Prof" or an initial ends no sentence.
_SENTENCE_END = re.compile(
    r"(?:(?<=[a-z]{4})|(?<=\s[a-z]{2})|(?<=\s[a-z]{3})|(?<=[A-Z]{4})|(?<=[)\d]))[.!?][”’\"]?\s"
)
_EXAMPLE = re.compile(r"\bexample:\s?", re.IGNORECASE)
_INTRODUCED = re.compile(r"((?:[A-Z]\S* ){1,4})(?:is|was|are) ")
_PAGE_NUMBER = re.compile(r"^\d{2,3}\s(?=\D)|\s\d{3}$")


@dataclass(frozen=True)
class Title:
    name: str = ""
    description: str = ""
    rest: str = ""


def start_of_title(text: str) -> int:
    """Where another block begins, in text that starts as the end of this one."""
    if example := _EXAMPLE.search(text):
        return example.start()
    text = text.rstrip()
    starts = [text.rfind("\n") + 1, *(end.end() for end in _SENTENCE_END.finditer(text))]
    return max(starts) or len(text)


def read_title(lead: str, layout: BlockLayout) -> Title:
    *before, lead = _EXAMPLE.split(lead)
    if before:
        return _described(lead, rest=" ".join(before))

    lines = lead.split("\n")
    if layout.keeps_lines and len(lines) > 1 and not _is_wrapped_name(lines, layout):
        for name, rest in ((lines[-1], lines[:-1]), (lines[0], lines[1:])):
            if _is_a_name(name) and not name.endswith("."):
                return Title(name, rest="\n".join(rest))

    start = max((end.end() for end in _SENTENCE_END.finditer(lead)), default=0)
    name = _PAGE_NUMBER.sub("", one_line(lead[start:]))
    return Title(name, rest=lead[:start]) if _is_a_name(name) else _described(lead, rest="")


def _is_wrapped_name(lines: list[str], layout: BlockLayout) -> bool:
    would_not_fit = len(f"{lines[-2]} {lines[-1].split()[0]}") > layout.width
    return (would_not_fit or " " not in lines[-1]) and _is_a_name(" ".join(lines))


def _is_a_name(text: str) -> bool:
    return has_words(text) and len(text) <= LONGEST_LINE and len(text.split()) <= _MOST_WORDS


def _described(text: str, rest: str) -> Title:
    """The book's examples have a sentence in place of a name: "Otto Brandt is the driver"."""
    text = one_line(text)
    if _is_a_name(text) and not text.endswith("."):
        return Title(text, rest=rest)
    introduced = _INTRODUCED.match(text[:LONGEST_LINE])
    return Title(introduced[1].strip() if introduced else "", text, rest)
