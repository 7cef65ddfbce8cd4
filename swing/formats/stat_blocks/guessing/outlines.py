"""Where each block begins and ends in a paste, and the fields between."""

from collections.abc import Iterator
from dataclasses import dataclass

from swing.formats.reading import Unreadable
from swing.formats.stat_blocks.furniture import Paste
from swing.formats.stat_blocks.guessing.blocks import CLOSING, blocks_among, group_labels
from swing.formats.stat_blocks.guessing.fields import ROLES, Field, end_of_figure
from swing.formats.stat_blocks.guessing.guess import BlockContext
from swing.formats.stat_blocks.guessing.stunts import StuntList
from swing.formats.stat_blocks.guessing.titles import (
    could_be_a_name,
    end_of_block,
    end_of_own_story,
)
from swing.formats.stat_blocks.labels import RUNG, Label, rank_in
from swing.formats.stat_blocks.layout import layout_of, lines_in
from swing.formats.stat_blocks.lines import SINGLE_PHRASES
from swing.formats.stat_blocks.names import lexicon_for
from swing.rules.agents.agent import FIXED_SLOTS
from swing.rules.agents.figures import BASE_REFRESH, LOWEST_REFRESH
from swing.rules.house.house_rules import HouseRules
from swing.rules.organisations.catalogue import catalogue

# Many times a real block or chapter. They are read word by word, which these keep quick.
_LONGEST_BLOCK = 40_000
_LONGEST_PASTE = 300_000
# Text that is further than this above a block is listed, but not read.
_REACH = 10_000


@dataclass(frozen=True)
class Outline:
    """Its name and story are looked for in `lead`, the text from `start` to its first label."""

    start: int
    lead: str
    fields: list[Field]
    end: int
    context: BlockContext

    @property
    def first(self) -> int:
        return self.fields[0].label.start


def outlines_in(paste: Paste, rules: HouseRules) -> Iterator[Outline]:
    groups, end, in_all = group_labels(paste), 0, 0
    for labels in blocks_among(groups):
        first, last = labels[0].start, labels[-1]
        # The figures that close a block from the page before are no part of this one's story.
        closed = [n[-1].end for n in groups if n[-1].name in CLOSING and n[0].start < first]
        start = max(end, *closed, paste.text.rfind(" ", 0, max(first - _REACH, 0)))
        following = next((n[0].start for n in groups if n[0].start > first), None)
        limit = min(following or len(paste.text), last.end + _LONGEST_BLOCK)
        context = _context(paste.text, labels, limit, rules)
        tail = paste.marked(last.end, limit, context.layout)
        end = last.end + _own_part(tail, last, context, is_followed=following is not None)
        lead = paste.marked(start, first, context.layout)
        if following is not None:
            end += end_of_own_story(lead, tail[end - last.end :][:_REACH], context)
        in_all += end - first
        if end - first > _LONGEST_BLOCK or in_all > _LONGEST_PASTE:
            raise Unreadable(
                f"A stat block can have {_LONGEST_BLOCK:,} characters, and those in one paste "
                f"{_LONGEST_PASTE:,}. Paste only the blocks, or a few at a time."
            )
        fields = list(_fields(paste, labels, end, context))
        yield Outline(start, lead, fields, end, context)


def _own_part(tail: str, last: Label, context: BlockContext, is_followed: bool) -> int:
    """How much of the text after its last label is this block's."""
    if last.name in ROLES:
        return end_of_block(tail, context) if is_followed else len(tail)
    own = end_of_figure(tail)
    rest = tail[own : own + _REACH]
    if is_followed:
        has_more = StuntList(rest, context).opens_with_stunts_or_kit()
        is_only_a_name = context.layout.is_title(rest.strip())
        return own + (end_of_block(rest, context) if has_more and not is_only_a_name else 0)
    # What follows a name is the beginning of someone else's page.
    named = (at + len(line) for at, line in lines_in(rest) if could_be_a_name(line, context))
    return own + next(named, len(rest))


def _fields(paste: Paste, labels: list[Label], end: int, context: BlockContext) -> Iterator[Field]:
    phrases = [label for label in labels if ROLES.get(label.name) in SINGLE_PHRASES]
    has_heading = any(label.name == "aspects" for label in labels)
    for label, stop in zip(labels, [*(each.start for each in labels[1:]), end], strict=True):
        text = paste.marked(label.end, stop, context.layout)
        is_bulleted = any(label.end + at in paste.bullets for at, _ in lines_in(text))
        yield Field(label, text, is_bulleted, not has_heading and [label] == phrases[-1:])


def _context(text: str, labels: list[Label], limit: int, rules: HouseRules) -> BlockContext:
    by_name, last = {label.name: label for label in labels}, labels[-1]
    # The book itself puts some figures side by side.
    telling = [label for label in labels if label.name in ROLES] or labels
    body = text[labels[0].start : limit if last.name in ROLES else last.end]
    free_aspects = None
    if scale := by_name.get("scale"):
        free_aspects = rank_in(text[scale.end : limit], catalogue().scales)
    elif by_name.keys() & FIXED_SLOTS:
        free_aspects = rules.aspect_count - len(FIXED_SLOTS)
    refresh = by_name.get("refresh")
    # A refresh never falls below the lowest, so that one does not say how many stunts there are.
    figure = refresh.figure if refresh and (refresh.figure or 0) > LOWEST_REFRESH else None
    return BlockContext(
        layout_of(body, all(label.starts_line for label in telling)),
        lexicon_for(rules),
        is_an_organisation=bool(by_name.keys() & {"scale", "scope"}),
        has_unlabelled_kit=RUNG in by_name or not by_name.keys() & {"mental", "quality"},
        free_aspects=free_aspects,
        stunts=None if figure is None else BASE_REFRESH - figure,
    )
