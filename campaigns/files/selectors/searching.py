"""One search over all of a campaign that a viewer may read."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from html import escape
from itertools import chain
from uuid import UUID

from rapidfuzz import process
from rapidfuzz.distance import OSA

from campaigns.core.viewer import Viewer
from campaigns.files.declaring import Passage, passages_through
from campaigns.files.models import File
from campaigns.files.selectors.directory import directory_of
from campaigns.files.selectors.quoting import Quote, quote, sentences_in, spans_of
from campaigns.files.sieves import Sieve, Want
from swing.prose.directory import Directory, key_of
from swing.prose.indexing import as_a_start, index_of
from swing.prose.sentences import Sentence
from swing.prose.words import WORD, folded, words_of

MOST_WORDS = 8

_LITTLE_WORDS = frozenset(
    """
    a an and are at by did do does for from had has have her him his how i in is it know of on or
    our s she that the their them they this to was we were what when where who why with
    """.split()  # noqa: SIM905
)
_PLACE = File.Kind.PLACE.value
_ENDING = re.compile(r"(?<=[a-z]{4})(?:ed|ing|es)$|(?<=[a-z]{2}[a-rt-z])s$")
_SHORTEST_SLIP = 4
_SHORTEST_DOUBLE_SLIP = 8
# So many letters of a long word are asked for too, in case the rest of it is mistyped.
_HEAD = 3
# Among equal matches, whatever has a page of its own comes before a sentence about it.
_FIRST_KINDS = (*File.Kind.values[:3], "agent", "organisation", "thread", "mission", "note")


@dataclass
class Term:
    """One word of a search. Any word that begins with one of its `starts` matches it."""

    typed: str
    starts: list[str]
    # The words that it may be a slip for. They count only if it is nowhere as typed.
    guesses: list[str] = field(default_factory=list)
    # Whatever it is a part of the name of, and the places that are or are in one of those.
    named: set[UUID] = field(default_factory=set)
    places: set[UUID] = field(default_factory=set)

    def is_in(self, index: str) -> bool:
        return any(as_a_start(start) in index for start in self.starts)


@dataclass(frozen=True)
class Hit:
    passage: Passage
    quote: Quote | None


@dataclass(frozen=True)
class Results:
    hits: list[Hit]
    has_more: bool = False
    # What was searched for, if what was typed seemed to be a slip.
    instead: str = ""


def _slips_for(word: str, among: set[str]) -> list[str]:
    if len(word) < _SHORTEST_SLIP or not word.isalpha():
        return []
    slips = 1 + (len(word) >= _SHORTEST_DOUBLE_SLIP)
    close = process.extract(word, sorted(among), scorer=OSA.distance, score_cutoff=slips, limit=3)
    return [each for each, distance, _ in close if distance == close[0][1]]


def _note_names(term: Term, directory: Directory) -> None:
    for start in map(as_a_start, term.starts):
        keys = (key for key in directory.by_key if start in f" {key}")
        term.named |= {each.id for key in keys for each in directory.by_key[key]}
    inside = {id_ for id_ in term.named if directory.by_id[id_].kind == _PLACE}
    places = [each for each in directory.subjects if each.kind == _PLACE and each.within]
    while inside - term.places:
        term.places |= inside
        inside = {place.id for place in places if place.within in inside}


def _terms(typed: str, directory: Directory) -> list[Term]:
    words = list(dict.fromkeys(words_of(typed)))
    telling = [word for word in words if word not in _LITTLE_WORDS] or words
    terms = [Term(word, [_ENDING.sub("", word)]) for word in telling[:MOST_WORDS]]
    for term in terms:
        _note_names(term, directory)
        if not term.named:
            term.guesses = _slips_for(term.typed, set(" ".join(directory.by_key).split()))
    return terms


def _sieve(terms: list[Term], directory: Directory, most: int) -> Sieve:
    """A whole word counts for more than its head, and a name for more still."""
    times_named = Counter(chain.from_iterable(term.named for term in terms))
    by_id = directory.by_id
    nearest = sorted(times_named, key=lambda id_: (-times_named[id_], len(by_id[id_].name)))[:most]
    wants = [Want([], nearest)] if nearest else []
    for term in terms:
        groups = [[as_a_start(start)] for start in (*term.starts, *term.guesses)]
        wants.append(Want(groups, term.named.intersection(nearest), term.places, weight=4))
        if not (term.named or term.guesses) and len(term.typed) > _SHORTEST_SLIP:
            wants.append(Want([[as_a_start(term.typed[:_HEAD])]]))
    return Sieve(wants, most)


def _forgive_slips(terms: list[Term], passages: list[Passage], directory: Directory) -> str:
    mended = {}
    for term in terms:
        if term.named or any(term.is_in(passage.index) for passage in passages):
            continue
        head = re.compile(rf" ({re.escape(term.typed[:_HEAD])}\S*)")
        nearby = {word for passage in passages for word in head.findall(passage.index)}
        if guesses := term.guesses or _slips_for(term.typed, nearby):
            term.starts, mended[term.typed] = guesses, guesses[0]
            _note_names(term, directory)
    return " ".join(mended.get(term.typed, term.typed) for term in terms) if mended else ""


def _rank(
    parts: list[Passage], terms: list[Term], directory: Directory, exact: Collection[UUID]
) -> tuple[float, ...]:
    """The least comes first. A person has two parts if they have figures as well as a file."""
    first, subject = parts[0], directory.by_id.get(parts[0].id)
    name = "" if first.belongs_to else f" {key_of(first.name)}"
    in_name = [
        first.id in term.named or (term.is_in(name) and term.is_in(first.index)) for term in terms
    ]
    matched = sum(
        is_in_name
        or any(term.is_in(part.index) for part in parts)
        or bool(subject and subject.within in term.places)
        for term, is_in_name in zip(terms, in_name, strict=True)
    )
    kind = _FIRST_KINDS.index(first.kind) if first.kind in _FIRST_KINDS else len(_FIRST_KINDS)
    return (-matched, -(first.id in exact), -sum(in_name), kind, -first.when.timestamp())


def _best_quote(viewer: Viewer, parts: list[Passage], terms: list[Term]) -> Quote | None:
    """The sentence with most of the words that the name lacks, or else the first."""
    name = "" if parts[0].belongs_to else index_of([parts[0].name])
    lacking = [term for term in terms if not term.is_in(name)]

    def matches(sentence: Sentence) -> int:
        letters = folded(sentence.words)
        likely = [term for term in lacking if any(start in letters for start in term.starts)]
        return sum(term.is_in(index_of([sentence.words])) for term in likely)

    details = (Sentence(detail) for part in parts for detail in part.details if lacking)
    sentences = chain(*map(sentences_in, parts), details)
    best = max(sentences, key=matches, default=None) if lacking else next(sentences, None)
    if best is None:
        return None
    starts = tuple(start for term in terms for start in term.starts)

    def is_sought(word: re.Match[str]) -> bool:
        return folded(word[0]).startswith(starts)

    def marked(words: str) -> str:
        html, done = [], 0
        for word in filter(is_sought, WORD.finditer(words)):
            html += [escape(words[done : word.start()]), f"<mark>{escape(word[0])}</mark>"]
            done = word.end()
        return "".join([*html, escape(words[done:])])

    spans = spans_of(viewer, parts[0], best)
    sought = filter(is_sought, WORD.finditer("".join(span.words for span in spans)))
    return quote(viewer, spans, next((word.start() for word in sought), 0), best.is_secret, marked)


def search(viewer: Viewer, typed: str, most: int) -> Results:
    if not words_of(typed):
        return Results([])
    directory = directory_of(viewer)
    terms = _terms(typed, directory)
    passages = passages_through(viewer, _sieve(terms, directory, most + 1))
    instead = _forgive_slips(terms, passages, directory)
    by_id = defaultdict(list)
    for passage in passages:
        by_id[passage.id].append(passage)
    exact = {subject.id for subject in directory.called(typed)}
    ranks = {id_: _rank(parts, terms, directory, exact) for id_, parts in by_id.items()}
    found = sorted((id_ for id_ in ranks if ranks[id_][0]), key=lambda id_: (ranks[id_], id_))
    hits = [Hit(by_id[id_][0], _best_quote(viewer, by_id[id_], terms)) for id_ in found[:most]]
    return Results(hits, len(found) > most, instead)
