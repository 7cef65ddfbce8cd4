"""What comes of reading one block."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from swing.formats.common_shape import PrintedTracks
from swing.formats.stat_blocks.blocks import StatBlock
from swing.formats.stat_blocks.identity import Identity
from swing.formats.stat_blocks.layout import has_words, one_line
from swing.rules.agents.agent import Agent
from swing.rules.basics.problems import Problem, Review
from swing.rules.basics.totals import Total
from swing.rules.house.house_rules import BY_THE_BOOK, HouseRules
from swing.rules.opposition.minions import Goons, Henchman
from swing.rules.organisations.sheet import Organisation

_FILLER = re.compile(r"\W*(?:and|stunts)\W*", re.IGNORECASE)


@dataclass(frozen=True)
class ReadBlock:
    """`unsplit` is aspect text that could not be told apart. The sheet's notes hold it too."""

    sheet: Agent | Organisation | Henchman | Goons
    review: Review
    not_understood: tuple[str, ...]
    unsplit: str
    source: StatBlock = field(repr=False, compare=False)
    # Those that judged an agent, with any optional rule that its block has lines for.
    rules: HouseRules = field(default=BY_THE_BOOK, repr=False)


class _Printed(PrintedTracks):
    stress: int | None = None
    fate: int | None = None
    refresh: int | None = None


def notes_keeping(unsplit: str) -> str:
    return f"Aspects still to be told apart:\n{unsplit}" if unsplit else ""


def reviewed(found: Review, notes: Iterable[Problem], who: Identity) -> Review:
    """Aspects that the reader cannot tell apart break no rule."""
    if not who.unsplit:
        return Review(found.problems, (*found.notes, *notes))
    message = "Some aspects run together, so they were not counted. Put each on a line of its own."
    unfilled = f"aspects.{who.unsplit_label}"
    return Review(
        tuple(n for n in found.problems if n.code != "too_few_aspects" and n.place != unfilled),
        (Problem("unsplit_aspects", "aspects", message), *found.notes, *notes),
    )


def misprints(block: StatBlock, totals: Mapping[str, Total]) -> Iterator[Problem]:
    printed = _Printed(**{name: block.figure(name) for name in totals})
    return printed.misprints(totals)


def worth_showing(*pieces: str) -> tuple[str, ...]:
    """Stray punctuation and page numbers are not."""
    worded = (piece for piece in pieces if has_words(piece) and not _FILLER.fullmatch(piece))
    return tuple(one_line(piece).lstrip(",;. ") for piece in worded)
