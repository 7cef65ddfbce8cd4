"""Finding entries from what someone has typed so far."""

import difflib
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import unescape
from itertools import chain
from typing import NamedTuple, Self

from swing.reference.entries import Entry
from swing.rules.basics.text import plain

MOST_WORDS = 12

_WORD = re.compile(r"[^\W_]+")
_APOSTROPHE = re.compile("['’\u02bc]")
_MARKUP = re.compile("<[^>]*>")
# What a question is wrapped in.
_LITTLE_WORDS = frozenset(
    """
    a about am an and are at be by can could do does explain for from get happen happens how i if
    in is it many me mean means much my of on or should some someone the there this to was we
    what whats when where which who why with work works you your
    """.split()  # noqa: SIM905
)
# The game's own word for what a newcomer might type, by its stem.
_GAMES_WORD = {
    "damage": "stress",
    "harm": "stress",
    "hurt": "stress",
    "character": "agent",
    "gear": "kit",
    "equipment": "kit",
    "gm": "control",
    "adventure": "mission",
    "climb": "athletics",
    "explosion": "explosive",
    "lie": "deceit",
    "lying": "deceit",
    "persuade": "rapport",
    "punch": "fists",
    "sneak": "stealth",
}
_ENDING = re.compile(r"(?<=\w{3})(ing|ed|(?<!s)s)$")
_DOUBLED = re.compile(r"([bdgmnpt])\1$")
_AMERICAN = {
    re.compile(r"(?<=\w{3})our"): "or",
    re.compile(r"(?<=\w{3})is(?=e|ing|ation)"): "iz",
    re.compile("oeuvre"): "euver",
    re.compile("fence"): "fense",
}
_CLOSE_ENOUGH = 0.75
# What a word is worth in each of a card's layers, and as part of a name that is typed in full.
_WORTH = (4, 3, 2, 1)
_NAMED = 3


def words_of(text: str) -> list[str]:
    return _WORD.findall(_APOSTROPHE.sub("", plain(text)))


def _searchable(*texts: str) -> str:
    """Each word with a space before it, and its American spelling as well."""
    british = american = " ".join(["", *dict.fromkeys(words_of(" ".join(texts)))])
    for pattern, spelling in _AMERICAN.items():
        american = pattern.sub(spelling, american)
    return british if american == british else british + american


def _stem(word: str) -> str:
    """So that "falls" and "falling" both start as "fall" does."""
    stem = _ENDING.sub("", word)
    return word if stem == word else _DOUBLED.sub(r"\1", stem)


def _telling(words: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(word for word in words if word not in _LITTLE_WORDS)) or list(words)


def _gists(words: Sequence[str]) -> frozenset[str]:
    """For comparing whole words, in which "drive" is "driving"."""
    return frozenset(_stem(word).removesuffix("e") for word in _telling(words))


@dataclass(frozen=True)
class _Card:
    """`names` have no spaces. Each of the `layers` holds more of the entry than the last."""

    entry: Entry
    names: tuple[str, ...]
    names_gists: tuple[frozenset[str], ...]
    layers: tuple[str, ...]

    def nearness(self, whole: str) -> int:
        """Of all that was typed to a name: its own, another, or the start of its own."""
        if whole in self.names:
            return 3 if whole == self.names[0] else 2
        return int(self.names[0].startswith(whole))

    def worth(self, start: str) -> int:
        """By how near the top of the entry some word starts so."""
        if start not in self.layers[-1]:
            return 0
        return next(worth for worth, n in zip(_WORTH, self.layers, strict=True) if start in n)

    def words_named(self, typed: frozenset[str]) -> int:
        """The length of its longest name that is all there, as Falling's is in "fall damage"."""
        return max((len(name) for name in self.names_gists if name <= typed), default=0)


class _Match(NamedTuple):
    """The greater is the better."""

    nearness: int
    worth: int
    has_every_word: bool
    is_named: bool


@dataclass(frozen=True)
class _Question:
    """Each of `starts` is how a telling word begins, and how the game's word for it does."""

    whole: str
    joined: str
    gists: frozenset[str]
    starts: list[tuple[str, str]]

    @classmethod
    def of(cls, words: list[str]) -> Self:
        whole = "".join(words[1:] if words[0] == "the" and words[1:] else words)
        stems = [_stem(word) for word in _telling(words)]
        starts = [(f" {stem}", f" {_GAMES_WORD.get(stem, stem)}") for stem in stems]
        return cls(whole, f" {_stem(whole)}", _gists(words), starts)

    def match(self, card: _Card) -> _Match:
        """Words also match when run together, as "machine gun" does "machinegun"."""
        worths = [max(card.worth(typed), card.worth(ours)) for typed, ours in self.starts]
        named = card.words_named(self.gists) if any(worths) else 0
        if worths[1:] and (joined := card.worth(self.joined)):
            worths = [max(worth, joined) for worth in worths]
            named = len(worths) if joined == max(_WORTH) else named
        has_all = all(worths) or any(name.startswith(self.whole) for name in card.names)
        return _Match(card.nearness(self.whole), sum(worths) + _NAMED * named, has_all, named > 0)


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
        tuple(_gists(words_of(name)) for name in names),
        tuple(_searchable(*texts) for texts in layers),
    )


@dataclass(frozen=True)
class SearchResults:
    """`instead` is what was searched for, if what was typed seemed to be a slip."""

    entries: list[Entry]
    instead: str = ""
    has_only_some_words: bool = False


def _answers(matches: list[tuple[_Match, Entry]]) -> list[Entry]:
    """An entry that the question names stands beside those that have all its words, if any do."""
    if not any(match.has_every_word for match, _ in matches):
        return []
    return [entry for match, entry in matches if match.has_every_word or match.is_named]


class Index:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self._cards = [_card(entry) for entry in entries]
        self._name_words = sorted({word for card in self._cards for word in card.layers[1].split()})

    def search(self, typed: str, *, may_guess: bool = True) -> SearchResults:
        words = words_of(typed)[:MOST_WORDS]
        if not words:
            return SearchResults([])
        matches = self._matching(words)
        if not may_guess:
            return SearchResults([entry for match, entry in matches if match.has_every_word])
        if entries := _answers(matches):
            return SearchResults(entries)
        mended = [self._mended(word) for word in words]
        if mended != words and (entries := _answers(self._matching(mended))):
            return SearchResults(entries, " ".join(mended))
        return SearchResults([entry for _, entry in matches], has_only_some_words=bool(matches))

    def _matching(self, words: list[str]) -> list[tuple[_Match, Entry]]:
        """Every entry that has any of the words, best first."""
        question = _Question.of(words)
        matches = ((question.match(card), card.entry) for card in self._cards)
        found = [(match, entry) for match, entry in matches if match.worth or match.has_every_word]
        return sorted(found, key=lambda each: each[0], reverse=True)

    def _mended(self, word: str) -> str:
        start = f" {_stem(word)}"
        if word in _LITTLE_WORDS or any(start in card.layers[-1] for card in self._cards):
            return word
        return next(iter(difflib.get_close_matches(word, self._name_words, 1, _CLOSE_ENOUGH)), word)
