"""What Obsidian adds to Markdown: callouts, task lists and highlights."""

import re
from collections.abc import Iterator

from markdown_it.rules_core import StateCore
from markdown_it.token import Token

READ_ALOUD = "read"
HIGHLIGHT = re.compile(r"==([^=\s](?:[^=\n]*[^=\s])?)==")

_CALLOUT = re.compile(r"\[!\s*([\w-]+)[^\]\n]*\][+-]?[ ]*")
_TASK = re.compile(r"\[(.)\] +")


def read_callouts_and_tasks(state: StateCore) -> None:
    """A quote gains a `callout` in its `meta`, and a list's item gains `is_done`."""
    tokens, titles = state.tokens, {}
    for at, (block, first, words) in enumerate(zip(tokens, tokens[1:], tokens[2:], strict=False)):
        if first.type != "paragraph_open":
            continue
        if block.type == "list_item_open" and (task := _TASK.match(words.content)):
            block.meta["is_done"] = task[1] != " "
            words.content = words.content[task.end() :]
        elif block.type == "blockquote_open" and (callout := _CALLOUT.match(words.content)):
            kind = block.meta["callout"] = callout[1].lower()
            words.content = words.content[callout.end() :]
            if kind != READ_ALOUD:
                title, _, words.content = words.content.partition("\n")
                titles[at] = title or kind.capitalize()
            words.content = words.content.strip()
            first.hidden = tokens[at + 3].hidden = not words.content
    if titles:
        state.tokens = list(_with_titles(tokens, titles))


def _with_titles(tokens: list[Token], titles: dict[int, str]) -> Iterator[Token]:
    for at, token in enumerate(tokens):
        yield token
        if at in titles:
            yield Token("paragraph_open", "p", 1, meta={"is_title": True}, block=True)
            yield Token("inline", "", 0, content=titles[at], children=[])
            yield Token("paragraph_close", "p", -1, block=True)
