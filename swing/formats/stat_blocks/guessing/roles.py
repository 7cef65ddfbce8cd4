"""From a paste to blocks of lines, each with the role that it seems to have."""

from swing.formats.reading import Unreadable
from swing.formats.stat_blocks.furniture import Paste
from swing.formats.stat_blocks.guessing.blocks import CLOSING, blocks_among, group_labels
from swing.formats.stat_blocks.guessing.draft import Draft
from swing.formats.stat_blocks.lines import Block
from swing.rules.house.house_rules import HouseRules

# Many times a real block or chapter. They are read word by word, which these keep quick.
_LONGEST_BLOCK = 40_000
_LONGEST_PASTE = 300_000


def guess_blocks(paste: Paste, rules: HouseRules) -> list[Block]:
    groups = group_labels(paste)
    blocks = blocks_among(groups)
    lengths = [labels[-1].end - labels[0].start for labels in blocks]
    if max(lengths, default=0) > _LONGEST_BLOCK or sum(lengths) > _LONGEST_PASTE:
        raise Unreadable(
            f"A stat block can have {_LONGEST_BLOCK:,} characters, and those in one paste "
            f"{_LONGEST_PASTE:,}. Paste only the blocks, or a few at a time."
        )
    drafts: list[Draft] = []
    for labels in blocks:
        start = drafts[-1].end if drafts else 0
        # The figures that close a block from the page before are no part of this one's story.
        closed = [
            n[-1].end for n in groups if n[-1].name in CLOSING and n[0].start < labels[0].start
        ]
        following = next((n[0].start for n in groups if n[0].start > labels[0].start), None)
        drafts.append(Draft(paste, labels, rules, start, max([start, *closed]), following))
    for before, draft in zip([None, *drafts], drafts, strict=False):
        draft.find_a_name(before)
    ends = [*(draft.end for draft in drafts[:-1]), len(paste.text) + 1]
    return [draft.as_a_block(end) for draft, end in zip(drafts, ends, strict=False)]
