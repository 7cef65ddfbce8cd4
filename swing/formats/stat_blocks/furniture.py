"""Lifting page numbers, running heads and headings out of a paste, so that its words join up."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from swing.formats.stat_blocks.layout import WRAP, Layout, leads_on
from swing.formats.stat_blocks.lines import Line, Role
from swing.formats.stat_blocks.names import is_a_game_word, lexicon_for
from swing.formats.stat_blocks.tidying import BULLET, LIST_MARK
from swing.rules.house.house_rules import BY_THE_BOOK

_CHAPTER = (
    r"Agents of S\.?W\.?I\.?N\.?G\.?|Introduction|Orientation|Induction|Rules|Skills/Stunts"
    r"|Quartermaster|The Game|Organisations|Handouts|SWINGers|Villains"
)
RUNNING_HEAD = re.compile(_CHAPTER, re.IGNORECASE)
# Sections stop at 13, so "Section 12 Quartermaster" is left alone.
_PAGE = r"(?:1[4-9]|[2-9]\d|[1-9]\d\d)"
_HEAD = rf"(?:{_CHAPTER}|(?-i:(?:The |Sample )?(?:Agents|Characters|Heroes|NPCs|Appendix)))"
_PAGE_ALONE = re.compile(r"(?:page |p\. ?)\d{1,3}|[-–—] ?\d{1,3} ?[-–—]|[1-9]\d\d?", re.IGNORECASE)
_PAGE_AND_WORD = re.compile(rf"{_PAGE} [A-Z][a-z]+")
HEADINGS = ("Description", "Biography", "Background", "Stress")
# These will do for a name, if there is no other.
_RANKS = ("Leader", "Henchman", "Henchmen", "Goons")
_ALWAYS = re.compile(
    rf"{_PAGE} {_HEAD}|{_HEAD} {_PAGE}|(?-i:Skills/Stunts|SWINGers|(?<=[.O\d] )Villains(?= [A-Z]))",
    re.IGNORECASE,
)
_WITHIN_A_LINE = re.compile(
    rf"(?<!\S)(?:(?i:{_ALWAYS.pattern})|(?P<lone>{_PAGE}|{_CHAPTER}))(?!\S)"
)
_PART_OF_A_LABEL = re.compile(r"[-–—]|\(?\+\d\W*|O+|\d\d?|\([A-Z].*|.*\)")
_AWAITS_A_FIGURE = re.compile(r"(?:section:?|(?:stress|fate|refresh|number):)$", re.IGNORECASE)
_LONGEST_HEAD = 30
_MOST_FURNITURE = 100


@dataclass(frozen=True)
class Paste:
    """Places count through `text`. `bullets` has those where an item of a list begins."""

    text: str
    furniture: list[Line]
    bullets: frozenset[int]

    @cached_property
    def page_numbers(self) -> Counter[int]:
        return Counter(int(line.text) for line in self.furniture if line.text.isdecimal())

    def furniture_in(self, start: int, end: int) -> list[Line]:
        """Only the last few, if it is a great stretch of pages."""
        first, last = (bisect_left(self.furniture, at, key=lambda n: n.at) for at in (start, end))
        return self.furniture[first:last][-_MOST_FURNITURE:]

    def marked(self, start: int, end: int, layout: Layout) -> str:
        """A stretch of the text, in which each line break that may be a wrap is marked as one."""
        before = self.text[self.text.rfind("\n", 0, start) + 1 : start]
        first, *lines = self.text[start:end].split("\n")
        marked, at, above = [first], start + len(first), before + first
        for line in lines:
            is_a_wrap = at + 1 not in self.bullets and layout.may_wrap(above, line)
            marked += [WRAP if is_a_wrap else "\n", line]
            above = BULLET + line if at + 1 in self.bullets else line
            at += len(line) + 1
        return "".join(marked)


def lift_furniture(lines: list[str]) -> Paste:
    kept: list[str] = []
    furniture: list[Line] = []
    bullets, at, heads = set(), 0, _other_heads(lines)
    for line in lines:
        words = line.removeprefix(BULLET).removeprefix(LIST_MARK)
        if words != line:
            bullets.add(at)
        is_whole = not line.startswith(BULLET) and (
            words in heads or _is_furniture(words, kept[-1] if kept else "")
        )
        own = []
        for text, is_lifted in [(words, True)] if is_whole else _pieces(words):
            if is_lifted:
                id_, role = f"{at}-{len(furniture)}", Role.HEADING
                furniture.append(Line(id_, at, text, role, role, doubt=heads.get(text, "")))
            elif text:
                own.append(text)
                at += len(text) + 1
        if own:
            kept.append(" ".join(own))
    return Paste("\n".join(kept), furniture, frozenset(bullets))


def _is_furniture(line: str, before: str) -> bool:
    last_word = before.rpartition(" ")[2]
    if _PAGE_ALONE.fullmatch(line):
        return bool(re.match(_PAGE, line)) or not _AWAITS_A_FIGURE.search(last_word)
    if line.lower() in ("swingers", "villains"):
        return not line.islower() or not leads_on(last_word)
    if RUNNING_HEAD.fullmatch(line) or line in (*HEADINGS, *_RANKS):
        # It may only have been wrapped, as "Section: Quartermaster" or "Breaks the rules" can be.
        is_led_to = last_word.endswith(":") or (leads_on(last_word) and "," not in last_word)
        ends_a_stunt = lexicon_for(BY_THE_BOOK).stunts.key_for(f"{last_word} {line}")
        return not (line.islower() or ends_a_stunt or (is_led_to and line.isalpha()))
    return bool(_PAGE_AND_WORD.fullmatch(line)) and not is_a_game_word(line.split()[1])


def _pieces(line: str) -> Iterator[tuple[str, bool]]:
    """Each with whether it is furniture."""
    start = 0
    for found in _WITHIN_A_LINE.finditer(line):
        before = line[max(found.start() - _LONGEST_HEAD, 0) : found.start()].split()[-1:]
        after = line[found.end() : found.end() + _LONGEST_HEAD].split()[:1]
        if not found["lone"] or (before and after and _interrupts(*before, *after)):
            yield line[start : found.start()].strip(), False
            yield found[0], True
            start = found.end()
    yield line[start:].strip(), False


def _interrupts(before: str, after: str) -> bool:
    """As in "Lock 231 Master" and "+3: The Game Solid:"."""
    if leads_on(before.removesuffix(",")) or before.lower() in ("number:", "section:"):
        return False
    return all(is_a_game_word(n) or _PART_OF_A_LABEL.fullmatch(n) for n in (before, after))


def _other_heads(lines: list[str]) -> dict[str, str]:
    """Each with any doubt. A chapter's head stands beside one page number after another."""
    pages = [place for place, line in enumerate(lines) if _PAGE_ALONE.fullmatch(line)]
    beside = Counter(line for place in pages for line in lines[max(place - 1, 0) : place + 2])
    is_lone_page = len(pages) == 1 and not any(map(RUNNING_HEAD.fullmatch, lines))
    heads = {}
    for line in filter(_could_be_a_head, beside):
        if re.fullmatch(_HEAD, line) or beside[line] > max(len(pages) / 3, 1):
            heads[line] = ""
        elif is_lone_page and line.istitle() and " " not in line:
            heads[line] = f"“{line}” is taken to be a running head."
    return heads


def _could_be_a_head(line: str) -> bool:
    if len(line) > _LONGEST_HEAD or not line.replace(" ", "").isalpha():
        return False
    is_kit = lexicon_for(BY_THE_BOOK).articles.key_for(line)
    return not is_kit and not all(map(is_a_game_word, line.split()))
