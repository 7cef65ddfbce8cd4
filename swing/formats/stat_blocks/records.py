"""The lines that optional rules add after an agent's figures, such as "Rank: Veteran"."""

import re
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from swing.formats.stat_blocks.layout import one_line
from swing.rules.options import RECORD_OPTIONS


@dataclass(frozen=True)
class Records:
    """`found` is as an agent's file has its `options`, and `rest` is the text that is not used."""

    rest: str
    found: dict[str, Any] = field(default_factory=dict)


@cache
def _line() -> re.Pattern[str]:
    """It runs to the next label, even if it has been wrapped once or twice, or else to its end."""
    labels = "|".join(label.replace(" ", r"\s") for each in RECORD_OPTIONS for label in each.labels)
    text = rf"(?:.{{0,1300}}?\n){{0,2}}?.{{0,1300}}?(?=\s(?:{labels}):)|.*"
    return re.compile(rf"\s*({labels}):\s?({text})")


def _lines(text: str, start: int) -> list[re.Match[str]]:
    lines = []
    while line := _line().match(text, start):
        lines.append(line)
        start = line.end()
    return lines


def end_of_records(text: str, start: int) -> int:
    """Which is `start` itself, if none begins there."""
    return max((line.end() for line in _lines(text, start)), default=start)


def read_records(text: str) -> Records:
    """From the beginning of the text. Lines that make no record are left as they are."""
    lines = [(one_line(line[1]), one_line(line[2])) for line in _lines(text, 0)]
    found = {}
    for option in RECORD_OPTIONS:
        if own := [line for line in lines if line[0] in option.labels]:
            try:
                found[option.key] = option.record_from(own).model_dump(mode="json")
            except ValueError:
                return Records(text)
    return Records(text[end_of_records(text, 0) :], found)
