"""Cutting a paste into blocks, and each block into its labelled fields."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from swing.formats.reading import LONGEST_LIST, Unreadable
from swing.formats.stat_blocks.labels import RUNG, Label, find_labels, level_by_word
from swing.formats.stat_blocks.layout import DASHES, BlockLayout, has_words, layout_of
from swing.formats.stat_blocks.names import Lexicon
from swing.formats.stat_blocks.records import end_of_records
from swing.formats.stat_blocks.stunt_heads import begins_with_a_stunt
from swing.formats.stat_blocks.titles import start_of_title

# Many times a real block or chapter. They are read word by word, which these keep quick.
_LONGEST_BLOCK = 40_000
_LONGEST_PASTE = 300_000

_OPENING = {"name", "concept", "scale", "quality"}
_CLOSING = {"composure", "stress", "fate", "refresh"}
_IDENTITY = {"concept", "section", "past", "cover"}
_TELLING_PAIRS = (
    {"physical", "mental"},
    {"quality", "stress"},
    {"quality", "stunts"},
    {"scale", "scope"},
    {"concept", "refresh"},
)
_SKILLS = {RUNG, "skills"}
# All that can come between an agent's skills and its tracks. Other labels are a stunt's words.
_AFTER_RUNGS = {RUNG, "stunts", "equipment", "aspects", "holdings", "arenas"}
_TRACKS = {"physical", "composure", "social", "fate", "refresh"}
_STUNT_TEXT = re.compile(rf"\s[-{DASHES}]\s|[.:]\s")


@dataclass(frozen=True)
class Field:
    """A label, and the text from there to the next."""

    label: Label
    text: str


@dataclass(frozen=True)
class StatBlock:
    """`lead` is what stands before the first label."""

    lead: str
    fields: tuple[Field, ...]
    layout: BlockLayout

    def called(self, *names: str) -> list[Field]:
        return [field for field in self.fields if field.label.name in names]

    def text(self, name: str) -> str:
        return "\n".join(field.text for field in self.called(name))

    def figure(self, name: str) -> int | None:
        return next((field.label.figure for field in reversed(self.called(name))), None)

    def unread(self, *names: str) -> Iterator[str]:
        """All but these fields, and whatever trails after a figure."""
        for field in self.fields:
            if field.label.name not in names:
                yield f"{field.label.printed} {field.text}"
            elif field.label.name != RUNG and field.label.figure is not None:
                yield re.sub(r"(?i)^\(?each\b\)?", "", field.text)


def find_blocks(text: str, lexicon: Lexicon) -> list[StatBlock]:
    """Labels that come to no skills and no figures are left as the text around the blocks."""
    groups = [n for n in _group_labels(text) if _is_a_block(n)]
    blocks, start = [], 0
    for labels, following in zip(groups, [*groups[1:], None], strict=False):
        end = _end_of_block(text, labels[-1], following[0], lexicon) if following else len(text)
        blocks.append(_block(text, start, end, labels))
        start = end
    lengths = [sum(len(field.text) for field in block.fields) for block in blocks]
    if max(lengths, default=0) > _LONGEST_BLOCK or sum(lengths) > _LONGEST_PASTE:
        raise Unreadable(
            f"A stat block can have {_LONGEST_BLOCK:,} characters, and those in one paste "
            f"{_LONGEST_PASTE:,}. Paste only the blocks, or a few at a time."
        )
    return blocks


def _is_a_block(labels: list[Label]) -> bool:
    names = {label.name for label in labels}
    if names & _SKILLS and names & (_IDENTITY | _CLOSING | {"quality", "scale"}):
        return True
    has_rungs = any(label.name == RUNG and label.printed.count(":") == 2 for label in labels)
    return has_rungs or any(pair <= names for pair in _TELLING_PAIRS)


def _group_labels(text: str) -> list[list[Label]]:
    groups: list[list[Label]] = []
    seen: set[str] = set()
    records_end = 0
    for label in find_labels(text):
        if label.start < records_end:
            continue  # A player's own words, as in "Weakness: Past: a closed book".
        if label.name == "refresh":
            records_end = _end_of_own_lines(text, label.end)
        is_loose_rung = label.name == RUNG and ":" not in label.printed
        if is_loose_rung and not seen & (_IDENTITY | _SKILLS | {"name", "scale"}):
            continue  # Prose is full of these, as in "a Solid (+3) lock".
        if not groups or _opens_another(label, seen):
            groups.append([])
            seen = set()
        elif _is_only_words(label, groups[-1][-1], seen, text):
            continue
        groups[-1].append(label)
        seen.add(label.name)
        if len(groups) > LONGEST_LIST or len(groups[-1]) > LONGEST_LIST:
            raise Unreadable(
                f"The text has more than {LONGEST_LIST} stat blocks, or more than {LONGEST_LIST} "
                "labels in one. Paste a part at a time."
            )
    return groups


def _end_of_own_lines(text: str, start: int) -> int:
    """In a paste that has run together, the last record would take in the next block."""
    return end_of_records(text, start) if text.startswith("\n", start) else start


def _opens_another(label: Label, seen: set[str]) -> bool:
    is_finished = bool(seen & _CLOSING and seen & (_SKILLS | {"mental", "quality"}))
    is_arena = label.name == "physical" and "+" in label.printed
    if is_finished:
        starts_again = label.name in (RUNG, "section") and label.name in seen
        return label.name in _OPENING or is_arena or starts_again
    if is_arena:
        return {"physical", "mental"} <= seen or not seen & (_OPENING | {"mental", "social", RUNG})
    return label.name in _OPENING & seen or (label.name == "concept" and bool(seen & _SKILLS))


def _is_only_words(label: Label, last: Label, seen: set[str], text: str) -> bool:
    if label.name == "section" and last.name.endswith("section") and label.start <= last.end + 1:
        return not label.printed.endswith(":")  # The second "Section" of "Section: Section 4".
    if label.name != RUNG:
        is_among_stunts = RUNG in seen and not seen & _CLOSING
        return is_among_stunts and label.name not in _AFTER_RUNGS | _TRACKS
    # A long stretch is prose, and reading only its end keeps this linear.
    between = text[max(last.end, label.start - 500) : label.start]
    if last.name == "skills" and has_words(between):
        return True  # The levels follow their skills, as in "Skills: Art, Guns +2: Hip".
    if label.printed.count(":") == 2:
        return False
    if last.name == RUNG:
        return bool(_STUNT_TEXT.search(between))
    is_whole = ":" in label.printed or level_by_word(label.printed) is not None
    return last.name in ("stunts", "equipment", "holdings") or not is_whole


def _end_of_block(text: str, last: Label, following: Label, lexicon: Lexicon) -> int:
    """What lies between two blocks' labels ends with the second one's name."""
    if following.name == "name":
        return following.start
    if (records_end := end_of_records(text[: following.start], last.end)) > last.end:
        return records_end
    between = text[last.end : following.start]
    title = start_of_title(between)
    if last.figure is None or last.name == RUNG:
        return last.end + title
    tail = between[:title].strip()[:_LONGEST_BLOCK] if title < len(between.rstrip()) else ""
    has_stunts = begins_with_a_stunt(tail, layout_of(tail, labels_start_lines=True), lexicon)
    return last.end + title if has_stunts else last.end


def _block(text: str, start: int, end: int, labels: list[Label]) -> StatBlock:
    ends = [*(label.start for label in labels[1:]), end]
    fields = [Field(n, text[n.end : stop].strip()) for n, stop in zip(labels, ends, strict=True)]
    # The book itself puts some figures side by side.
    telling = [n for n in labels if n.figure is None or n.name == RUNG] or labels
    layout = layout_of(text[start:end], all(label.starts_line for label in telling))
    return StatBlock(text[start : labels[0].start].strip(), tuple(fields), layout)
