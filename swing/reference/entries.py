"""One thing that can be looked up, in the shape that pages, searches and printed aids all read."""

from dataclasses import dataclass
from typing import NamedTuple

LONGEST_EXCERPT = 260


class Point(NamedTuple):
    """A labelled figure, or a line of a rule with the words that lead it."""

    label: str
    value: str


class Link(NamedTuple):
    name: str
    path: str


@dataclass(frozen=True)
class Table:
    """The first cell of a row names it. One with no `head` is a plain list, in order."""

    head: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True, eq=False)
class Entry:
    """`parts` are the pages of its chapter that list it, and `see` holds other entries' paths.

    `html` is only ever the project's own writing. What Control typed goes in the other fields.
    """

    chapter: str
    key: str
    name: str
    summary: str
    parts: tuple[str, ...] = ()
    other_spellings: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    facts: tuple[Point, ...] = ()
    table: Table | None = None
    steps: tuple[str, ...] = ()
    points: tuple[Point, ...] = ()
    html: str = ""
    see: tuple[str, ...] = ()
    is_house: bool = False

    @property
    def path(self) -> str:
        return f"{self.chapter}/{self.key}"

    @property
    def excerpt(self) -> str:
        """A house stunt's rule can run to pages."""
        if len(self.summary) <= LONGEST_EXCERPT:
            return self.summary
        return f"{self.summary[:LONGEST_EXCERPT].rstrip()}…"
