"""What comes of reading one block."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from swing.formats.stat_blocks.layout import one_line, says_anything
from swing.formats.stat_blocks.lines import Block
from swing.formats.stat_blocks.sheets.identity import Identity
from swing.rules.agents.agent import Agent
from swing.rules.basics.problems import Problem, Review
from swing.rules.house.house_rules import BY_THE_BOOK, HouseRules
from swing.rules.opposition.minions import Goons, Henchman
from swing.rules.organisations.sheet import Organisation


@dataclass(frozen=True)
class ReadBlock:
    sheet: Agent | Organisation | Henchman | Goons
    review: Review
    not_understood: tuple[str, ...]
    # Those that judged an agent, with any optional rule that its block has lines for.
    rules: HouseRules = field(default=BY_THE_BOOK, repr=False)


def reviewed(found: Review, notes: Iterable[Problem], block: Block, who: Identity) -> Review:
    """Aspects that are still to be told apart break no rule."""
    doubts = [Problem("doubt", "text", line.doubt) for line in block.lines if line.doubt]
    if not who.unsplit:
        return Review(found.problems, (*found.notes, *doubts, *notes))
    message = "Some aspects run together, so they were not counted. They are kept in the notes."
    unfilled = [f"aspects.{slot}" for slot in who.unsplit_slots]
    return Review(
        tuple(n for n in found.problems if n.code != "too_few_aspects" and n.place not in unfilled),
        (Problem("unsplit_aspects", "aspects", message), *found.notes, *doubts, *notes),
    )


def worth_showing(*pieces: str) -> tuple[str, ...]:
    """Stray punctuation is not."""
    return tuple(one_line(piece).lstrip(",;. ") for piece in pieces if says_anything(piece))
