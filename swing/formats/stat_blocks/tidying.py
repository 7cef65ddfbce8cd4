"""Undoing what a PDF does to text: odd characters, page numbers, running heads and hyphens."""

import re
import unicodedata
from collections import Counter
from collections.abc import Container

from swing.formats.stat_blocks.layout import leads_on
from swing.rules.basics.text import fold

RUNNING_HEAD = (
    r"(?:Agents\s+of\s+S\.?W\.?I\.?N\.?G\.?|Introduction|Orientation|Induction|Rules"
    r"|Skills/Stunts|Quartermaster|The\s+Game|Organisations|Handouts)"
)

_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_HYPHENS = dict.fromkeys([0x2010, 0x2011, 0x2043, 0xFE58, 0xFE63, 0xFF0D], "-")
_SOFT_HYPHEN = re.compile("\xad\\s*")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\u200b\u2060\ufeff\ud800-\udfff]")
# A chat's bold type, and a forum's headings and code fences.
_MARKUP = re.compile(r"\*\*|```|^#+ ", re.MULTILINE)

_HEAD_ALONE = re.compile(RUNNING_HEAD, re.IGNORECASE)
_PAGE_ALONE = re.compile(r"(?:page |p\. ?)\d{1,3}|[-–—] ?\d{1,3} ?[-–—]|[1-9]\d\d?", re.IGNORECASE)
# Sections stop at 13, so "Section 12 Quartermaster" is left alone.
PAGE = r"(?:1[4-9]|[2-9]\d|[1-9]\d\d)"
# What a chapter of characters is likely to be called. Away from a page number, these are words.
_LIKELY_HEAD = r"(?-i:(?:The |Sample )?(?:Agents|Characters|Villains|Heroes|NPCs|Appendix))"
ANY_HEAD = rf"(?:{RUNNING_HEAD}|{_LIKELY_HEAD})"
_PAGE_AND_HEAD = re.compile(
    rf"(?<!\S)(?:{PAGE} {ANY_HEAD}|{ANY_HEAD} {PAGE}|(?-i:Skills/Stunts)(?= ))(?: |$)",
    re.IGNORECASE,
)
# Between two of the game's words, as in "Lock 231 Master" and "+3: The Game Solid:".
_INTERRUPTION = re.compile(rf"(?<!\S)(\S{{1,40}})(\s)(?:{PAGE}|{RUNNING_HEAD})\s(?=(\S{{1,40}}))")
_RUNG_OR_BRACKET = re.compile(r"\+\d:|.*\)")
_FIGURE_OR_DASH = re.compile(r"[-–—]|\+\d\W*|O+|\([A-Z].*")
# Some readers drop a line break and put no space in its place.
_GLUED_LABEL = re.compile(r"[a-z](?:(?:Concept|Section|Past|Physical Stress):|\+\d:)|OOCompo")
_GLUED = re.compile(
    r"(?<=[a-z)])(?<!Mc)(?<!Mac)(?=[A-Z“]|\+\d:)|(?<=[a-z)][.,!?])(?=[A-Z“+])"
    r"|(?<=”)(?=[\w“+])|(?<=OO)(?=[A-Z][a-z]|FATE)"
)
_AWAITS_A_FIGURE = re.compile(r"(?:section:?|(?:stress|fate|refresh|number):)$", re.IGNORECASE)
_AWAITS_CIRCLES = re.compile(r"(?:stress|fate|refresh):$", re.IGNORECASE)
_BROKEN_WORD = re.compile(r"\b([^\W\d]{1,40})(-?\n|- )(?=([^\W\d]{1,40}))")
_LONGEST_HEAD = 30


def printable(text: str) -> str:
    text = _SOFT_HYPHEN.sub("", text.translate(_LIGATURES | _HYPHENS))
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def tidy(text: str, vocabulary: Container[str]) -> str:
    """Words parted by one space or one line break. The `vocabulary` is the game's, folded."""
    text = _MARKUP.sub("", printable(text))
    if _GLUED_LABEL.search(text):
        text = _GLUED.sub(" ", text)
    lines = (_PAGE_AND_HEAD.sub("", " ".join(line.split())).strip() for line in text.splitlines())
    kept = _without_furniture([line for line in lines if line], vocabulary)

    def mend(broken: re.Match[str]) -> str:
        """Other words may be spelt with their hyphen, so they keep it."""
        start, gap, end = broken.groups()
        if fold(start + end) in vocabulary and ("-" in gap or fold(end) not in vocabulary):
            return start
        return start + gap.replace("-\n", "-")

    return _BROKEN_WORD.sub(mend, _without_interruptions("\n".join(kept), vocabulary))


def _without_interruptions(text: str, vocabulary: Container[str]) -> str:
    def rejoin(found: re.Match[str]) -> str:
        before, gap, after = found.groups()
        is_game_word = fold(before) in vocabulary and not leads_on(before.removesuffix(","))
        if _FIGURE_OR_DASH.fullmatch(after):
            is_inside = is_game_word or bool(_RUNG_OR_BRACKET.fullmatch(before))
        else:
            follows_the_game = is_game_word or bool(re.fullmatch(r"\+\d:", before))
            is_a_figure = _AWAITS_A_FIGURE.search(before)
            is_inside = follows_the_game and fold(after) in vocabulary and not is_a_figure
        return before + gap if is_inside else found[0]

    return _INTERRUPTION.sub(rejoin, text)


def _without_furniture(lines: list[str], vocabulary: Container[str]) -> list[str]:
    pages = {place for place, line in enumerate(lines) if _PAGE_ALONE.fullmatch(line)}
    heads = _other_heads(lines, pages, vocabulary)
    kept: list[str] = []
    for place, line in enumerate(lines):
        before = kept[-1] if kept else ""
        is_by_a_page = place - 1 in pages or place + 1 in pages
        if place in pages:
            is_furniture = bool(re.match(PAGE, line)) or not _AWAITS_A_FIGURE.search(before[-10:])
        elif _HEAD_ALONE.fullmatch(line):
            is_furniture = is_by_a_page or not _ends_a_phrase(line, before)
        else:
            is_furniture = is_by_a_page and (line in heads or bool(re.fullmatch(ANY_HEAD, line)))
        if not is_furniture:
            kept.append(line)
    return kept


def _ends_a_phrase(head: str, before: str) -> bool:
    """As when "Never breaks the rules" or "Section: Quartermaster" is wrapped."""
    if "/" in head or _AWAITS_CIRCLES.search(before):
        return False
    last_word = before.rpartition(" ")[2]
    is_led_to = last_word.endswith(":") or (leads_on(last_word) and not last_word.endswith(","))
    return head[0].islower() or (is_led_to and " " not in head)


def _other_heads(lines: list[str], pages: set[int], vocabulary: Container[str]) -> set[str]:
    """Any chapter's head shows itself by standing beside one page number after another."""
    places = {page + step for page in pages for step in (-1, 1)}
    beside = Counter(lines[place] for place in places if 0 <= place < len(lines))
    return {
        line
        for line, times in beside.items()
        if times > 1
        and len(line) <= _LONGEST_HEAD
        and line.replace(" ", "").isalpha()
        and not all(fold(word) in vocabulary for word in line.split())
    }
