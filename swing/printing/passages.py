"""Markdown on its way to a template."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from swing.prose.links import pictures_in
from swing.prose.paper import Block, Cell, Run, as_blocks
from swing.prose.secrets import without_secrets

# In letters of a table's type: the page, a column of it, the longest word that cannot wrap, and a
# cell's padding.
PAGE_WIDTH = 80
COLUMN_WIDTH = 46
_WIDEST_NEED = 12
_PADDING = 2
_INDENT = 5
# More lines than this are a list, which is cheaper to set as one paragraph.
_MOST_LINES = 1000


@dataclass(frozen=True)
class Prose:
    """A long text in a template's data. Reading it is costly, so the worker does that."""

    text: str
    with_secrets: bool = False
    with_pictures: bool = False
    is_inline: bool = False
    width: int = PAGE_WIDTH

    @property
    def picture_keys(self) -> list[str]:
        if not self.with_pictures:
            return []
        return pictures_in(self.text if self.with_secrets else without_secrets(self.text))

    def passages(self) -> list[dict[str, Any]]:
        is_a_list = self.text.count("\n") > _MOST_LINES
        return [
            {
                "kind": block.kind,
                "margin": block.margin,
                "carried": block.carried,
                "lines": [
                    self._runs(line) for line in ([block.runs] if is_a_list else _lines(block.runs))
                ],
                "tables": [
                    [list(map(self._cell, row)) for row in part]
                    for part in _in_parts(block, self.width)
                ],
            }
            for block in as_blocks(
                self.text, with_secrets=self.with_secrets, is_inline=self.is_inline
            )
        ]

    def _runs(self, runs: list[Run]) -> list[dict[str, Any]]:
        """Each has only what sets it apart, since most have nothing but their words."""
        return [
            {"text": run.text} | {name: value for name, value in vars(run).items() if value}
            for run in (run if self.with_pictures else _without_picture(run) for run in runs)
        ]

    def _cell(self, cell: Cell) -> dict[str, Any]:
        return {"runs": self._runs(cell.runs), "alignment": cell.alignment}


def for_players(text: str, width: int = PAGE_WIDTH) -> Prose:
    return Prose(text, with_pictures=True, width=width)


def for_control(text: str, width: int = PAGE_WIDTH) -> Prose:
    return Prose(text, with_secrets=True, with_pictures=True, width=width)


def prose_in(data: object) -> Iterator[Prose]:
    match data:
        case Prose():
            yield data
        case dict():
            yield from prose_in(list(data.values()))
        case list() | tuple():
            for part in data:
                yield from prose_in(part)


def _without_picture(run: Run) -> Run:
    return Run(run.text, is_secret=run.is_secret) if run.picture else run


def _lines(runs: list[Run]) -> list[list[Run]]:
    lines: list[list[Run]] = [[]]
    for run in runs:
        for at, words in enumerate(run.text.split("\n")):
            if at:
                lines.append([])
            if words or run.picture:
                lines[-1].append(replace(run, text=words))
    return lines


def _in_parts(block: Block, width: int) -> Iterator[list[list[Cell]]]:
    """A table too wide for its room goes on beneath, with its first column again."""
    if not block.rows:
        return
    first, *needs = map(_need, zip(*block.rows, strict=True))
    room = width - _INDENT * len(block.margin) - first
    start, used = 1, 0
    for column, need in enumerate(needs, start=1):
        if used and used + need > room:
            yield [[row[0], *row[start:column]] for row in block.rows]
            start, used = column, 0
        used += need
    yield [[row[0], *row[start:]] for row in block.rows]


def _need(column: tuple[Cell, ...]) -> int:
    longest = max(sum(len(run.picture + run.text) for run in cell.runs) for cell in column)
    return min(longest, _WIDEST_NEED) + _PADDING
