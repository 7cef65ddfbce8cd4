"""What stands between two blocks' labels: the end of one, and the next one's name and story."""

import re
from collections.abc import Container, Iterator

from swing.formats.stat_blocks.guessing.guess import Guess, Setting
from swing.formats.stat_blocks.guessing.kit import could_be_kit
from swing.formats.stat_blocks.layout import (
    QUOTED,
    WRAP,
    Layout,
    ends_sentence,
    is_a_paragraph,
    lines_in,
)
from swing.formats.stat_blocks.lines import Role
from swing.formats.stat_blocks.stunt_heads import own_head
from swing.rules.basics.text import LONGEST_LINE

# A full stop after "Dr", "Prof" or an initial ends no sentence.
_SENTENCE_END = re.compile(
    r"(?:(?<=[a-z]{4})|(?<=\s[a-z]{2})|(?<=\s[a-z]{3})|(?<=[A-Z]{4})|(?<=[)\d]))[.!?][”’\"]?\s"
)
_EXAMPLE = re.compile(r"\bexample:\s?", re.IGNORECASE)
_WRAPPED_LINE = re.compile(f"(?<!,){WRAP}[^\n{WRAP}]+")
_MOST_WORDS = 8


def guess_lead(text: str, layout: Layout, labelled: Container[Role]) -> Iterator[Guess]:
    """The lines above a block's first label. Some roles may already be `labelled` below."""
    examples = list(_EXAMPLE.finditer(text))
    if examples:
        yield from (Guess(at, Role.UNUSED) for at, _ in lines_in(text[: examples[-1].start()]))
        yield Guess(examples[-1].start(), Role.HEADING)
    start = examples[-1].end() if examples else 0
    lines = [(start + at, line) for at, line in _lines_and_last_words(text[start:], layout)]
    titles = [] if Role.NAME in labelled else _titles(lines, layout)
    name = titles[-1] if titles else len(lines)
    code_name = name - 1 if name - 1 in titles else name
    # What has a title of its own, such as a chapter's opening, is no part of this biography.
    is_under_a_title = any(place < code_name for place in titles)
    width = max(map(len, re.split(f"[\n{WRAP}]", text))) if WRAP in text else 0
    for place, (at, line) in enumerate(lines):
        if place in (name, code_name):
            yield Guess(at, Role.NAME if place == name else Role.CODE_NAME)
        elif place < code_name and is_under_a_title:
            yield Guess(at, Role.UNUSED)
        elif Role.CONCEPT not in labelled and _is_a_motto(line):
            yield Guess(at, Role.CONCEPT)
        elif place in (0, name + 1) or _opens_a_paragraph(lines[place - 1][1], line, width):
            yield Guess(at, Role.BACKGROUND)


def end_of_block(text: str, setting: Setting) -> int:
    """In the text from one block's last label to the next one's first."""
    if example := _EXAMPLE.search(text):
        return example.start()
    if not setting.layout.is_narrow:
        text = _WRAPPED_LINE.sub(lambda found: _unwrapped_title(found[0], setting), text)
    lines = list(_lines_and_last_words(text, setting.layout))[1:]
    titles = [place for place, (_, line) in enumerate(lines) if could_be_a_name(line, setting)]
    stories = [place for place, (_, line) in enumerate(lines) if _is_a_story(line, setting)]
    first = titles[-1] if titles else len(lines)
    if first >= len(lines) - 1:
        while first - 1 in stories:
            first -= 1
    return lines[first][0] if first < len(lines) else len(text)


def could_be_a_name(line: str, setting: Setting) -> bool:
    """Of a line in or after a block, where most short lines are something else."""
    lexicon = setting.lexicon
    if not setting.layout.is_title(line) or re.search(r"[,;+]|:$|^\W*$|^\(|^O+$", line):
        return False
    catalogues = (lexicon.skills, lexicon.stunts, lexicon.articles, lexicon.organisation_skills)
    bare = re.sub(r"\s?(?:\(.*|[x×]\d|\s[-–—]\s.*|:.*)$", "", line)
    return not any(names.key_for(bare) for names in catalogues)


def _unwrapped_title(line: str, setting: Setting) -> str:
    """The line above a name or a motto may have been full by chance."""
    stands_alone = could_be_a_name(line[1:], setting) or _is_a_motto(line[1:])
    return f"\n{line[1:]}" if stands_alone else line


def _opens_a_paragraph(before: str, line: str, width: int) -> bool:
    had_room = len(f"{before.rpartition(WRAP)[2]} {line.split()[0]}") <= width
    return ends_sentence(before) and (had_room or not width or _is_a_motto(before))


def _is_a_motto(line: str) -> bool:
    return len(line) <= LONGEST_LINE and bool(re.fullmatch(QUOTED, line))


def _is_a_story(line: str, setting: Setting) -> bool:
    is_a_stunt = setting.lexicon.stunts.at(line, 0) or own_head(line, 0)
    return (ends_sentence(line) or is_a_paragraph(line)) and not (is_a_stunt or could_be_kit(line))


def _lines_and_last_words(text: str, layout: Layout) -> Iterator[tuple[int, str]]:
    """Where lines have run together, a name is left over after the last full stop."""
    for at, line in lines_in(text):
        last = max((end.end() for end in _SENTENCE_END.finditer(line)), default=0)
        if last and layout.is_title(line[last:]) and not layout.is_title(line):
            yield at, line[:last].strip()
            yield at + last, line[last:]
        else:
            yield at, line


def _titles(lines: list[tuple[int, str]], layout: Layout) -> list[int]:
    """Failing any with a name's capitals, the short lines that are no sentences."""
    texts = [line for _, line in lines]
    return [place for place, line in enumerate(texts) if layout.is_title(line)] or [
        place
        for place, line in enumerate(texts)
        if len(line.split()) <= _MOST_WORDS and not line.endswith((".", "”", '"'))
    ][:1]
