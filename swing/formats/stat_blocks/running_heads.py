"""Telling a running head that comes only once from the words that it has landed among."""

import re
from collections.abc import Callable, Container, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from swing.formats.reading import Unreadable
from swing.formats.stat_blocks.layout import one_line
from swing.formats.stat_blocks.result import ReadBlock
from swing.formats.stat_blocks.tidying import ANY_HEAD, PAGE, RUNNING_HEAD
from swing.rules.agents.agent import Agent
from swing.rules.basics.problems import Problem, Review
from swing.rules.basics.text import fold

Blocks = tuple[ReadBlock, ...]

# Each suspect costs a reading. In a longer paste, a head shows itself by coming again.
_LONGEST_PASTE = 12_000
_MOST_SUSPECTS = 8
_PLACE = "text"

_WORD = r"(?!O+\b)[A-Z][A-Za-z]{2,20}"
_TWO_WORDS = rf"{_WORD}(?: (?:of|and|&|the)){{0,2}} {_WORD}"
_BESIDE_A_PAGE = [
    re.compile(rf"(?<!\S)(?:{pattern})(?!\S)", re.MULTILINE)
    for head in (f"({_TWO_WORDS})", f"({_WORD})")
    for pattern in (
        rf"^{PAGE}\n{head}$",
        rf"^{head}\n{PAGE}$",
        f"{PAGE} {head}",
        f"{head} {PAGE}",
    )
]
_KNOWN_HEAD = re.compile(rf"(?:{PAGE}\s{ANY_HEAD}|{ANY_HEAD}\s{PAGE})(?!\S)")
_STRAY = re.compile(rf"(?<!\S)(?:[1-9]\d\d|{RUNNING_HEAD})(?!\S)")


def read_past_heads(text: str, read: Callable[[str], Blocks], vocabulary: Container[str]) -> Blocks:
    """Words beside a page number are a head if the block reads better without them."""
    blocks = read(text)
    if len(text) > _LONGEST_PASTE:
        return tuple(map(_with_strays_noted, blocks))
    text = "\n".join(filter(None, map(one_line, text.splitlines())))
    trials: list[tuple[str, Blocks]] = []
    for suspect in islice(_suspects(text, vocabulary), _MOST_SUSPECTS):
        with suppress(Unreadable):
            without = read(text[: suspect.start()] + text[suspect.end() :])
            if len(without) == len(blocks):
                trials.append((suspect[1], without))
    return tuple(
        _best(block, [(head, without[place]) for head, without in trials])
        for place, block in enumerate(blocks)
    )


def keeping_doubts(block: ReadBlock, earlier: ReadBlock) -> ReadBlock:
    """A block that is read again from its fields has lost sight of the page numbers."""
    doubt = next((note for note in earlier.review.notes if note.place == _PLACE), None)
    return _doubted(block, doubt.message) if doubt else block


def _suspects(text: str, vocabulary: Container[str]) -> Iterator[re.Match[str]]:
    # A page has only one head. The blanks keep everything else in its place.
    text = _KNOWN_HEAD.sub(lambda known: "." * len(known[0]), text)
    for pattern in _BESIDE_A_PAGE:
        for found in pattern.finditer(text):
            words = found[1].split()
            if fold(words[0]) not in vocabulary and fold(words[-1]) not in vocabulary:
                yield found


def _best(block: ReadBlock, trials: list[tuple[str, ReadBlock]]) -> ReadBlock:
    changed = [(head, other) for head, other in trials if other.sheet != block.sheet]
    if not changed:
        return _with_strays_noted(block)
    head, other = min(changed, key=lambda trial: _faults(trial[1]))
    if _faults(other) < _faults(block):
        return _doubted(other, f"“{head}” is taken to be a running head, and left out.")
    heads = [f"“{head}”" for head, other in changed if _faults(other) == _faults(block)]
    message = f"{' or '.join(heads)} stands by a page number. If it is a running head, take it out."
    return _doubted(block, message) if heads else _with_strays_noted(block)


def _faults(block: ReadBlock) -> tuple[int, ...]:
    """In order of weight. Fewer is better."""
    sheet, review = block.sheet, block.review
    unknown = sum(problem.code.startswith("unknown_") for problem in review.problems)
    known = len(sheet.skills) - sum(n.code == "unknown_skill" for n in review.problems)
    known += sum(bool(n.key) for n in sheet.stunts) if isinstance(sheet, Agent) else 0
    remarks = [n for n in review.notes if n.code in ("doubt", "misprint", "unsplit_aspects")]
    is_whole_line = sheet.name in block.source.lead.split("\n")
    is_odd_name = (not is_whole_line) + (" " not in sheet.name) + bool(re.search(PAGE, sheet.name))
    return not sheet.name, -known, unknown, len(review.problems) + len(remarks), is_odd_name


def _with_strays_noted(block: ReadBlock) -> ReadBlock:
    """Inside a line, "101" and "The Game" may as well be the character's own words."""
    sheet = block.sheet
    if block.source.layout.keeps_lines or not isinstance(sheet, Agent):
        return block
    own_stunts = [stunt.name for stunt in sheet.stunts if not stunt.key]
    for words in (sheet.name, sheet.concept, *sheet.aspects.values(), block.unsplit, *own_stunts):
        if stray := _STRAY.search(words):
            message = f"“{stray[0]}” may be a page number or a running head. If so, take it out."
            return _doubted(block, message)
    return block


def _doubted(block: ReadBlock, message: str) -> ReadBlock:
    doubt = Problem("doubt", _PLACE, message)
    return replace(block, review=Review(block.review.problems, (doubt, *block.review.notes)))
