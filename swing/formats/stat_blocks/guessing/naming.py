"""Finding the name of a block that has none above its labels."""

from collections.abc import Iterator, Sequence

from swing.formats.stat_blocks.furniture import HEADINGS, RUNNING_HEAD, Paste
from swing.formats.stat_blocks.guessing.fields import Field
from swing.formats.stat_blocks.guessing.guess import Guess
from swing.formats.stat_blocks.guessing.outlines import Outline
from swing.formats.stat_blocks.guessing.titles import could_be_a_name
from swing.formats.stat_blocks.layout import WRAP, lines_in
from swing.formats.stat_blocks.lines import Line, Role
from swing.rules.basics.text import fold

_FIRST_LATE_PAGE = 100
_NEIGHBOURING_PAGES = 3
_WORDS_IN_A_FULL_LINE = 8


def name_within(outline: Outline, story: str, role: Role, taken: Sequence[Guess]) -> Guess | None:
    """A short line among its fields. The likeliest is one that the `story` mentions."""
    told = {fold(word) for word in story.split() if word[0].isupper() and len(word) > 3}
    found = [
        (_is_told_of(line, told), " " in line, -at, line)
        for field in outline.fields
        for at, line in _short_lines(field, outline, told)
        if all(guess.at != at for guess in taken)
    ]
    if not found:
        return None
    *_, place, line = max(found)
    return Guess(-place, role, f"“{line}” is taken to be the {role.lower()}.")


def _short_lines(field: Field, outline: Outline, told: set[str]) -> Iterator[tuple[int, str]]:
    """Among aspects, a line needs more than a name's capitals."""
    context = outline.context
    if field.is_bulleted or context.layout.is_narrow:
        return
    lines = list(lines_in(field.text.replace(WRAP, "\n")))
    asked = len(lines) if context.free_aspects is None else context.free_aspects
    has_one_spare = len(lines) > asked + field.aspects_follow
    has_full_lines = any(len(line.split()) > _WORDS_IN_A_FULL_LINE for _, line in lines)
    is_odd = has_one_spare or (has_full_lines and not context.layout.keeps_lines)
    has_aspects = field.aspects_follow or field.role is Role.ASPECT
    for at, line in lines[field.role is not Role.FIGURES :]:
        is_whole = field.text[at - 1 : at] in ("\n", WRAP) and line.count("(") == line.count(")")
        is_likely = not has_aspects or is_odd or _is_told_of(line, told)
        if is_whole and is_likely and could_be_a_name(line, context):
            yield field.label.end + at, line


def _is_told_of(name: str, told: set[str]) -> bool:
    return any(fold(word) in told for word in name.split())


def name_in_furniture(outline: Outline, paste: Paste) -> Line | None:
    """The name "23" is like a page's number, but out of step with the others."""
    pages = paste.page_numbers
    for line in reversed(paste.furniture_in(outline.start, outline.first + 1)):
        if line.text.isdecimal():
            number = int(line.text)
            near = range(number - _NEIGHBOURING_PAGES, number + _NEIGHBOURING_PAGES + 1)
            could_be_late = outline.context.is_an_organisation and pages.total() > 1
            if sum(pages[n] for n in near) == 1 and (number < _FIRST_LATE_PAGE or could_be_late):
                return line
        elif not RUNNING_HEAD.search(line.text) and line.text not in HEADINGS:
            return line
    return None
