"""A text as the blocks that a printer sets. Paper is passed around, so secrets must be asked for.

The blocks are a flat list, since emphasis can nest deeper than a program may recurse.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from markdown_it.token import Token

from swing.prose.links import Link, with_links_as
from swing.prose.obsidian import HIGHLIGHT, READ_ALOUD
from swing.prose.reading import Reader, alignment_of, numbered_items
from swing.prose.secrets import (
    DEEPEST_SECRET,
    MOST_LABELS,
    PLACE,
    parted,
    without_marks,
    without_secrets,
)

QUOTE, SECRET = "quote", "secret"
BULLET, TO_DO, DONE = "•", "to-do", "done"

_NUMBERED_PLACE = re.compile(f"{PLACE}(\\d{{1,9}}){PLACE}")

_Kind = Literal["paragraph", "heading", "title", "code", "rule", "table"]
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
    """With the key of a `picture`, its text is the caption. A label names what follows it."""

    text: str
    is_bold: bool = False
    is_underlined: bool = False
    is_struck: bool = False
    is_highlighted: bool = False
    is_secret: bool = False
    is_label: bool = False
    picture: str = ""


_SECRETS_LABEL = Run("Secret", is_secret=True, is_label=True)


@dataclass(frozen=True)
class Cell:
    runs: list[Run]
    alignment: str = ""


@dataclass
class Block:
    """Its `margin` has a mark for each quote, secret and list item around it, outermost first.

    The block before is inside the first `carried` of those too.
    """

    kind: _Kind
    margin: list[str] = field(default_factory=list)
    runs: list[Run] = field(default_factory=list)
    rows: list[list[Cell]] = field(default_factory=list)
    carried: int = 0


def as_blocks(text: str, *, with_secrets: bool = False, is_inline: bool = False) -> list[Block]:
    """A link is only its label."""
    setter = _Setter(is_privy=with_secrets)
    text = text if with_secrets else without_secrets(text)
    if is_inline:
        runs = setter.line(text)
        return [Block("paragraph", runs=runs)] if runs else []
    setter.set(text)
    return setter.blocks


class _Setter:
    """Markdown reads neither a picture nor a secret. A numbered place stands for each meanwhile."""

    def __init__(self, *, is_privy: bool) -> None:
        self.blocks: list[Block] = []
        self._is_privy = is_privy
        self._reader = Reader()
        self._margin: list[str] = []
        self._carried = 0
        self._depth = 0

    def set(self, text: str) -> None:
        numbered, parts = self._with_places(text)
        tokens = self._reader.read(numbered)
        numbers = {id(item): number for item, number in numbered_items(tokens)}
        opening = None
        for token in tokens:
            match token.type:
                case "blockquote_open":
                    self._open_quote(token)
                case "list_item_open":
                    self._open_item(token, numbers.get(id(token)))
                case "list_item_close" | "blockquote_close":
                    self._close()
                case "tr_open":
                    self.blocks[-1].rows.append([])
                case "paragraph_open" | "heading_open" | "th_open" | "td_open":
                    opening = token
                case "inline" if opening:
                    self._fill(opening, token, parts)
                case other if other in _KINDS:
                    words = Run(token.content.rstrip("\n"))
                    self._begin(_KINDS[other], self._in_place(words, parts))
        # A secret that stood where no words are printed, as in an address, comes last.
        for secret in _secrets_among(parts):
            self._set_secret(secret)

    def line(self, text: str) -> list[Run]:
        numbered, parts = self._with_places(text)
        tokens = self._reader.read(numbered, is_inline=True)
        runs = [run for token in tokens for run in self._runs(token, parts)]
        return runs + [run for secret in _secrets_among(parts) for run in self._secret_runs(secret)]

    def _with_places(self, text: str) -> tuple[str, dict[int, str | Link]]:
        whole = parted(text)
        parts: dict[int, str | Link] = {}

        def place_for(part: str | Link) -> str:
            parts[len(parts)] = part
            return f"{PLACE}{len(parts) - 1}{PLACE}"

        if len(whole.secrets) <= MOST_LABELS and self._depth <= DEEPEST_SECRET:
            text = whole.filled(map(place_for, whole.secrets))
        return with_links_as(text, lambda n: place_for(n) if n.picture else n.label), parts

    def _begin(self, kind: _Kind, runs: Iterable[Run] = ()) -> None:
        self.blocks.append(Block(kind, self._margin.copy(), list(runs), carried=self._carried))
        self._carried = len(self._margin)

    def _open_quote(self, quote: Token) -> None:
        is_read_aloud = quote.meta.get("callout") == READ_ALOUD
        self._margin.append(READ_ALOUD if is_read_aloud else QUOTE)
        if is_read_aloud and self._is_privy:
            self._begin("title", [Run("Read aloud", is_label=True)])

    def _open_item(self, item: Token, number: int | None) -> None:
        marker = BULLET if number is None else f"{number}{item.markup}"
        if "is_done" in item.meta:
            box = DONE if item.meta["is_done"] else TO_DO
            marker = box if number is None else f"{marker} {box}"
        self._margin.append(marker)

    def _close(self) -> None:
        if self._carried < len(self._margin):
            self._begin("paragraph")
        self._margin.pop()
        self._carried = len(self._margin)

    def _fill(self, opening: Token, inline: Token, parts: dict[int, str | Link]) -> None:
        alone = opening.tag == "p" and _NUMBERED_PLACE.fullmatch(inline.content)
        if alone and isinstance(parts.get(int(alone[1])), str):
            self._set_secret(str(parts.pop(int(alone[1]))))
            return
        runs = list(self._runs(inline, parts))
        if opening.tag in ("th", "td"):
            self.blocks[-1].rows[-1].append(Cell(runs, alignment_of(opening)))
        elif runs:
            self._begin("title" if "is_title" in opening.meta else _KINDS[opening.type], runs)

    def _set_secret(self, secret: str) -> None:
        self._margin.append(SECRET)
        self._begin("title", [_SECRETS_LABEL])
        self._depth += 1
        self.set(without_marks(secret))
        self._depth -= 1
        self._close()

    def _runs(self, token: Token, parts: dict[int, str | Link]) -> Iterator[Run]:
        for run in _styled(token.children or [token]):
            yield from self._in_place(run, parts)

    def _in_place(self, run: Run, parts: dict[int, str | Link]) -> Iterator[Run]:
        for at, piece in enumerate(_NUMBERED_PLACE.split(run.text)):
            part = parts.pop(int(piece), None) if at % 2 else None
            if isinstance(part, Link):
                yield Run(_NUMBERED_PLACE.sub("", part.caption), picture=part.picture)
            elif part:
                yield from self._secret_runs(part)
            elif piece and not at % 2:
                yield replace(run, text=piece)

    def _secret_runs(self, secret: str) -> list[Run]:
        self._depth += 1
        runs = self.line(without_marks(secret))
        self._depth -= 1
        return [_SECRETS_LABEL, *(replace(run, is_secret=True) for run in runs)]


def _secrets_among(parts: dict[int, str | Link]) -> list[str]:
    return [part for part in parts.values() if isinstance(part, str)]


def _styled(tokens: Iterable[Token]) -> Iterator[Run]:
    inside: Counter[str] = Counter()
    for token in tokens:
        inside[token.tag] += token.nesting
        text = "\n" if token.tag == "br" else token.content
        # A typewriter has no italics.
        style = (inside["strong"] > 0, inside["em"] + inside["a"] > 0, inside["s"] > 0)
        for at, piece in enumerate(HIGHLIGHT.split(text) if token.type == "text" else [text]):
            yield Run(piece, *style, is_highlighted=at % 2 == 1)
