"""Reading a list of skills, and finding where it stops."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from swing.formats.stat_blocks.labels import LADDER_WORD, level_in
from swing.formats.stat_blocks.layout import DASHES, one_line
from swing.formats.stat_blocks.names import NameMatch, Names, past
from swing.formats.stat_blocks.stunt_heads import known_head, own_head

_GAP = re.compile(rf"(?:[\s,;:./&|{DASHES}-]|and\b|none\b|\d{{2,3}}\b)*", re.IGNORECASE)
_COMMA = re.compile(r"[,;/&]|\band\b", re.IGNORECASE)
# As in "Arms (Ground)", "Holdings, (Hidden, Mansion)" and "Fringe: (Magic): +3".
_EXTRAS = re.compile(
    r"!?(?:[,:]?\s?\((?P<branch>[^()+\d][^()+]{0,100})\))?"
    rf"(?P<level>:?[ \t]?(?:{LADDER_WORD}\s)?\(?(?:\+\d\d?|\d)\b\)?(?::\s{LADDER_WORD}\b)?)?",
    re.IGNORECASE,
)
_UNKNOWN = re.compile(r"[^\W\d][^\s,;.:()+]{0,30}(?: [^\W\d][^\s,;.:()+]{0,30}){0,2}")
_NO_NAMES = Names({})


@dataclass(frozen=True)
class PrintedSkill:
    """`name` is the catalogue's key, or else as printed. `level` is one that follows it."""

    name: str
    is_known: bool
    branch: str
    level: int | None
    end: int


def skills_in(text: str, skills: Names, stunts: Names = _NO_NAMES) -> Iterator[PrintedSkill]:
    """From the beginning of the text, until something comes that is not one."""
    end = 0
    while (start := past(_GAP, text, end)) < len(text):
        is_awaited = (
            bool(_COMMA.search(text, end, start)) if end else "none" not in text[:6].lower()
        )
        known = skills.at(text, start)
        found = known or (_unknown(text, start, stunts) if is_awaited else None)
        if not found or (
            stunts is not _NO_NAMES and _is_a_stunt(text, start, found, stunts, is_awaited)
        ):
            return
        extras = _EXTRAS.match(text, found.end)
        assert extras, "Every part of the pattern is optional."
        end = extras.end()
        level = level_in(extras["level"] or "")
        yield PrintedSkill(found.key, bool(known), one_line(extras["branch"] or ""), level, end)


def _unknown(text: str, start: int, stunts: Names) -> NameMatch | None:
    """It is kept as printed, for the review to point out."""
    if not (words := _UNKNOWN.match(text, start)):
        return None
    spaces = (start + space.start() for space in re.finditer(" ", words[0]))
    end = next((space for space in spaces if stunts.at(text, space + 1)), words.end())
    return NameMatch(text[start:end], end)


def _is_a_stunt(text: str, start: int, skill: NameMatch, stunts: Names, is_awaited: bool) -> bool:
    """Science and SCIENCE!, Contacts and Contact, Drive and "Drive Like Fury - Go"."""
    if (stunt := known_head(text, start, stunts)) and (name := stunts.at(text, start)):
        is_marked = stunt.has_text or text.startswith("!", name.end) or not is_awaited
        return name.end > skill.end or (name.end == skill.end and is_marked)
    own = own_head(text, start)
    if not own or stunts.at(text, past(_GAP, text, skill.end)):
        return False
    return not is_awaited or len(own.name) <= skill.end - start
