"""Sorting a paste's labels into a group for each block."""

from swing.formats.reading import LONGEST_LIST, Unreadable
from swing.formats.stat_blocks.furniture import Paste
from swing.formats.stat_blocks.labels import RUNG, Label, find_labels, level_by_word
from swing.formats.stat_blocks.layout import has_words
from swing.formats.stat_blocks.service_records import record_lines

CLOSING = {"composure", "stress", "fate", "refresh"}
_OPENING = {"name", "concept", "scale", "quality"}
_IDENTITY = {"concept", "section", "past", "cover"}
_HEAD = _OPENING | _IDENTITY | {"codename", "scope", "aspects", "mental"}
_SKILLS = {RUNG, "skills"}
_TELLING_PAIRS = (
    {"physical", "mental"},
    {"quality", "stress"},
    {"quality", "stunts"},
    {"scale", "scope"},
    {"concept", "refresh"},
)
# All that can come between an agent's skills and its tracks. Other labels are a stunt's words.
_AFTER_RUNGS = {RUNG, "stunts", "equipment", "aspects", "holdings", "arenas"}
_TRACKS = {"physical", "composure", "social", "fate", "refresh"}


def group_labels(paste: Paste) -> list[list[Label]]:
    groups: list[list[Label]] = []
    seen: set[str] = set()
    records_end = 0
    for label in find_labels(paste.text):
        if label.start < records_end:
            continue  # A player's own words, as in "Weakness: Past: a closed book".
        if label.name == "refresh" and paste.text.startswith("\n", label.end):
            records_end = max((n.end() for n in record_lines(paste.text, label.end)), default=0)
        if label.name == RUNG and ":" not in label.printed and not seen & (_HEAD | _SKILLS):
            continue  # Prose is full of these, as in "a Solid (+3) lock".
        if groups and _is_in_a_list(label, groups[-1][0], paste):
            continue
        if not groups or _opens_another(label, seen):
            groups.append([])
            seen = set()
        elif _is_only_words(label, groups[-1][-1], seen, paste.text):
            continue
        groups[-1].append(label)
        seen.add(label.name)
        if len(groups) > LONGEST_LIST or len(groups[-1]) > LONGEST_LIST:
            raise Unreadable(
                f"The text has more than {LONGEST_LIST} stat blocks, or more than {LONGEST_LIST} "
                "labels in one. Paste a part at a time."
            )
    return groups


def blocks_among(groups: list[list[Label]]) -> list[list[Label]]:
    """The rest are prose, or the part of a block that shares a page with a whole one."""
    blocks = [labels for labels in groups if _is_a_block(labels)]
    is_cut_off = len(blocks) > 1 and not {label.name for label in blocks[0]} & _HEAD
    has_others_whole = is_cut_off and {label.name for label in blocks[1]} & _HEAD
    return blocks[1:] if has_others_whole else blocks


def _is_a_block(labels: list[Label]) -> bool:
    names = {label.name for label in labels}
    if names & _SKILLS and names & (_IDENTITY | CLOSING | {"quality", "scale"}):
        return True
    has_rungs = any(label.name == RUNG and label.printed.count(":") == 2 for label in labels)
    return has_rungs or any(pair <= names for pair in _TELLING_PAIRS)


def _is_in_a_list(label: Label, first: Label, paste: Paste) -> bool:
    """As in the aspect "• Past: best forgotten", unless the labels have bullets too."""
    is_bulleted = label.start in paste.bullets and first.start not in paste.bullets
    return is_bulleted and first.name == "concept" and label.name in ("name", "concept", "past")


def _opens_another(label: Label, seen: set[str]) -> bool:
    has_skills = bool(seen & _SKILLS)
    if label.name == "physical" and "+" in label.printed:
        return has_skills or bool(seen & {"physical", "scale"}) or not seen & (_HEAD | {"social"})
    if label.name in _OPENING | {"codename"}:
        is_finished = has_skills or bool(seen & CLOSING)
        is_of_another_kind = label.name == "quality" and "scale" in seen
        return is_finished or is_of_another_kind or label.name in seen or not seen & _HEAD
    return (
        label.name in (RUNG, "section")
        and label.name in seen
        and has_skills
        and bool(seen & CLOSING)
    )


def _is_only_words(label: Label, last: Label, seen: set[str], text: str) -> bool:
    if label.name == "section" and last.name.endswith("section") and label.start <= last.end + 1:
        return not label.printed.endswith(":")  # The second "Section" of "Section: Section 4".
    if label.name != RUNG:
        is_among_stunts = RUNG in seen and not seen & CLOSING
        return is_among_stunts and label.name not in _AFTER_RUNGS | _TRACKS
    # A long stretch is prose, and reading only its end keeps this linear.
    between = text[max(last.end, label.start - 500) : label.start]
    if last.name == "skills" and has_words(between):
        return True  # The levels follow their skills, as in "Skills: Art, Guns +2: Hip".
    if label.printed.count(":") == 2:
        return False
    if last.name == RUNG:
        return any(mark in " ".join(between.split()) for mark in (" - ", " – ", " — ", ". "))
    is_whole = ":" in label.printed or level_by_word(label.printed) is not None
    return last.name in ("stunts", "equipment", "holdings") or not is_whole
