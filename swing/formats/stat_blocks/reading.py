"""From pasted text to sheets: lines, then roles, then records."""

import re
from collections.abc import Iterator
from dataclasses import replace

from swing.formats.reading import LARGEST_TEXT, TOO_MUCH_TEXT, Unreadable
from swing.formats.stat_blocks.furniture import lift_furniture
from swing.formats.stat_blocks.guessing.roles import guess_blocks
from swing.formats.stat_blocks.lines import Block, Corrections, Line, Role
from swing.formats.stat_blocks.sheets.agents import read_agent_block
from swing.formats.stat_blocks.sheets.figures import figures_in
from swing.formats.stat_blocks.sheets.identity import name_of
from swing.formats.stat_blocks.sheets.minions import read_minion_block
from swing.formats.stat_blocks.sheets.organisations import read_organisation_block
from swing.formats.stat_blocks.sheets.result import ReadBlock as ReadBlock
from swing.formats.stat_blocks.tidying import tidy
from swing.prose.secrets import parted
from swing.rules.house.house_rules import BY_THE_BOOK, HouseRules

_MOST_LINES = 500
_MOST_LINES_IN_ALL = 100_000
# A notebook's callout, or a forum's spoiler.
_HIDING = re.compile(r"\[(?:!|spoiler)", re.IGNORECASE)
_AS_GUESSED = Corrections()
# Above a block's first label, these can only be the end of the block before.
_ENDINGS = (Role.STUNT, Role.KIT, Role.RECORD, Role.NOTES)


class NoStatBlock(Unreadable):
    """It may be some other kind of text."""


def read_stat_blocks(
    text: str, rules: HouseRules = BY_THE_BOOK, corrections: Corrections = _AS_GUESSED
) -> tuple[ReadBlock, ...]:
    """Raises Unreadable if there is no block. Broken rules are in each one's review."""
    return tuple(read_block(block, rules) for block in find_blocks(text, rules, corrections))


def find_blocks(text: str, rules: HouseRules, corrections: Corrections) -> list[Block]:
    if len(text) > LARGEST_TEXT:
        raise Unreadable(TOO_MUCH_TEXT)
    if text.count("\n") > _MOST_LINES_IN_ALL:
        raise Unreadable(f"A paste can have {_MOST_LINES_IN_ALL:,} lines. Paste a part at a time.")
    blocks = list(guess_blocks(lift_furniture(tidy(text)), rules))
    if not blocks and '"format"' in text:
        raise Unreadable("This looks like JSON. Remove the text outside its outer braces.")
    if not blocks:
        raise NoStatBlock(
            "No stat block was found. One has lines such as “Concept: Jewel thief” "
            "and “+3: Solid: Burglary, Stealth”."
        )
    if any(len(block.lines) > _MOST_LINES for block in blocks):
        raise Unreadable(f"A stat block can have {_MOST_LINES} lines. Paste only the blocks.")
    has_secrets = bool(_HIDING.search(text) or parted(text).secrets)
    return [replace(n, may_hold_secrets=has_secrets) for n in _corrected(blocks, corrections)]


def read_block(block: Block, rules: HouseRules) -> ReadBlock:
    try:
        if block.having(Role.SCALE, Role.SCOPE):
            return read_organisation_block(block, rules)
        has_rungs = any(line.label.count(":") == 2 for line in block.having(Role.SKILLS))
        if figures_in(block).keys() & {"mental", "quality"} and not has_rungs:
            return read_minion_block(block, rules)
        return read_agent_block(block, rules)
    except Unreadable as error:
        raise Unreadable(f"{name_of(block) or 'A stat block'} cannot be read. {error}") from None


def _corrected(blocks: list[Block], corrections: Corrections) -> Iterator[Block]:
    lists = [[piece for line in n.lines for piece in line.corrected(corrections)] for n in blocks]
    for block, lines, before in zip(blocks[1:], lists[1:], lists, strict=False):
        endings = [
            n for n, line in enumerate(lines) if line.at < block.id and line.role in _ENDINGS
        ]
        handed_back = max(endings, default=-1) + 1
        before += lines[:handed_back]
        lines[:handed_back] = []
    name_above = ""
    for block, lines, following in zip(blocks, lists, [*lists[1:], None], strict=True):
        is_wanted = following is not None and all(n.role is not Role.NAME for n in following)
        yield Block(block.id, _with_one_name(lines, corrections), name_above, is_wanted)
        name_above = " ".join(line.value for line in lines if line.role is Role.NEXT_NAME)


def _with_one_name(lines: list[Line], corrections: Corrections) -> list[Line]:
    """A name that is chosen takes the place of one that was guessed."""
    guessed = [n for n in lines if n.role is Role.NAME and n.id not in corrections.roles]
    if len(guessed) == sum(line.role is Role.NAME for line in lines):
        return lines
    return [
        replace(n, role=Role.UNUSED, guess=Role.UNUSED, doubt="") if n in guessed else n
        for n in lines
    ]
