"""What stands between two blocks' labels: the end of one, and the next one's name and story."""

import re
from collections.abc import Container, Iterator

from swing.formats.stat_blocks.guessing.guess import BlockContext, Guess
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
_NAME_WORD = re.compile(r"\b[A-Z]\w{3,}")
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


def end_of_block(text: str, context: BlockContext) -> int:
    """In the text from one block's last label to the next one's first."""
    if example := _EXAMPLE.search(text):
        return example.start()
    if not context.layout.is_narrow:
        text = _WRAPPED_LINE.sub(lambda found: _unwrapped_title(found[0], context), text)
    lines = list(_lines_and_last_words(text, context.layout))[1:]
    titles = [place for place, (_, line) in enumerate(lines) if could_be_a_name(line, context)]
    stories = [place for place, (_, line) in enumerate(lines) if _is_a_story(line, context)]
    first = titles[-1] if titles else len(lines)
    if first >= len(lines) - 1:
        while first - 1 in stories:
            first -= 1
    return lines[first][0] if first < len(lines) else len(text)


def end_of_own_story(lead: str, text: str, context: BlockContext) -> int:
    """In the text after a block. A biography there is its own if it has none yet, and is named."""
    above = list(guess_lead(lead, context.layout, ()))
    if any(each.role is Role.BACKGROUND for each in above):
        return 0
    names = (each.at for each in above if each.role is Role.NAME)
    own = {word for at in names for word in _NAME_WORD.findall(lead[at:].partition("\n")[0])}
    lines = list(_lines_and_last_words(text, context.layout))
    titles = (line for _, line in lines if could_be_a_name(line, context))
    own -= {word for title in titles for word in _NAME_WORD.findall(title)}
    end = 0
    for at, line in lines:
        opening = _NAME_WORD.findall(" ".join(line.split()[:2]))
        if not (is_a_paragraph(line) and own.intersection(opening)):
            break
        end = at + len(line)
    return end


def could_be_a_name(line: str, context: BlockContext) -> bool:
    """Of a line in or after a block, where most short lines are something else."""
    lexicon = context.lexicon
    if not context.layout.is_title(line) or re.search(r"[,;+]|:$|^\W*$|^\(|^O+$", line):
        return False
    catalogues = (lexicon.skills, lexicon.stunts, lexicon.articles, lexicon.organisation_skills)
    bare = re.sub(r"\s?(?:\(.*|[x×]\d|\s[-–—]\s.*|:.*)$", "", line)
    return not any(names.key_for(bare) for names in catalogues)


def _unwrapped_title(line: str, context: BlockContext) -> str:
    """The line above a name or a motto may have been full by chance."""
    stands_alone = could_be_a_name(line[1:], context) or _is_a_motto(line[1:])
    return f"\n{line[1:]}" if stands_alone else line


def _opens_a_paragraph(before: str, line: str, width: int) -> bool:
    had_room = len(f"{before.rpartition(WRAP)[2]} {line.split()[0]}") <= width
    return ends_sentence(before) and (had_room or not width or _is_a_motto(before))


def _is_a_motto(line: str) -> bool:
    return len(line) <= LONGEST_LINE and bool(re.fullmatch(QUOTED, line))


def _is_a_story(line: str, context: BlockContext) -> bool:
    is_a_stunt = context.lexicon.stunts.at(line, 0) or own_head(line, 0)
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
