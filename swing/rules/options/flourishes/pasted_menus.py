"""Reading a pasted list: a heading for each menu, over lines of `cost | NAME: what happens`."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field

from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import LONGEST_LINE, digest, is_blank, plain
from swing.rules.options.flourishes.menus import LONGEST_TEXT, MOST_SHIFTS, Cost, Flourish, MenuKind
from swing.rules.options.flourishes.state import Unread

_LONGEST_HEADING = 60

# A byte-order mark, a zero-width space, a word joiner and a soft hyphen.
_INVISIBLE = dict.fromkeys([0xFEFF, 0x200B, 0x2060, 0xAD])
_BAR = re.compile("[|¦│\uff5c]")
_TAB = re.compile("\t")
_DASH = "[-\u2010-\u2015\u2212]+"
_COST = re.compile(
    rf"(?P<least>[0-9]{{1,3}})(?:(?:{_DASH}|to)(?P<most>[0-9]{{1,3}})|(?P<open>\+|ormore))?"
    r"(?:sp|shifts?)?(?:\.0*)?"
)
_COLUMN_HEADS = re.compile(r"(sp|cost|shifts?)\W+(stunt|flourish|name)(e?s)?(\W+\w+)?")
_RULED_LINE = re.compile(r"[\W_]*")
_CORE = re.compile(r"[(\[] ?core ?[)\]] ?", re.IGNORECASE)
_REPEATS = re.compile(r"\b(multiple times|more than once) (per|a|on one) roll", re.IGNORECASE)
_ENDS_A_SENTENCE = re.compile(r"[.!?…][)\"'’”]*$")
_LIST_WORDS = {"stunt", "stunts", "flourish", "flourishes", "menu"}
_MENU_WORDS = {kind.value: kind for kind in MenuKind} | {
    "vehicle": MenuKind.VEHICLES,
    "attitudes": MenuKind.ATTITUDE,
    "membership": MenuKind.REPUTATION,
}


@dataclass
class PastedMenus:
    menus: dict[MenuKind, list[Flourish]] = field(default_factory=dict)
    unread: list[Unread] = field(default_factory=list)

    def leave_out(self, line: str, why: str) -> None:
        self.unread.append(Unread(text=" ".join(line.split())[:LONGEST_TEXT], notes=why))

    def add(self, kind: MenuKind, flourish: Flourish) -> None:
        menu = self.menus.setdefault(kind, [])
        if any(each.id == flourish.id for each in menu):
            raise Refusal(f"The {kind} list has had one of that name already.")
        menu.append(flourish)


def read_cost(written: str) -> Cost:
    """A full stop after the figure, as in "2.", changes nothing."""
    found = _COST.fullmatch("".join(unicodedata.normalize("NFKC", written).lower().split()))
    if not found:
        raise Refusal("Write the cost as 2, as 1-3 or as 2+.")
    least = int(found["least"])
    most = int(found["most"] or least)
    if not 1 <= least <= most <= MOST_SHIFTS:
        raise Refusal(f"A cost is from 1 to {MOST_SHIFTS} shifts, with the lower figure first.")
    return Cost(least=least, most=None if found["open"] else most)


def written_flourish(name: str, cost: str, text: str) -> Flourish:
    """Its id comes from its name, so the same list pasted again finds the same flourishes."""
    if is_blank(name) or len(name) > LONGEST_LINE:
        raise Refusal(f"A flourish needs a name of 1 to {LONGEST_LINE} characters.")
    if len(text) > LONGEST_TEXT:
        raise Refusal(f"What happens takes {len(text):,} characters of {LONGEST_TEXT:,}. Trim it.")
    return Flourish(id=digest(name), name=name, cost=read_cost(cost), text=text)


def read_list(pasted: str, first: MenuKind) -> PastedMenus:
    """Lines that come before any heading go on the `first` menu."""
    reading = PastedMenus()
    kind: MenuKind | None = first
    for line in _unwrapped(pasted.translate(_INVISIBLE)):
        cells = _cells(line)
        if _COLUMN_HEADS.fullmatch(plain(" ".join(cells))):
            continue
        try:
            if len(cells) > 1:
                flourish = _flourish_in(cells)
                if kind is None:
                    raise Refusal("Its heading names none of the menus.")
                reading.add(kind, flourish)
            elif not _is_heading(cells[0]):
                raise Refusal("It is neither a heading, nor “cost | name: what happens”.")
            elif (kind := _menu_named(cells[0])) is None:
                raise Refusal(f"A heading must name one of the menus: {', '.join(MenuKind)}.")
        except Refusal as fault:
            reading.leave_out(line, str(fault))
    return reading


def _cells(line: str) -> list[str]:
    """A spreadsheet parts its columns with tabs, and Markdown puts a bar at each end."""
    cells = (_BAR if _BAR.search(line) else _TAB).split(line)
    return [" ".join(each.split()) for each in cells if each.strip()]


def _unwrapped(pasted: str) -> Iterator[str]:
    """Text that is copied from a page breaks a long line in several. Blank lines are dropped."""
    whole = ""
    for line in pasted.splitlines():
        is_blank = _RULED_LINE.fullmatch(line)
        if whole and not is_blank and _carries_on(whole, line):
            whole = f"{whole.rstrip()} {line.strip()}"
            continue
        if whole:
            yield whole
        whole = "" if is_blank else line
    if whole:
        yield whole


def _carries_on(before: str, line: str) -> bool:
    if len(before) > LONGEST_LINE + LONGEST_TEXT:
        return False
    cells, row = _cells(line), _cells(before)
    if len(row) < 2 or not row[0][0].isdigit() or len(cells) > 1 or _is_heading(cells[0]):
        return False
    # Such as "2 DISARM: ...", which is a flourish that has lost its bar.
    if re.match(r"[0-9][^a-z]*:", cells[0]):
        return False
    return cells[0][0].islower() or not _ENDS_A_SENTENCE.search(row[-1])


def _words(line: str) -> list[str]:
    return re.findall(r"[a-z]+", plain(line))


def _is_heading(line: str) -> bool:
    words = _words(line)
    if not words or len(line) > _LONGEST_HEADING or line[0].isdigit() or line.endswith("."):
        return False
    is_only_a_name = {*words} - {"and", "general", "status", "combat"} <= _MENU_WORDS.keys()
    return line.isupper() or words[-1] in _LIST_WORDS or is_only_a_name


def _menu_named(heading: str) -> MenuKind | None:
    return next((_MENU_WORDS[word] for word in _words(heading) if word in _MENU_WORDS), None)


def _flourish_in(cells: list[str]) -> Flourish:
    """The name ends at a colon, or has a column to itself."""
    cost, first, *more = cells
    name, colon, text = first.replace("\uff1a", ":", 1).partition(":")
    if not (colon or more):
        raise Refusal("Put a colon between the name and what happens.")
    text = " | ".join(filter(None, (text.strip(), *more)))
    flourish = written_flourish(_CORE.sub("", name).strip(), cost, text)
    return flourish.but(is_core=bool(_CORE.search(name)), repeats=bool(_REPEATS.search(text)))
