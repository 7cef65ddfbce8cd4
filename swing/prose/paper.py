"""A text as the blocks that a printer sets. Paper is passed around, so it never holds a secret.

The blocks are a flat list, since emphasis can nest deeper than a program may recurse.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from markdown_it.token import Token

from swing.prose.reading import Reader, alignment_of
from swing.prose.secrets import without_secrets

_Kind = Literal["paragraph", "heading", "code", "rule", "table"]
_KINDS: dict[str, _Kind] = {
    "paragraph_open": "paragraph",
    "heading_open": "heading",
    "fence": "code",
    "code_block": "code",
    "hr": "rule",
    "table_open": "table",
}


@dataclass(frozen=True)
class Run:
    text: str
    is_bold: bool = False
    is_underlined: bool = False
    is_struck: bool = False


@dataclass(frozen=True)
class Cell:
    runs: list[Run]
    alignment: str = ""


@dataclass
class Block:
    """Its `margin` has a ">" for each quote around it, and a marker or "" for each list item."""

    kind: _Kind
    margin: list[str] = field(default_factory=list)
    runs: list[Run] = field(default_factory=list)
    rows: list[list[Cell]] = field(default_factory=list)


def as_blocks(text: str) -> list[Block]:
    blocks: list[Block] = []
    margin: list[str] = []
    numbers: list[int] = []
    alignment = ""

    def begin(kind: _Kind, runs: list[Run]) -> None:
        blocks.append(Block(kind, margin.copy(), runs))
        # An item's marker stands beside its first block only.
        margin[:] = [mark if mark == ">" else "" for mark in margin]

    for token in Reader().read(without_secrets(text)):
        match token.type:
            case "blockquote_open":
                margin.append(">")
            case "ordered_list_open":
                numbers.append(int(token.attrs.get("start", 1)))
            case "ordered_list_close":
                numbers.pop()
            case "list_item_open" if token.info:
                margin.append(f"{numbers[-1]}.")
                numbers[-1] += 1
            case "list_item_open":
                margin.append("•")
            case "list_item_close" | "blockquote_close":
                if margin[-1] not in ("", ">"):
                    begin("paragraph", [])
                margin.pop()
            case "tr_open":
                blocks[-1].rows.append([])
            case "th_open" | "td_open":
                alignment = alignment_of(token)
            case "inline" if blocks[-1].rows:
                blocks[-1].rows[-1].append(Cell(list(_runs(token.children or ())), alignment))
            case "inline":
                blocks[-1].runs += _runs(token.children or ())
            case opening if opening in _KINDS:
                begin(_KINDS[opening], [Run(token.content.rstrip("\n"))] if token.content else [])
    return blocks


def _runs(tokens: Iterable[Token]) -> Iterator[Run]:
    inside: Counter[str] = Counter()
    for token in tokens:
        inside[token.tag] += token.nesting
        if text := "\n" if token.tag == "br" else token.content:
            # A typewriter has no italics.
            is_underlined = inside["em"] + inside["a"] > 0
            yield Run(text, inside["strong"] > 0, is_underlined, inside["s"] > 0)
