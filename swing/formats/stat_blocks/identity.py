"""The top of a block: its name, concept, section and aspects."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from swing.formats.stat_blocks.aspects import split_aspects, unquoted
from swing.formats.stat_blocks.blocks import StatBlock
from swing.formats.stat_blocks.layout import one_line
from swing.formats.stat_blocks.tidying import PAGE, RUNNING_HEAD
from swing.formats.stat_blocks.titles import Title, read_title
from swing.rules.agents.agent import FIXED_SLOTS
from swing.rules.basics.text import LONGEST_LINE, fold
from swing.rules.catalogue.sections import book_sections

LABELS = ("name", "concept", "coversection", "aspects", *FIXED_SLOTS)

_NUMBERS = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen"
_SECTION_NAME = "|".join(n.name.replace(" ", r"\s") for n in book_sections().values())
_FURNITURE = rf"(?:\d{{3}}\s|(?:{PAGE}|{RUNNING_HEAD})\s(?=section\s|\d))?"
_SECTION = re.compile(
    rf"{_FURNITURE}(?P<word>section\s)?{_FURNITURE}"
    rf"(?P<number>\d\d?\b|(?:{_NUMBERS})\b)?[\s:,.·–—-]{{0,3}}"
    rf"(?:\([^()]{{1,60}}\)|(?P<name>{_SECTION_NAME})\b)?\.?",
    re.IGNORECASE,
)


@dataclass
class Identity:
    """`lines` holds the concept and the labelled aspects, by label.

    If the unsplit text begins with one of those, `unsplit_label` says which.
    """

    name: str = ""
    description: str = ""
    section: int | None = None
    cover_section: int | None = None
    lines: dict[str, str] = field(default_factory=dict)
    free: list[str] = field(default_factory=list)
    unsplit: str = ""
    unsplit_label: str = ""
    not_understood: list[str] = field(default_factory=list)


def read_identity(block: StatBlock, free_aspects: int | None, split: Sequence[str]) -> Identity:
    """`split` is a person's own parting of the text that was left unsplit."""
    title = read_title(block.lead, block.layout)
    if named := one_line(block.text("name"))[:LONGEST_LINE]:
        title = Title(named, rest=block.lead)
    read = Identity(title.name, title.description, not_understood=[title.rest])
    read.cover_section, rest = _section_in(block.text("coversection"))
    read.not_understood.append(rest)

    texts: dict[str, str] = {}
    for each in block.called("concept", *FIXED_SLOTS):
        label, text = each.label.name, each.text
        if label == "section" and read.section is None:
            read.section, text = _section_in(text)
        if text and label in texts:
            read.not_understood.append(texts.pop(label) if label == "section" else text)
        if text:
            texts.setdefault(label, text)

    # With no heading of their own, the free aspects run on from the last label.
    heading = block.text("aspects").strip()
    runs_on = "" if heading else next(reversed(texts), "")
    _read_aspects(read, runs_on, texts.pop(runs_on, heading), block, free_aspects, split)
    for label, text in texts.items():
        if len(unquoted(text)) <= LONGEST_LINE:
            read.lines[label] = unquoted(text)
        else:
            read.not_understood.append(text)
    return read


def _read_aspects(
    read: Identity, label: str, text: str, block: StatBlock, free: int | None, split: Sequence[str]
) -> None:
    expected = None if free is None else free + bool(label)
    aspects = split_aspects(text, block.layout, expected, indent=len(label and f"{label}: "))
    told, read.unsplit = list(aspects.told), aspects.unsplit
    if split:
        told += [unquoted(each) for each in split if len(each) <= LONGEST_LINE]
        read.unsplit = "\n".join(each for each in split if len(each) > LONGEST_LINE)
    if label and told:
        read.lines[label] = told.pop(0)
    else:
        read.unsplit_label = label
    read.free = told


def _section_in(text: str) -> tuple[int | None, str]:
    """The section that the text names, if that is what it does, and what follows."""
    match = _SECTION.match(text)
    if not match or not (match["number"] or match["name"]):
        return None, text
    rest = text[match.end() :]
    # "One of the lads" and "Crime does pay" are aspects.
    is_plain = match["word"] or (match["number"] or "").isdigit() or match[0].endswith(")")
    if not (is_plain or rest[:1] in ("", "\n") or match[0].endswith("\n")):
        return None, text
    if number := (match["number"] or "").lower():
        in_words = {word: place for place, word in enumerate(_NUMBERS.split("|"), start=1)}
        return in_words.get(number) or int(number), rest.strip()
    by_name = {fold(section.name): section.number for section in book_sections().values()}
    return by_name.get(fold(match["name"])), rest.strip()
