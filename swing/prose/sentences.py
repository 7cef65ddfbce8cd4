"""A text a sentence at a time, without its Markdown, for a search or a mention to quote."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from swing.prose.directory import Span
from swing.prose.links import LINK
from swing.prose.secrets import PLACE, parted, without_marks, without_secrets

LONGEST_QUOTE = 240

_MARGIN = r"^(?:[^\S\n]|>|[*+-] |#+ |\d{1,3}[.)] |\[[ xX]\] |\[![^\]\n]*\][+-]?)+"
_EMPHASIS = r"\*+|~~|==|`+|\b_+|(?<!_)_++\b|\\(?=[^\w\s|])"
_RULE = r"^[-|: ]{3,}$"
_MARKS = re.compile(f"({LINK.pattern})|{_RULE}|{_MARGIN}|{_EMPHASIS}", re.MULTILINE)
_WEB_LINK = re.compile(r"!?\[([^\[\]\n]*)\]\([^()\n]*\)")
_CELLS = re.compile(rf"({LINK.pattern})|(?:(?<![ ])[ ]++)?\|[ ]*")
# Not after an initial or a short title, as in “Mr. Ripple”, nor inside a link.
_BETWEEN = re.compile(
    r"""
    \n
    | (?<=[.!?…。！？])(?<!\b[A-Z]\.)(?<!\b(?:Mr|Ms|Dr|St|No|Lt)\.)(?<!\b(?:Mrs|Col|Sgt|Gen)\.)
      (?:[ ]+(?![a-z])|(?<=[。！？]))(?![^\[\]\n]{0,200}\]\])
    """,
    re.VERBOSE,
)


class Sentence(NamedTuple):
    """Its links are still as they were typed."""

    words: str
    is_secret: bool = False


def sentences_of(text: str, *, with_secrets: bool) -> Iterator[Sentence]:
    """The open ones come first."""
    yield from map(Sentence, _split(without_secrets(text)))
    for secret in parted(text).secrets if with_secrets else ():
        inner = parted(without_marks(secret))
        for words in (inner.text.replace(PLACE, ""), *map(without_marks, inner.secrets)):
            yield from (Sentence(each, is_secret=True) for each in _split(words))


def _split(text: str) -> Iterator[str]:
    text = _WEB_LINK.sub(r"\1", _MARKS.sub(lambda found: found[1] or "", text))
    for sentence in _BETWEEN.split(text):
        if "|" in sentence:
            sentence = _CELLS.sub(lambda found: found[1] or " · ", sentence.strip("| "))
        if sentence := sentence.strip():
            yield sentence


def cut_around(spans: Iterable[Span], at: int) -> list[Span]:
    """At most `LONGEST_QUOTE` letters, with the one at this place among them. Names stay whole."""
    spans = list(spans)
    length = sum(len(span.words) for span in spans)
    if length <= LONGEST_QUOTE:
        return spans
    start = max(min(at - LONGEST_QUOTE // 3, length - LONGEST_QUOTE), 0)
    end, kept, done = start + LONGEST_QUOTE, [], 0
    for span in spans:
        first, last = max(start - done, 0), max(end - done, 0)
        if words := span.words[first:last]:
            kept.append(span if span.subjects else Span(_whole_words(span.words, words, first)))
        done += len(span.words)
    return [Span("…" if start else ""), *kept, Span("…" if end < length else "")]


def _whole_words(whole: str, part: str, first: int) -> str:
    if first + len(part) < len(whole):
        part = part.rpartition(" ")[0] or part
    return (part.partition(" ")[2] or part) if first else part
