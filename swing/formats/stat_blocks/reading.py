"""From pasted text to sheets."""

from collections.abc import Callable, Sequence
from functools import partial

from swing.formats.reading import LARGEST_TEXT, TOO_MUCH_TEXT, Unreadable
from swing.formats.stat_blocks.agents import read_agent_block
from swing.formats.stat_blocks.blocks import StatBlock, find_blocks
from swing.formats.stat_blocks.labels import RUNG
from swing.formats.stat_blocks.layout import one_line
from swing.formats.stat_blocks.minions import read_minion_block
from swing.formats.stat_blocks.names import lexicon_for
from swing.formats.stat_blocks.organisations import read_organisation_block
from swing.formats.stat_blocks.result import ReadBlock as ReadBlock
from swing.formats.stat_blocks.running_heads import keeping_doubts, read_past_heads
from swing.formats.stat_blocks.tidying import printable, tidy
from swing.formats.stat_blocks.titles import read_title
from swing.rules.house.house_rules import BY_THE_BOOK, HouseRules


class NoStatBlock(Unreadable):
    """It may be some other kind of text."""


def read_stat_blocks(text: str, rules: HouseRules = BY_THE_BOOK) -> tuple[ReadBlock, ...]:
    """Raises Unreadable if there is no block. Broken rules are in each one's review."""
    if len(text) > LARGEST_TEXT:
        raise Unreadable(TOO_MUCH_TEXT)
    return read_past_heads(text, partial(_read_all, rules=rules), lexicon_for(rules).words)


def _read_all(text: str, rules: HouseRules) -> tuple[ReadBlock, ...]:
    lexicon = lexicon_for(rules)
    blocks = find_blocks(tidy(text, lexicon.words), lexicon)
    if not blocks and '"format"' in text:
        raise Unreadable("This looks like JSON. Remove the text outside its outer braces.")
    if not blocks:
        raise NoStatBlock(
            "No stat block was found. One has lines such as “Concept: Jewel thief” "
            "and “+3: Solid: Burglary, Stealth”."
        )
    return tuple(_read(block, rules) for block in blocks)


def with_aspects(block: ReadBlock, aspects: Sequence[str], rules: HouseRules) -> ReadBlock:
    """Takes a person's parting of `unsplit`. A piece too long for an aspect stays unsplit."""
    split = [text for aspect in aspects if (text := one_line(printable(aspect)))]
    if not (split and block.unsplit):
        return block
    return keeping_doubts(_read(block.source, rules, split), block)


def _read(block: StatBlock, rules: HouseRules, split: Sequence[str] = ()) -> ReadBlock:
    try:
        return _reader_for(block)(block, rules, split)
    except Unreadable as error:
        name = read_title(block.lead, block.layout).name
        raise Unreadable(f"{name or 'A stat block'} cannot be read. {error}") from None


def _reader_for(block: StatBlock) -> Callable[[StatBlock, HouseRules, Sequence[str]], ReadBlock]:
    if block.called("scale", "scope"):
        return read_organisation_block
    if block.called("mental", "quality") and not block.called(RUNG):
        return read_minion_block
    return read_agent_block
