"""Undoing what a PDF, a forum or a notebook does to text: odd characters, markup and hyphens."""

import re
import unicodedata
from collections.abc import Iterator

from swing.formats.stat_blocks.names import is_a_game_word

# The site writes the first. The second stands for any other list's mark or number.
BULLET, LIST_MARK = "• ", "◦ "

_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_HYPHENS = dict.fromkeys([0x2010, 0x2011, 0x2043, 0xFE58, 0xFE63, 0xFF0D], "-")
_SOFT_HYPHEN = re.compile("\xad\\s*")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u200b\u2060\ufeff\ud800-\udfff]")
_INLINE_MARKUP = re.compile(
    r"\*\*|__|```|\[/?(?:[biu]|code|list|quote|spoiler)(?:=[^\]\n]{0,60})?\]", re.IGNORECASE
)
_LINE_MARKUP = re.compile(r"^(?:> ?)*(?:#+ |\[!\w+\][-+]? ?|(?:```|~~~)\w*$|[-*_=]{3,}$)?")
_ITALIC = re.compile(r"^([*_`])(?=\S)(.{1,200}?)(?<=\S)\1(?!\w)")
_ANY_BULLET = re.compile(r"(?<!\S)[•●▪◦‣\uf0b7]")
_LIST_MARK = re.compile(r"(?:[*+·]|(?P<dash>[-–—])|(?P<number>\d\d?)[.)]) (?=\S)|\[\*\] ?")
# Some readers drop a line break and put no space in its place.
_GLUED_LABEL = re.compile(r"[a-z.)”](?:(?:Concept|Section|Past|Physical Stress):|\+\d:)|OOCompo")
_GLUED = re.compile(
    r"(?<=[a-z)])(?<!Mc)(?<!Mac)(?=[A-Z“]|\+\d:)|(?<=[a-z)][.,!?])(?=[A-Z“+])"
    r"|(?<=”)(?=[\w“+])|(?<=OO)(?=[A-Z][a-z]|FATE)"
)
_BROKEN_WORD = re.compile(r"\b([^\W\d]{1,40})(-?\n|- )(?=([^\W\d]{1,40}))")


def tidy(text: str) -> list[str]:
    """Lines of words with one space between them. An item of a list begins with its mark."""
    text = _SOFT_HYPHEN.sub("", text.translate(_LIGATURES | _HYPHENS))
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    lines = (_LINE_MARKUP.sub("", " ".join(line.split())) for line in text.splitlines())
    text = _ANY_BULLET.sub(f"\n{BULLET}", _INLINE_MARKUP.sub("", "\n".join(lines)))
    if _GLUED_LABEL.search(text):
        text = _GLUED.sub(" ", text)
    spaced = (" ".join(line.split()) for line in text.split("\n"))
    kept = [line for line in spaced if line not in BULLET]
    return _BROKEN_WORD.sub(_mended, "\n".join(_marking_lists(kept))).splitlines()


def _marking_lists(lines: list[str]) -> Iterator[str]:
    """A dash or a number may begin a line by chance, so it takes two to make a list."""
    marks = [_LIST_MARK.match(line) for line in lines]
    numbers = [int(mark["number"]) for mark in marks if mark and mark["number"]]
    is_numbered = {1, 2} <= set(numbers) or numbers.count(1) > 1
    has_hyphens = sum(bool(mark and mark["dash"] == "-") for mark in marks) > 1
    for place, (line, mark) in enumerate(zip(lines, marks, strict=True)):
        is_item = bool(mark) and (is_numbered or not (mark and mark["number"]))
        if mark and mark["dash"]:
            around = lines[max(place - 1, 0) : place + 2]
            has_fellows = sum(each.startswith(mark[0]) for each in around) > 1
            is_item = has_hyphens if mark["dash"] == "-" else has_fellows
        words = line[mark.end() :] if mark and is_item else line
        if words:
            yield LIST_MARK * is_item + _ITALIC.sub(r"\2", words)


def _mended(broken: re.Match[str]) -> str:
    """Other words than the game's may be spelt with their hyphen, so they keep it."""
    start, gap, end = broken.groups()
    if is_a_game_word(start + end) and ("-" in gap or not is_a_game_word(end)):
        return start
    return start + gap.replace("-\n", "-")
