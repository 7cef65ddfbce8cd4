"""A stunt's name, and what is printed with it before its text."""

import re
from dataclasses import dataclass

from swing.formats.stat_blocks.layout import DASHES, one_line
from swing.formats.stat_blocks.names import Names

# Not the minus in "at -2", nor the hyphen in "Gun-Crazy".
DASH = rf"(?!\s[-{DASHES}]\d)(?:\s?(?:[{DASHES}]|--)\s?|\s-\s?|-(?=\s?\+)|-\s(?=[A-Z]))"
TIGHT_HYPHEN = r"-(?=[A-Z][a-z]*\s[a-z\d])"
_TIMES = r"\s?\(?(?:[x×]\s?[1-9]|(?:taken\s)?twice)\b\)?"
_EXTRAS = (
    rf"(?i:(?P<times>{_TIMES})?(?:\s?\((?P<aside>(?:[^()]|\([^()]{{0,60}}\)){{1,200}})\))?"
    rf"(?P<later_times>{_TIMES})?)"
)
_AFTER_A_KNOWN_NAME = re.compile(rf"[!?]?{_EXTRAS}(?P<text>{DASH}|\s?:\s?|-\s|{TIGHT_HYPHEN})?")
_NAME_WORD = r"(?:[“\"‘']?[^\W_][\w'’&/-]{0,30}?[!?]?[”\"]?|&)"
_OWN = re.compile(
    rf"(?P<name>{_NAME_WORD}(?P<more>[ \t]{_NAME_WORD}){{0,5}}?){_EXTRAS}"
    rf"(?P<text>{DASH}|(?(more)(?:{TIGHT_HYPHEN}|:\s)|(?!)))"
)
_ANY_NAME = [
    re.compile(rf"(?P<name>.{{1,200}}?){_EXTRAS}(?P<text>{mark})")
    for mark in (rf"\s[{DASHES}]\s", DASH, rf":\s|{TIGHT_HYPHEN}", r"(?=[.,;]?(?: and)?$)")
]


@dataclass(frozen=True)
class Head:
    """Only the catalogue's have a `key`. `aside` was in brackets."""

    name: str
    key: str | None
    end: int
    aside: str
    times: int
    has_text: bool


def known_head(text: str, start: int, stunts: Names) -> Head | None:
    found = stunts.at(text, start)
    extras = found and _AFTER_A_KNOWN_NAME.match(text, found.end)
    return _head(text[start : found.end], found.key, extras) if found and extras else None


def own_head(text: str, start: int) -> Head | None:
    """A few words that could be a name, and then a dash."""
    found = _OWN.match(text, start)
    return _head(found["name"], None, found) if found else None


def head_of(line: str, stunts: Names) -> Head | None:
    """Of a line that is known to be one stunt, whatever its name is like."""
    known = known_head(line, 0, stunts)
    if known and (known.has_text or line[known.end :].strip(" .,;") in ("", "and")):
        return known
    found = next(filter(None, (pattern.match(line) for pattern in _ANY_NAME)), None)
    return _head(found["name"], None, found) if found else None


def _head(name: str, key: str | None, extras: re.Match[str]) -> Head:
    times = extras["times"] or extras["later_times"] or "1"
    number = int(digit[0]) if (digit := re.search(r"\d", times)) else 2
    aside = one_line(extras["aside"] or "")
    return Head(one_line(name), key, extras.end(), aside, number, bool(extras["text"]))
