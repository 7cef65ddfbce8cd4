"""A handout's Markdown as the passages that the press sets.

It reads the flat list of tokens, since emphasis can nest deeper than Python may recurse.
"""

from collections import Counter
from collections.abc import Iterable, Iterator

from markdown_it.token import Token

from campaigns.missions.handouts import MARKDOWN
from swing.printing.handout import Passage, Run

_BETWEEN_CELLS = Run("  |  ")


def passages_of(text: str) -> list[Passage]:
    passages: list[Passage] = []
    marker = ""
    for token, inside in _with_open_tags(MARKDOWN.parse(text)):
        if token.type == "list_item_open":
            marker = f"{token.info}." if token.info else "•"
        elif token.type == "inline" and inside["tr"]:
            row = passages[-1].runs
            row += [*([_BETWEEN_CELLS] if row else []), *_runs(token)]
        elif token.type in ("inline", "fence", "code_block", "hr", "tr_open"):
            is_heading = any(inside[f"h{level}"] for level in range(1, 7))
            depth = inside["li"] + inside["blockquote"]
            passages.append(Passage(list(_runs(token)), is_heading, depth, marker))
            marker = ""
    return passages


def _with_open_tags(tokens: Iterable[Token]) -> Iterator[tuple[Token, Counter[str]]]:
    inside: Counter[str] = Counter()
    for token in tokens:
        inside[token.tag] += token.nesting
        yield token, inside


def _runs(block: Token) -> Iterator[Run]:
    for token, inside in _with_open_tags(block.children or [block]):
        if token.type == "hr":
            yield Run("* * *")
        elif token.type in ("softbreak", "hardbreak"):
            yield Run("\n")
        elif token.content:
            yield Run(token.content, inside["strong"] > 0, inside["em"] > 0)
