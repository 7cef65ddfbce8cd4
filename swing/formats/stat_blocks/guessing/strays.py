"""Short lines that have fallen into a block: a name, or the running head of an unknown chapter."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from swing.formats.stat_blocks.furniture import RUNNING_HEAD
from swing.formats.stat_blocks.guessing.fields import Field
from swing.formats.stat_blocks.guessing.guess import Setting
from swing.formats.stat_blocks.guessing.titles import could_be_a_name
from swing.formats.stat_blocks.layout import WRAP, lines_in
from swing.formats.stat_blocks.lines import Line, Role
from swing.rules.basics.text import fold

_FIRST_LATE_PAGE = 100
_NEIGHBOURING_PAGES = 3
_WORDS_IN_A_FULL_LINE = 8


def strays_in(field: Field, setting: Setting, story: str) -> Iterator[tuple[int, str]]:
    """Among aspects, a line needs more than a name's capitals. The `story` may mention it."""
    if field.is_bulleted or setting.layout.is_narrow:
        return
    lines = list(lines_in(field.text.replace(WRAP, "\n")))
    has_aspects = field.aspects_follow or field.role is Role.ASPECT
    asked = len(lines) if setting.free_aspects is None else setting.free_aspects
    has_one_spare = len(lines) > asked + field.aspects_follow
    run_together = not setting.layout.keeps_lines and any(
        len(line.split()) > _WORDS_IN_A_FULL_LINE for _, line in lines
    )
    for at, line in lines[field.role is not Role.FIGURES :]:
        is_whole = field.text[at - 1 : at] in ("\n", WRAP) and line.count("(") == line.count(")")
        is_likely = not has_aspects or has_one_spare or run_together or is_mentioned(line, story)
        if is_whole and is_likely and could_be_a_name(line, setting):
            yield field.label.end + at, line


def is_mentioned(name: str, story: str) -> bool:
    words = {fold(word) for word in story.split() if word[0].isupper()}
    return any(fold(word) in words for word in name.split() if len(word) > 3)


def name_among(
    furniture: Sequence[Line], pages: Sequence[Line], start: int, is_an_organisation: bool
) -> Line | None:
    """For a block with no other. The name "23" is like a page's number, but out of step."""
    numbers = [int(line.text) for line in pages if line.text.isdecimal()]
    for line in reversed([each for each in furniture if each.at <= start]):
        if line.text.isdecimal():
            near = sum(abs(number - int(line.text)) <= _NEIGHBOURING_PAGES for number in numbers)
            is_odd = int(line.text) < _FIRST_LATE_PAGE or (is_an_organisation and len(numbers) > 1)
            is_a_name = near == 1 and is_odd
        else:
            is_a_name = line.at == start and not RUNNING_HEAD.search(line.text)
            is_a_name = is_a_name and line.text not in ("Description", "Biography", "Background")
        if is_a_name:
            return replace(line, role=Role.NAME, guess=Role.NAME)
    return None
