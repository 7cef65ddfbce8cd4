"""The labels that a block is built on, such as "Past:", "+3: Solid:" and "Refresh: 6"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from swing.formats.stat_blocks.layout import DASHES, has_case
from swing.rules.basics.text import LONGEST_LINE, fold
from swing.rules.catalogue.sections import book_sections
from swing.rules.mechanics import ladder
from swing.rules.organisations.catalogue import CatalogueEntry

RUNG = "rung"
LADDER_WORD = "(?:{})".format("|".join(ladder.LADDER.values()).replace(" ", r"[\s-]?"))
LEVEL = rf"[-+{DASHES}]\s?\d{{1,2}}(?!\d)"

_LEVELS_BY_WORD = {fold(word): level for level, word in ladder.LADDER.items()}
_SYNONYMS = {
    "aspect": "aspects",
    "freeaspects": "aspects",
    "otheraspects": "aspects",
    "sectionaspect": "section",
    "pastaspect": "past",
    "coveraspect": "cover",
    "skill": "skills",
    "stunt": "stunts",
    "kit": "equipment",
    "gear": "equipment",
    "gadgets": "equipment",
    "arena": "arenas",
    "holding": "holdings",
    "fatepoints": "fate",
    "faterefresh": "refresh",
    "physicalstress": "physical",
    "composurestress": "composure",
    "socialstress": "social",
}

_DASH = f"[-{DASHES}]"
_HIGHEST_FIGURE = 99
# One 0 is a number, and more are circles.
_CIRCLES = r"(?:[O○◯⭘□☐]|0(?=\s?[O0](?![^\WO0])))[O0○◯⭘□☐]*(?:\s[O0○◯⭘□☐]+)*(?![\w'’])"
_FIGURE = rf"(?P<figure>{_CIRCLES}|\(?(?:{LEVEL}|\d{{1,2}}(?!\d))\)?)"
_LABEL = re.compile(
    '(?<![^\\s.,;|)”"])(?:{})'.format(
        "|".join(
            [
                rf"(?P<counted>(?:physical|composure|social)(?:\sstress)?|mental|stress|quality"
                rf"|number|fate\s?[/&(]?\s?refresh\)?|fate(?:\spoints)?|refresh)"
                rf"(?:(?P<colon>\s?:)|\s{_DASH}(?=\s))?"
                rf"\s?(?:[1-9]\d\d\s|[1-9]\d\s(?=[O\d]))?(?:{LADDER_WORD}\s)?"
                rf"{_FIGURE}",
                r"(?P<worded>code\s?name|name|concept|cover\ssection|(?:section|past|cover)(?:\saspect)?"
                r"|(?:free\s|other\s)?aspects?|skills?|stunts?|equipment|kit|gear|gadgets"
                r"|scale|scope|arenas?|holdings?(?!:\s?\())\s?:",
                r"(?P<heading>(?:^(?:aspects|skills|stunts|equipment|holdings?)$"
                r"|^section(?=\s\d\d?(?:$|\s?[:(]))|section(?=\s\d\d?:)"
                rf"|aspects(?=\ssection:)|skills(?=\s(?:{LEVEL}:|{LADDER_WORD}\s\(?{LEVEL}))))",
                rf"(?P<rung>\+\d\s?{_DASH}\s?{LADDER_WORD}\s?(?::|{_DASH})|\d:\s?{LADDER_WORD}:"
                rf"|{LEVEL}\s?:?\s?\(?{LADDER_WORD}\b\)?(?:\s?:)?|{LEVEL}\s?:"
                rf"|{LADDER_WORD}\s?\(?{LEVEL}\)?(?:\s?:)?|^{LADDER_WORD}:(?!\s?{LEVEL}))",
            ]
        )
    ),
    re.IGNORECASE | re.MULTILINE,
)
# A vehicle in the kit has a physical track too.
_VEHICLE = re.compile(r"\ssystem\sstress", re.IGNORECASE)
_GOES_ON = re.compile(r"\s[a-z]")
_NUMBERS = [
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
]
_SECTION_NAME = "|".join(each.name.replace(" ", r"\s") for each in book_sections().values())
_SECTION = re.compile(
    rf"\s*(?P<word>section\s)?(?P<number>[0-9][0-9]?\b|(?a:{'|'.join(_NUMBERS)})\b)?[\s:,.·–—-]{{0,3}}"
    rf"(?:\([^()]{{1,60}}\)|(?P<name>{_SECTION_NAME})\b)?\.?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Label:
    """`figure` is the number or the count of circles that goes with it, or a rung's level."""

    name: str
    printed: str
    start: int
    end: int
    starts_line: bool
    figure: int | None = None


def find_labels(text: str) -> Iterator[Label]:
    cased = has_case(text)
    for match in _LABEL.finditer(text):
        starts_line = text[match.start() - 1 : match.start()] in ("", "\n")
        if _VEHICLE.match(text, match.end()) or (cased and _is_prose(match, starts_line)):
            continue
        if match["rung"]:
            name, figure = RUNG, level_in(match["rung"])
        else:
            word = fold(match["counted"] or match["worded"] or match["heading"])
            name, figure = _SYNONYMS.get(word, word), _figure_in(match["figure"])
        if match["counted"] and not (match["colon"] or _needs_no_colon(match, name)):
            continue
        yield Label(name, match[0], match.start(), match.end(), starts_line, figure)


def _is_prose(match: re.Match[str], starts_line: bool) -> bool:
    """As in "my past: a blank" and "for 1 FATE: 2 more shifts"."""
    if match[0][0].islower() and (not starts_line or match["heading"]):
        return True
    return bool(match["counted"] and not starts_line and _GOES_ON.match(match.string, match.end()))


def _needs_no_colon(match: re.Match[str], name: str) -> bool:
    is_circles = re.fullmatch(_CIRCLES, match["figure"], re.IGNORECASE)
    return bool(is_circles) or (name == "refresh" and match["figure"].isdigit())


def _figure_in(printed: str | None) -> int | None:
    if printed is None:
        return None
    if re.fullmatch(_CIRCLES, printed, re.IGNORECASE):
        return min(len("".join(printed.split())), _HIGHEST_FIGURE)
    return level_in(printed)


def level_in(printed: str) -> int | None:
    """The number, or failing that the level of the Ladder's word."""
    if number := re.search(rf"([-{DASHES}]?)\s?(\d+)", printed):
        return -int(number[2]) if number[1] else int(number[2])
    return level_by_word(printed)


def level_by_word(printed: str) -> int | None:
    word = re.search(LADDER_WORD, printed, re.IGNORECASE)
    return _LEVELS_BY_WORD.get(fold(word[0])) if word else None


def section_at(text: str) -> tuple[int | None, int]:
    """The section that the text begins by naming, if it does, and where that ends."""
    found = _SECTION.match(text)
    if not found or not (found["number"] or found["name"]):
        return None, 0
    number = (found["number"] or "").lower()
    # "One of the lads" and "Crime does pay" are aspects.
    is_plain = found["word"] or number.isdigit() or found[0].endswith(")")
    if not is_plain and text[found.end() :].partition("\n")[0].strip() and "\n" not in found[0]:
        return None, 0
    if number:
        return int(number) if number.isdigit() else _NUMBERS.index(number) + 1, found.end()
    by_name = {fold(section.name): section.number for section in book_sections().values()}
    return by_name.get(fold(found["name"])), found.end()


def rank_in(text: str, ranks: Sequence[CatalogueEntry]) -> int | None:
    """A scale or a scope, printed as "Large", "4" or "Large (4)"."""
    names = [fold(rank.name) for rank in ranks]
    for word in map(fold, text[:LONGEST_LINE].split()):
        if word in names:
            return names.index(word) + 1
        if len(word) == 1 and word.isdecimal():
            return int(word)
    return None
