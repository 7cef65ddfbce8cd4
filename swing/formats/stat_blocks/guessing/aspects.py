"""Telling aspects apart where the text shows how, and otherwise leaving it to a person."""

import re
from collections.abc import Iterator

from swing.formats.stat_blocks.guessing.guess import BlockContext, Guess
from swing.formats.stat_blocks.layout import QUOTED, WRAP, Layout, leads_on, lines_in
from swing.formats.stat_blocks.lines import Role
from swing.rules.basics.text import LONGEST_LINE

_QUOTED = re.compile(rf"\s*{QUOTED}\s(?=[^a-z])")
_STOPS = (r";\s", r"(?<=[.!?][”\"])\s|(?<=[a-z]{3}[.!?])\s|(?<=[”\"])\s(?=[“\"])", r",\s")
# No aspect of so few words is really two, and few that have their own line are longer than this.
_FEW_WORDS, _MANY_WORDS = 4, 12


def guess_aspects(
    text: str, first: Role, context: BlockContext, is_bulleted: bool
) -> Iterator[Guess]:
    """`first` is the role of the label that they run on from."""
    has_own_label = first is not Role.ASPECT
    expected = None if context.free_aspects is None else context.free_aspects + has_own_label
    readings = [text] if is_bulleted else list(_readings(text, context.layout))
    counted = (each for each in readings if len(list(lines_in(each))) == expected)
    lines = list(lines_in(next(counted, readings[0])))
    is_settled = is_bulleted or len(lines) == expected
    for number, (at, line) in enumerate(lines):
        role = Role.ASPECT if number else first
        is_alone = len(lines) - has_own_label == 1 and (context.free_aspects or 1) > 1
        is_clear = is_settled or _is_one(line, role, context.layout, is_alone)
        yield Guess(at, role if is_clear else Role.RUN_TOGETHER)


def _readings(text: str, layout: Layout) -> Iterator[str]:
    """Each has a line for every aspect. The likeliest comes first."""
    if layout.keeps_lines:
        yield re.sub(
            WRAP, lambda wrap: WRAP if _goes_on(text, wrap.start(), layout) else "\n", text
        )
    quoted = _QUOTED.match(text)
    yield f"{quoted[0][:-1]}\n{text[quoted.end() :]}" if quoted else text
    later = re.split(r"[\n\t]", text.strip())[1:]
    if layout.keeps_lines and len(set(map(layout.starts_small, later))) == 1:
        yield text.replace(WRAP, "\n")
    for stop in _STOPS if "\n" not in text.strip() else ():
        if not (layout.keeps_lines and stop != _STOPS[0]):
            yield re.sub(stop, lambda found: f"{found[0][:-1]}\n", text)


def _goes_on(text: str, wrap: int, layout: Layout) -> bool:
    before = text[max(wrap - LONGEST_LINE, 0) : wrap].rpartition("\n")[2]
    in_quotes = len(re.findall('[“”"]', before)) % 2 == 1
    last_word = "".join(before.split()[-1:])
    return in_quotes or layout.starts_small(text[wrap + 1 : wrap + 2]) or leads_on(last_word)


def _is_one(line: str, role: Role, layout: Layout, is_alone: bool) -> bool:
    if re.fullmatch(QUOTED, line):
        return True
    if layout.keeps_lines and role is not Role.ASPECT:
        return True
    return len(line.split()) <= (_MANY_WORDS if layout.keeps_lines and not is_alone else _FEW_WORDS)
