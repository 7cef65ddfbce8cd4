"""What every guess is made from, and what it comes to."""

from dataclasses import dataclass, replace

from swing.formats.stat_blocks.layout import Layout
from swing.formats.stat_blocks.lines import Role
from swing.formats.stat_blocks.names import Lexicon


@dataclass(frozen=True)
class Guess:
    """A line begins here. A `doubt` tells the reader that it might be read another way."""

    at: int
    role: Role
    doubt: str = ""

    def moved(self, by: int) -> "Guess":
        return replace(self, at=self.at + by)


@dataclass(frozen=True)
class BlockContext:
    """`free_aspects` is how many the rules ask for, and `stunts` how many the refresh pays for."""

    layout: Layout
    lexicon: Lexicon
    is_an_organisation: bool
    has_unlabelled_kit: bool
    free_aspects: int | None
    stunts: int | None
