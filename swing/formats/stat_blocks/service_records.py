"""The lines that optional rules add after an agent's figures, such as "Rank: Veteran"."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from swing.rules.options import RECORD_OPTIONS

_LABELS = "|".join(label.replace(" ", r"\s") for each in RECORD_OPTIONS for label in each.labels)
# It runs to the next label, even if it has been wrapped once or twice, or else to its end.
_LINE = re.compile(
    rf"\s*({_LABELS}):\s?(?:(?:.{{0,1300}}?\n){{0,2}}?.{{0,1300}}?(?=\s(?:{_LABELS}):)|.*)"
)


def record_lines(text: str, start: int) -> Iterator[re.Match[str]]:
    """Those that follow one another from just here."""
    while line := _LINE.match(text, start):
        yield line
        start = line.end()


def read_records(lines: Sequence[str]) -> tuple[dict[str, Any], list[str]]:
    """As an agent's file has its `options`, and the lines that make no record."""
    found: dict[str, Any] = {}
    unused = list(lines)
    for option in RECORD_OPTIONS:
        own = [line for line in lines if line.partition(":")[0] in option.labels]
        pairs = [(label, text.strip()) for label, _, text in (n.partition(":") for n in own)]
        try:
            found |= {option.key: option.record_from(pairs).model_dump(mode="json")} if own else {}
        except ValueError:
            continue
        unused = [line for line in unused if line not in own]
    return found, unused
