"""Reading a line of kit, and finding it when it has no label."""

import re
from itertools import pairwise
from typing import Any

from swing.formats.stat_blocks.layout import (
    DASHES,
    WORD,
    BlockLayout,
    ends_sentence,
    is_prose,
    leads_on,
    listed,
)
from swing.formats.stat_blocks.names import Names
from swing.rules.agents.items import MOST_ITEMS
from swing.rules.basics.text import LONGEST_LINE
from swing.rules.catalogue.articles import HIGHEST_FIGURE, Kind

_DAMAGE = r"\+(\d\d?)\s(?:stress|damage)"
_WITH_A_FIGURE = re.compile(r"(?:[\w'’&/.-]{1,30}\s){1,4}\(\+?\d\d?\s[^\W\d]")
_ENDS_AN_ITEM = re.compile(rf"\s?(?:[,;.({DASHES}]|-\s|$)|\n(?![a-z])")
_NAME_AND_ASIDE = re.compile(rf"(.+?)(?: ?\((.*)\)| [-{DASHES}] (.*))?")
_MOST_WORDS = 4


def begins_with_kit(text: str, start: int, articles: Names) -> bool:
    """An article's name, or a few words and then something like "(+2 Stress)"."""
    found = articles.at(text, start)
    is_an_article = found and _ENDS_AN_ITEM.match(text, found.end)
    return bool(is_an_article or _WITH_A_FIGURE.match(text, start))


def start_of_kit(text: str, layout: BlockLayout, articles: Names) -> int:
    """Where the last stunt's text gives way to kit, or its length if it never does."""
    for before, word in pairwise(WORD.finditer(text)):
        start = word.start()
        if layout.starts_small(word[0]) or leads_on(before[0]):
            continue
        starts_line = layout.starts_line(text, start)
        if ends_sentence(before[0]):
            is_kit = (
                begins_with_kit(text, start, articles)
                or reads_as_kit(text, start, articles)
                or _is_a_last_list(text, start, starts_line)
            )
        elif layout.is_fresh_line(text, start):
            is_kit = begins_with_kit(text, start, articles)
        else:
            is_kit = starts_line and bool(_WITH_A_FIGURE.match(text, start))
        if is_kit:
            return start
    return len(text)


def reads_as_kit(text: str, start: int, articles: Names) -> bool:
    """A sentence of short phrases, with something from the stores among them."""
    sentence = re.split(r"[.!?]\s", text[start : start + LONGEST_LINE], maxsplit=1)[0]
    if "," not in sentence:
        return False
    pieces = listed(sentence)
    names = [piece.partition("(")[0] for piece in pieces]
    is_list = all(len(name.split()) <= _MOST_WORDS for name in names)
    return is_list and any(begins_with_kit(piece, 0, articles) for piece in pieces)


def _is_a_last_list(text: str, start: int, starts_line: bool) -> bool:
    """Short phrases that close the text, on a line of their own if there is only one."""
    if len(text) - start > LONGEST_LINE:
        return False
    rest = text[start:].strip()
    if is_prose(rest) or re.search(r"^\W|[+:;]|[.!?]\s", rest):
        return False
    is_listed = "," in rest or (starts_line and not ends_sentence(rest))
    return is_listed and all(len(piece.split()) < _MOST_WORDS for piece in listed(rest))


def read_kit(text: str, articles: Names) -> tuple[list[dict[str, Any]], list[str]]:
    """The items as an agent's file has them, and the pieces that are not items."""
    items: list[dict[str, Any]] = []
    not_understood = []
    for piece in listed(re.sub(r"(?<=\))\s(?=[A-Z])", ", ", text)):
        parts = _NAME_AND_ASIDE.fullmatch(piece) if len(piece) <= LONGEST_LINE else None
        if parts and len(items) < MOST_ITEMS and len(parts[1].split()) <= 2 * _MOST_WORDS:
            items.append(_item(parts[1], parts[2] or parts[3] or "", articles))
        else:
            not_understood.append(piece)
    return items, not_understood


def _item(name: str, aside: str, articles: Names) -> dict[str, Any]:
    damage = re.fullmatch(_DAMAGE, aside, re.IGNORECASE)
    if key := articles.key_for(name):
        return {"item": key, "description": "" if damage else aside}
    name = name[0].upper() + name[1:]
    if key := articles.key_for(aside):
        return {"item": key, "name": name}
    if damage and int(damage[1]) <= HIGHEST_FIGURE:
        return {"design": {"name": name, "kind": Kind.WEAPON, "figures": {"damage": damage[1]}}}
    return {"design": {"name": name, "kind": Kind.SUNDRY}, "description": aside}
