"""Reading skills, by rungs of the Ladder or as a list, and finding where they stop."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from swing.formats.reading import LONGEST_LIST
from swing.formats.stat_blocks.blocks import Field, StatBlock
from swing.formats.stat_blocks.labels import LADDER_WORD, RUNG, level_by_word, level_in
from swing.formats.stat_blocks.layout import (
    BULLETS,
    DASHES,
    BlockLayout,
    has_words,
    leads_on,
    one_line,
)
from swing.formats.stat_blocks.names import NameMatch, Names, past
from swing.formats.stat_blocks.tidying import RUNNING_HEAD
from swing.rules.basics.problems import Problem
from swing.rules.mechanics import ladder

_GAP = re.compile(
    rf"(?:[\s,;:./&{BULLETS}{DASHES}-]|and\b|none\b|\d{{2,3}}\b|{RUNNING_HEAD}\b(?!\s[-{DASHES}]))*",
    re.IGNORECASE,
)
_COMMA = re.compile(r"[,;/&]|\band\b", re.IGNORECASE)
_NONE = re.compile(r"none\b", re.IGNORECASE)
_BRANCH = re.compile(r"\s?\(([^()\d]{1,60})\)")
_TRAILING_LEVEL = re.compile(
    rf":?\s?(?:{LADDER_WORD}\s)?\(?(?:\+\d\d?|\d)\b\)?(?::\s{LADDER_WORD}\b)?", re.IGNORECASE
)
_UNKNOWN = re.compile(r"[^\W\d][^\s,;.:()+]{0,30}(?: [^\W\d][^\s,;.:()+]{0,30}){0,2}")
_ENDS_A_SKILL = re.compile(r"\s?(?:[,;.(+]|\d\b|$)")
_HAS_TEXT = re.compile(rf"\s[-{DASHES}]\s")
_NO_NAMES = Names({})


@dataclass(frozen=True)
class PrintedSkill:
    """`name` is the catalogue's key, or what was printed if there is none."""

    name: str
    level: int | None
    branch: str = ""


@dataclass
class Skills:
    """`rest` is the text after the last skill, which is where the book puts stunts."""

    found: list[PrintedSkill] = field(default_factory=list)
    rest: str = ""
    not_understood: list[str] = field(default_factory=list)


def read_skills(block: StatBlock, skills: Names, stunts: Names = _NO_NAMES) -> Skills:
    read = Skills()
    for each in block.called(RUNG, "skills"):
        is_last = each is block.called(RUNG, "skills")[-1] and not block.called("stunts")
        may_end = is_last or bool(_HAS_TEXT.search(each.text))
        rest = _SkillList(each, skills, stunts, block.layout, may_end).read_into(read)
        read.rest = f"{read.rest}\n{rest}".strip()
    return read


def misprinted_rungs(block: StatBlock) -> Iterator[Problem]:
    for rung in block.called(RUNG):
        level, named = rung.label.figure or 0, level_by_word(rung.label.printed)
        if named is not None and ladder.word(level) != ladder.word(named):
            claim = f"{ladder.signed(level)} is printed as {ladder.word(named)}"
            message = f"{claim}, but it is {ladder.word(level)}. The number is used."
            yield Problem("misprint", "printed.skills", message)


@dataclass(frozen=True)
class _SkillList:
    """One field's skills. If it `may_end`, stunts can follow them with no label."""

    field: Field
    skills: Names
    stunts: Names
    layout: BlockLayout
    may_end: bool

    def read_into(self, read: Skills) -> str:
        """Gives the text that is left."""
        text, end = self.field.text, 0
        while (start := past(_GAP, text, end)) < len(text) and len(read.found) <= LONGEST_LIST:
            is_awaited = bool(_COMMA.search(text, end, start)) if end else not _NONE.match(text)
            if found := self._known(start, is_awaited) or self._unknown(start, is_awaited):
                end = self._take(found, read)
            elif stray := self._stray(start):
                read.not_understood.append(stray)
                end = start + len(stray)
            else:
                break
        if self.may_end:
            return text[start:]
        if has_words(text[start:]):
            read.not_understood.append(text[start:])
        return ""

    def _known(self, start: int, is_awaited: bool) -> NameMatch | None:
        text = self.field.text
        skill = self.skills.at(text, start)
        if not skill or not self.may_end:
            return skill
        if stunt := self.stunts.at(text, start):
            # Science and SCIENCE!, Contacts and Contact, Psychic and Psychic Telepathy.
            has_text = text.startswith("!", stunt.end) or _HAS_TEXT.match(
                text, past(_BRANCH, text, stunt.end)
            )
            if stunt.end > skill.end or (stunt.end == skill.end and (has_text or not is_awaited)):
                return None
        return skill if is_awaited or self._stands_alone(skill.end) else None

    def _stands_alone(self, end: int) -> bool:
        """A comma was left out, unless this begins a name such as "Drive Like Fury"."""
        text = self.field.text
        following = past(_GAP, text, end)
        if self.layout.keeps_lines and text.startswith("\n", end) and self._is_plain_line(end + 1):
            return True
        is_next_known = self.skills.at(text, following) or self.stunts.at(text, following)
        return bool(_ENDS_A_SKILL.match(text, end) or is_next_known)

    def _is_plain_line(self, start: int) -> bool:
        """Not the wrapped end of a stunt's name, such as "Like Fury - ..."."""
        first_word = self.field.text[start : start + 20].split()[0]
        return not (first_word in DASHES or leads_on(first_word))

    def _unknown(self, start: int, is_awaited: bool) -> NameMatch | None:
        """It is kept as printed, for the review to point out."""
        text = self.field.text
        words = _UNKNOWN.match(text, start)
        if not words or not is_awaited or (self.may_end and self.stunts.at(text, start)):
            return None
        for space in re.finditer(" ", words[0]):
            if self.may_end and self.stunts.at(text, start + space.end()):
                return self._nearest(words[0][: space.start()], start)
        if self._stray(start) or _HAS_TEXT.match(text, words.end()):
            return None
        return self._nearest(words[0], start)

    def _nearest(self, name: str, start: int) -> NameMatch:
        return NameMatch(self.skills.misspelt_as(name) or name, start + len(name))

    def _stray(self, start: int) -> str:
        """A few words that a page break has put before another skill, with no comma after them."""
        text = self.field.text
        words = _UNKNOWN.match(text, start)
        if not words or self.stunts.at(text, start):
            return ""
        for space in re.finditer(r"\s", text[start : words.end() + 1]):
            skill = self.skills.at(text, start + space.end())
            if skill and self._known(start + space.end(), False):
                return text[start : start + space.start()]
        return ""

    def _take(self, found: NameMatch, read: Skills) -> int:
        text, end = self.field.text, found.end + self.field.text.startswith("!", found.end)
        branch = _BRANCH.match(text, end)
        end = branch.end() if branch else end
        printed = PrintedSkill(
            found.key, self.field.label.figure, one_line(branch[1]) if branch else ""
        )
        read.found.append(printed)
        if printed.level is None and (trailing := _TRAILING_LEVEL.match(text, end)):
            level = level_in(trailing[0])
            read.found = [replace(n, level=level) if n.level is None else n for n in read.found]
            return trailing.end()
        return end
