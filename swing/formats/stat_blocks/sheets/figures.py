"""The figures that a block prints: its tracks, FATE and refresh, or a minion's ratings."""

import re
from collections.abc import Iterator, Mapping

from swing.formats.common_shape import PrintedTracks
from swing.formats.stat_blocks.labels import RUNG, Label, find_labels
from swing.formats.stat_blocks.lines import Block, Role
from swing.rules.basics.problems import Problem
from swing.rules.basics.totals import Total


class _Printed(PrintedTracks):
    stress: int | None = None
    fate: int | None = None
    refresh: int | None = None


def figures_in(block: Block) -> dict[str, int]:
    labels = (label for line in block.having(Role.FIGURES) for label in _labels(line.text))
    return {label.name: label.figure for label in labels if label.figure is not None}


def other_figures(block: Block, *used: str) -> Iterator[str]:
    """What is left of the lines of figures, once these are taken out."""
    for line in block.having(Role.FIGURES):
        left = line.text
        for label in reversed([each for each in _labels(line.text) if each.name in used]):
            left = left[: label.start] + left[label.end :]
        yield re.sub(r"(?i)\(?\beach\b\)?", "", left)


def misprints(block: Block, totals: Mapping[str, Total]) -> Iterator[Problem]:
    figures = figures_in(block)
    return _Printed(**{name: figures.get(name) for name in totals}).misprints(totals)


def _labels(text: str) -> list[Label]:
    """In capitals, so that none is passed over as prose."""
    capitals = "".join(each.upper() if each.isascii() else each for each in text)
    return [label for label in find_labels(capitals) if label.name != RUNG]
