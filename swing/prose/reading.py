"""The one Markdown reader. It loses no word, and no text can make it work for long."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, table
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from swing.prose.obsidian import read_callouts_and_tasks

# Effort is counted in marks, and a thousand take about a fiftieth of a second. A long letter
# comes to a few hundred, and a table that fills ten pages to a few thousand.
MOST_FOR_A_TEXT = 10_000
MOST_FOR_A_READER = 40_000
DEEPEST = 16
# How many times its own length a text's links may come to. A letter of an address can take twelve.
_GROWTH = 12

# The parser stops at each of these, and runs past everything else.
_MARK = re.compile(r"[\n!#$%&*+:<=>@\[\\\]^_`{}~-]|\d[.)] ")
_EMPTY_LINE = re.compile(r"\n[ \t]*\n")
_BETWEEN_CELLS = re.compile(r"(?<!\\)\|")


def _table_with_every_cell(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Markdown drops the cells that a row has beyond its heading. Here its last cell has them."""
    first = len(state.tokens)
    if not table(state, start, end, silent):
        return False
    cells: list[Token] = []
    for token in state.tokens[first:]:
        if token.type == "inline":
            cells.append(token)
        elif token.type == "tr_close" and (lines := cells[0].map):
            row = state.getLines(lines[0], lines[1], state.blkIndent, False).strip()
            typed = _BETWEEN_CELLS.split(row.removeprefix("|").rstrip("| "))
            if len(typed) > len(cells):
                cells[-1].content = "|".join(typed[len(cells) - 1 :]).strip()
            cells = []
    return True


def _keep_unused_definitions(state: StateCore) -> None:
    """To Markdown, “[Password]: swordfish” only defines a link, and would show nothing."""
    lines, everything, tokens = state.src.split("\n"), state.src.lower(), []
    for token in state.tokens:
        if token.type != "definition":
            tokens.append(token)
        elif token.map and everything.count(f"[{token.meta['label'].lower()}]") < 2:
            typed = "\n".join(lines[slice(*token.map)]).lstrip("> ").replace("[", "\\[", 1)
            tokens += [
                Token("paragraph_open", "p", 1, level=token.level, block=True),
                Token("inline", "", 0, content=typed, children=[]),
                Token("paragraph_close", "p", -1, block=True),
            ]
    state.tokens = tokens


# This preset escapes raw HTML and refuses script links. An image would call on another site.
_OPTIONS = {"breaks": True, "maxNesting": DEEPEST, "inline_definitions": True}
MARKDOWN = MarkdownIt("js-default", _OPTIONS).disable("image")
MARKDOWN.core.ruler.before("inline", "definitions", _keep_unused_definitions)
MARKDOWN.core.ruler.before("inline", "obsidian", read_callouts_and_tasks)
MARKDOWN.block.ruler.at("table", _table_with_every_cell, {"alt": ["paragraph", "reference"]})


class Reader:
    """One serves a whole page, so that many texts cost no more than a few."""

    def __init__(self) -> None:
        self._effort_left = MOST_FOR_A_READER

    def read(self, text: str, *, is_inline: bool = False) -> list[Token]:
        """A flat list of blocks. A text that would take too long is one block, as it was typed."""
        effort = _effort_to_read(text)
        if effort <= min(MOST_FOR_A_TEXT, self._effort_left):
            self._effort_left -= effort
            tokens = MARKDOWN.parseInline(text) if is_inline else MARKDOWN.parse(text)
            if not _is_too_deep(tokens) and _in_addresses(tokens) <= _GROWTH * len(text):
                return tokens
        return as_typed(text)


def as_typed(text: str) -> list[Token]:
    return [Token("code_block", "code", 0, content=text, block=True)]


def numbered_items(tokens: list[Token]) -> Iterator[tuple[Token, int]]:
    """Each keeps the number that was typed, unless that fails to go up, as in “1. 1. 1.”."""
    last: list[int] = []
    for token in tokens:
        if token.type == "ordered_list_open":
            last.append(-1)
        elif token.type == "ordered_list_close":
            last.pop()
        elif token.type == "list_item_open" and token.info:
            last[-1] = max(int(token.info), last[-1] + 1)
            yield token, last[-1]


def alignment_of(cell: Token) -> str:
    return str(cell.attrs.get("style", "")).removeprefix("text-align:")


def _effort_to_read(text: str) -> int:
    blocks = _EMPTY_LINE.split(text)
    return (
        len(text) // 50
        + len(_MARK.findall(text))
        # Each bracket sets off a search for the rest of a link.
        + 30 * text.count("[")
        + 2 * sum(map(_cells_at_most, blocks))
        # Each quote looks for its end as far as the next empty line.
        + sum(block.count(">") * block.count("\n") for block in blocks) // 5
    )


def _cells_at_most(block: str) -> int:
    """Every row is filled out to the heading's width, so a short text can be a vast table."""
    rows = block.split("\n")
    return len(rows) * max(row.strip("| ").count("|") + 1 for row in rows) if "|" in block else 0


def _is_too_deep(tokens: list[Token]) -> bool:
    """The parser skips whatever lies deeper than its limit."""
    return any(token.level >= DEEPEST - 1 for token in tokens)


def _in_addresses(tokens: list[Token]) -> int:
    """An address that is defined once is written out again at each link to it."""
    children = (child for token in tokens for child in token.children or ())
    return sum(len(str(value)) for child in children for value in child.attrs.values())
