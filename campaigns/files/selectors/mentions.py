"""The sentences that name something, as one viewer may read them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice, takewhile
from operator import attrgetter
from uuid import UUID

from campaigns.core.viewer import Viewer
from campaigns.files.declaring import Passage, passages_through
from campaigns.files.models import TEAM, File
from campaigns.files.selectors.directory import directory_of
from campaigns.files.selectors.files import files_for
from campaigns.files.selectors.quoting import Quote, quote, sentences_in, spans_of
from campaigns.files.sieves import Sieve, Want
from swing.prose.directory import Directory, Span, Subject, short_names
from swing.prose.indexing import as_a_name
from swing.prose.words import folded, words_of

_SENTENCES_A_PASSAGE = 3
# Some that pass the sieve prove to have only the words of the name, and not the name.
_CANDIDATES_A_MENTION = 2


@dataclass(frozen=True)
class Mention:
    passage: Passage
    quotes: list[Quote]


@dataclass
class Mentions:
    """The newest comes first."""

    found: list[Mention] = field(default_factory=list)
    has_more: bool = False
    open_threads: list[UUID] = field(default_factory=list)
    # How many of the sentences name each other thing too, by its id.
    named_with: Counter[UUID] = field(default_factory=Counter)


def _spellings(subject: Subject) -> list[list[str]]:
    """The words of each name, but for one that has all the words of another."""
    names = {frozenset(words_of(name)) for name in (*subject.names, *short_names(subject))}
    names.discard(frozenset())
    return [sorted(name) for name in names if not any(other < name for other in names)]


def _sentences_naming(
    viewer: Viewer, subject: Subject, passage: Passage
) -> Iterator[tuple[list[Span], bool]]:
    spellings = _spellings(subject)
    for sentence in sentences_in(passage):
        letters = folded(sentence.words)
        if any(all(word in letters for word in words) for words in spellings):
            spans = spans_of(viewer, passage, sentence)
            if any(subject in span.subjects for span in spans):
                yield spans, sentence.is_secret


def _mention(viewer: Viewer, subject: Subject, passage: Passage, named: Counter[UUID]) -> Mention:
    naming, quotes = _sentences_naming(viewer, subject, passage), []
    for spans, is_secret in islice(naming, _SENTENCES_A_PASSAGE):
        before = takewhile(lambda span: subject not in span.subjects, spans)
        quotes.append(quote(viewer, spans, sum(len(span.words) for span in before), is_secret))
        named.update({span.subjects[0].id for span in spans if span.subjects})
    return Mention(passage, quotes)


def mentions_of(viewer: Viewer, subject: Subject, most: int) -> Mentions:
    mentions = Mentions()
    groups = [group for words in _spellings(subject) for group in as_a_name(words)]
    if not groups:
        return mentions
    passages = passages_through(viewer, Sieve([Want(groups)], _CANDIDATES_A_MENTION * most))
    for passage in sorted(passages, key=attrgetter("when", "id"), reverse=True):
        is_its_own = subject.id in (passage.id, passage.belongs_to)
        is_a_thread = passage.kind == "thread"
        if is_its_own or (mentions.has_more and not is_a_thread):
            continue
        mention = _mention(viewer, subject, passage, mentions.named_with)
        if not mention.quotes:
            continue
        if passage.kind in (*File.Kind.values, "agent", "organisation"):
            mentions.named_with[passage.id] += 1
        if is_a_thread:
            mentions.open_threads.append(passage.id)
        elif len(mentions.found) < most:
            mentions.found.append(mention)
        else:
            mentions.has_more = True
    return mentions


def unknown_files_named_in(viewer: Viewer, texts: dict[str, str]) -> dict[str, list[Subject]]:
    """For Control to reveal, by each text's key. None is there for the sake of a secret alias."""
    viewer.require_control()
    named = {n.id for text in texts.values() for n in directory_of(viewer).named_in(text)}
    unknown = files_for(viewer).filter(id__in=named).exclude(known_to__has_key=TEAM)
    as_they_would_know = Directory(
        Subject(id_, kind, name, aliases.splitlines(), masks.splitlines())
        for id_, kind, name, aliases, masks in unknown.values_list(
            "id", "kind", "name", "aliases", "secret_aliases"
        )
    )
    return {key: as_they_would_know.named_in(text) for key, text in texts.items()}
