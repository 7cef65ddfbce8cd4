"""Quoting a sentence of a passage, with its links."""

from collections.abc import Callable, Iterator
from html import escape
from typing import NamedTuple

from django.utils.safestring import SafeString

from campaigns.core.viewer import Viewer
from campaigns.files.declaring import Passage
from campaigns.files.selectors.directory import directory_of
from swing.prose.directory import Span
from swing.prose.sentences import Sentence, cut_around, sentences_of


class Quote(NamedTuple):
    html: SafeString
    is_secret: bool


def sentences_in(passage: Passage) -> Iterator[Sentence]:
    for text in passage.texts:
        yield from sentences_of(text, with_secrets=passage.is_privy)
    for sentence in sentences_of(passage.notes, with_secrets=passage.is_privy):
        yield Sentence(sentence.words, is_secret=True)


def spans_of(viewer: Viewer, passage: Passage, sentence: Sentence) -> list[Span]:
    directory = directory_of(viewer).for_text_by(a_player=passage.by_player)
    return list(directory.spans(sentence.words))


def quote(
    viewer: Viewer,
    spans: list[Span],
    at: int,
    is_secret: bool,
    write: Callable[[str], str] = escape,
) -> Quote:
    """A long one is cut, around the letter `at` this place."""
    return Quote(SafeString(viewer.prose.linked(cut_around(spans, at), write)), is_secret)
