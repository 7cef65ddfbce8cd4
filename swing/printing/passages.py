"""Markdown on its way to a template."""

from collections.abc import Iterator

from swing.printing.press import Data
from swing.prose.paper import Block, Cell, as_blocks

# In letters of a table's type: the page, the longest word that cannot wrap, and a cell's padding.
_PAGE_WIDTH = 84
_WIDEST_NEED = 12
_PADDING = 2
_INDENT = 5


def passages_data(markdown: str) -> list[Data]:
    return [
        {
            "kind": block.kind,
            "margin": block.margin,
            "runs": [vars(run) for run in block.runs],
            "tables": [[list(map(_cell, row)) for row in part] for part in _page_wide(block)],
        }
        for block in as_blocks(markdown)
    ]


def _cell(cell: Cell) -> Data:
    return {"runs": [vars(run) for run in cell.runs], "alignment": cell.alignment}


def _page_wide(block: Block) -> Iterator[list[list[Cell]]]:
    """A table too wide for the page goes on beneath, with its first column again."""
    if not block.rows:
        return
    first, *needs = map(_need, zip(*block.rows, strict=True))
    room = _PAGE_WIDTH - _INDENT * len(block.margin) - first
    start, used = 1, 0
    for column, need in enumerate(needs, start=1):
        if used and used + need > room:
            yield [[row[0], *row[start:column]] for row in block.rows]
            start, used = column, 0
        used += need
    yield [[row[0], *row[start:]] for row in block.rows]


def _need(column: tuple[Cell, ...]) -> int:
    longest = max(sum(len(run.text) for run in cell.runs) for cell in column)
    return min(longest, _WIDEST_NEED) + _PADDING
