"""Finding entries from what someone has typed so far."""

import difflib
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import unescape
from itertools import chain

from swing.reference.entries import Entry
from swing.rules.basics.text import plain

MOST_WORDS = 8

_WORD = re.compile(r"[^\W_]+")
_APOSTROPHE = re.compile("['’\u02bc]")
_MARKUP = re.compile("<[^>]*>")
_LITTLE_WORDS = frozenset(
    ("a", "an", "and", "can", "do", "does", "for", "how", "i", "is", "of", "the", "to", "what")
)
_AMERICAN = {
    re.compile(r"(?<=\w{3})our"): "or",
    re.compile(r"(?<=\w{3})is(?=e|ing|ation)"): "iz",
    re.compile("oeuvre"): "euver",
    re.compile("fence"): "fense",
}
_CLOSE_ENOUGH = 0.75


def words_of(text: str) -> list[str]:
    return _WORD.findall(_APOSTROPHE.sub("", plain(text)))


def _searchable(*texts: str) -> str:
    """Each word with a space before it, and its American spelling as well."""
    british = american = " ".join(["", *dict.fromkeys(words_of(" ".join(texts)))])
    for pattern, spelling in _AMERICAN.items():
        american = pattern.sub(spelling, american)
    return british if american == british else british + american


@dataclass(frozen=True)
class _Card:
    """`names` have no spaces. Each of the `layers` holds more of the entry than the last."""

    entry: Entry
    names: tuple[str, ...]
    layers: tuple[str, ...]

    def distance(self, whole: str, starts: Sequence[str]) -> int | None:
        """A whole name is nearest, then the start of one, then words from ever further inside.

        Words also match when run together, as "machine gun" does "machinegun".
        """
        joined = f" {_singular(whole)}"
        tests = (
            whole == self.names[0],
            whole in self.names,
            self.names[0].startswith(whole),
            *(joined in layer or all(n in layer for n in starts) for layer in self.layers),
            any(name.startswith(whole) for name in self.names),
        )
        return tests.index(True) if any(tests) else None


def _card(entry: Entry) -> _Card:
    names = (entry.name.removeprefix("The "), *entry.other_spellings)
    gist = (entry.summary, *entry.tags, *entry.parts, entry.chapter)
    rows = (entry.table.head, *entry.table.rows) if entry.table else ()
    body = chain(entry.steps, entry.see, *entry.points, *entry.facts, *rows)
    whole = (*names, *gist, *body, unescape(_MARKUP.sub(" ", entry.html)))
    layers = ((entry.name,), names, (*names, *gist), whole)
    return _Card(
        entry,
        tuple("".join(words_of(name)) for name in names),
        tuple(_searchable(*texts) for texts in layers),
    )


@dataclass(frozen=True)
class SearchResults:
    """`instead` is what was searched for, if what was typed seemed to be a slip."""

    entries: list[Entry]
    instead: str = ""
    has_only_some_words: bool = False


class Index:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self._cards = [_card(entry) for entry in entries]
        self._name_words = sorted({word for card in self._cards for word in card.layers[1].split()})

    def search(self, typed: str, *, may_guess: bool = True) -> SearchResults:
        words = words_of(typed)[:MOST_WORDS]
        if not words:
            return SearchResults([])
        if (entries := self._matching(words)) or not may_guess:
            return SearchResults(entries)
        mended = [self._mended(word) for word in words]
        if entries := self._matching(mended):
            return SearchResults(entries, " ".join(mended))
        entries = self._matching_some(words)
        return SearchResults(entries, has_only_some_words=bool(entries))

    def _matching(self, words: list[str]) -> list[Entry]:
        whole = "".join(words[1:] if words[0] == "the" and words[1:] else words)
        telling = [word for word in words if word not in _LITTLE_WORDS] or words
        starts = [f" {_singular(word)}" for word in telling]
        ranked = [
            (distance, card.entry)
            for card in self._cards
            if (distance := card.distance(whole, starts)) is not None
        ]
        return [entry for _, entry in sorted(ranked, key=lambda each: each[0])]

    def _matching_some(self, words: list[str]) -> list[Entry]:
        """Those with the nearest match come first, and among them those with the most words."""
        telling = [word for word in dict.fromkeys(words) if word not in _LITTLE_WORDS]
        ranked = []
        for card in self._cards:
            distances = (card.distance(word, [f" {_singular(word)}"]) for word in telling)
            if found := [distance for distance in distances if distance is not None]:
                ranked.append(((min(found), -len(found)), card.entry))
        return [entry for _, entry in sorted(ranked, key=lambda each: each[0])]

    def _mended(self, word: str) -> str:
        if any(f" {word}" in card.layers[-1] for card in self._cards):
            return word
        return next(iter(difflib.get_close_matches(word, self._name_words, 1, _CLOSE_ENOUGH)), word)


def _singular(word: str) -> str:
    return word[:-1] if len(word) > 3 and word.endswith("s") and word[-2] != "s" else word
