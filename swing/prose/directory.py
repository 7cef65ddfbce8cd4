"""The names that one reader knows, and the finding of them in a text.

It holds nothing that its reader may not know, so no link that it makes can tell them anything.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from functools import cached_property
from operator import methodcaller
from typing import Any, NamedTuple

from swing.prose.links import LINK, Link
from swing.prose.words import WORD, folded, keys_of, words_of

# Those who are also called by a first name or a surname alone.
PEOPLE = ("person", "agent")
_SHORTEST_SHORT_NAME = 3
_TITLES = frozenset(
    """
    the mr mrs ms miss dr doctor sir dame lord lady madame madam monsieur senhor senhora senor
    senora signor signora herr frau don dona count countess baron baroness prince princess king
    queen father mother sister brother uncle aunt professor inspector sergeant lieutenant captain
    major colonel general admiral commander comrade agent old young big little unnamed
    """.split()  # noqa: SIM905
)
_WITHIN_A_NAME = re.compile(r"[^\n,;:!?()]{0,3}|, ")
_ENDS_A_SENTENCE = re.compile(r"[.!?:\n“\"‘]")


class Subject(NamedTuple):
    """Anything that can be linked to. `within` is the id of whatever holds it.

    `masks` are aliases that the reader does not know for its own. They only ever prevent a link.
    """

    id: Any
    kind: str
    name: str
    aliases: Sequence[str] = ()
    masks: Sequence[str] = ()
    within: Any = None

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.aliases)


class Span(NamedTuple):
    """Some words of a text, and whatever goes by them. If several things do, the first is meant."""

    words: str
    subjects: Sequence[Subject] = ()


def key_of(name: str) -> str:
    """A name with no words, such as “???”, is its own key."""
    return " ".join(words_of(name)) or name


def is_part_of(alias: str, name: str) -> bool:
    """Such an alias tells nothing to someone who has the name."""
    return set(key_of(alias).split()) <= set(key_of(name).split())


def short_names(subject: Subject) -> list[str]:
    """The first name and the surname of “Dr Ines Carvalho”. “The Tall Man” has neither."""
    words = subject.name.split()
    is_personal = subject.kind in PEOPLE and words[1:] and words[0].lower() != "the"
    if not (is_personal and words[0][0].isupper() and words[-1][0].isupper()):
        return []
    own = [word for word in map(key_of, words) if word not in _TITLES]
    ends = {*own[:1], *own[-1:]}
    return [word for word in ends if len(word) >= _SHORTEST_SHORT_NAME and word.isalpha()]


class Directory:
    def __init__(self, subjects: Iterable[Subject] = ()) -> None:
        self.subjects = list(subjects)
        self._heeds_masks = True

    def for_text_by(self, *, a_player: bool) -> "Directory":
        """Masks hold only in Control's texts, or a player could write a link to test a guess."""
        if not a_player:
            return self
        # These are worked out first, so that the copy shares them.
        _ = self._most_words, self._people_by_word
        unmasked = copy(self)
        unmasked._heeds_masks = False
        return unmasked

    @cached_property
    def by_id(self) -> dict[Any, Subject]:
        return {subject.id: subject for subject in self.subjects}

    @cached_property
    def by_key(self) -> dict[str, list[Subject]]:
        """Under each name, those whose own it is come before those whose alias it is."""
        found: dict[str, list[Subject]] = {}
        names, owners = [subject.name for subject in self.subjects], self.subjects.copy()
        for subject in (each for each in self.subjects if each.aliases):
            names += subject.aliases
            owners += [subject] * len(subject.aliases)
        for key, subject in zip(keys_of(names), owners, strict=True):
            found.setdefault(key, []).append(subject)
        found.pop("", None)
        return found

    @cached_property
    def _most_words(self) -> dict[str, int]:
        """By a first word, the length of the longest name that starts with it."""
        longest_last = sorted(self.by_key, key=methodcaller("count", " "))
        return {key.partition(" ")[0]: key.count(" ") + 1 for key in longest_last}

    @cached_property
    def _people_by_word(self) -> dict[str, list[Subject]]:
        found: dict[str, list[Subject]] = {}
        for key, subjects in self.by_key.items():
            if subjects[0].kind in PEOPLE:
                for word in key.split(" "):
                    found.setdefault(word, []).append(subjects[0])
        return found

    def around(self, subject: Subject) -> list[Subject]:
        """It, then what holds it, and so on outwards, for as far as this reader knows."""
        found = [subject]
        while (outer := self.by_id.get(found[-1].within)) and outer not in found:
            found.append(outer)
        return found

    def called(self, name: str) -> list[Subject]:
        return self.by_key.get(key_of(name), [])

    def called_for_short(self, word: str) -> list[Subject]:
        """Nobody, if it could be either of two people."""
        people = self._people_by_word.get(word, [])
        is_alone = people and all(each is people[0] for each in people)
        return people[:1] if is_alone and word in short_names(people[0]) else []

    def behind(self, link: Link) -> list[Subject]:
        """Nothing, if the reader does not know its target, or not by the name on its label."""
        found = self.called(link.target) or self.called(link.target.partition("#")[0])
        found = found or self.called_for_short(key_of(link.target))
        if link.label == link.target:
            return found
        label = f" {key_of(link.label)} "
        masks = (mask for each in found for mask in each.masks if self._heeds_masks)
        is_masked = any(f" {key_of(mask)} " in label for mask in masks)
        others = self.called(link.label)
        return [] if is_masked or (others and not any(each in found for each in others)) else found

    def as_known(self, text: str) -> str:
        """A link tells only its label and where it leads. One to nowhere becomes plain words."""

        def rewrite(found: re.Match[str]) -> str:
            link = Link.of(found)
            if not (link.picture or self.behind(link)):
                return link.label
            hides_a_heading = "#" in link.target and link.label != link.target
            if hides_a_heading and not self.called(link.target):
                return found[0].replace(link.target, link.target.partition("#")[0], 1)
            return found[0]

        return LINK.sub(rewrite, text)

    def spans(self, text: str) -> Iterator[Span]:
        """The whole text but its pictures, with both kinds of link found."""
        text, done = self.as_known(text), 0
        for found in LINK.finditer(text):
            yield from self.with_plain_names(text[done : found.start()])
            link, done = Link.of(found), found.end()
            if not link.picture:
                yield Span(link.label, self.behind(link))
        yield from self.with_plain_names(text[done:])

    def named_in(self, text: str) -> list[Subject]:
        """In order, and once each."""
        meant = (span.subjects[0] for span in self.spans(text) if span.subjects)
        return list({subject.id: subject for subject in meant}.values())

    def with_plain_names(self, text: str) -> Iterator[Span]:
        words, done, at = list(WORD.finditer(text)), 0, 0
        keys = [folded(word[0]) for word in words]
        while at < len(words):
            length, subjects = self._name_at(at, words, keys)
            if subjects:
                start, end = words[at].start(), words[at + length - 1].end()
                if subjects[0].kind in PEOPLE and _follows_a_title(at, words, keys):
                    start = max(words[at - 1].start(), done)
                yield Span(text[done:start])
                yield Span(text[start:end], subjects)
                done = end
            at += length
        yield Span(text[done:])

    def _name_at(
        self, at: int, words: list[re.Match[str]], keys: list[str]
    ) -> tuple[int, list[Subject]]:
        """The longest. One word is a name only with its capital, so “home” is not “Home”."""
        for length in range(min(self._most_words.get(keys[at], 0), len(keys) - at), 1, -1):
            subjects = self.by_key.get(" ".join(keys[at : at + length]))
            gaps = (_gap_after(each, words) for each in range(at, at + length - 1))
            if subjects and all(map(_WITHIN_A_NAME.fullmatch, gaps)):
                return length, subjects
        subjects = self.by_key.get(keys[at], []) if keys[at][1:] or not keys[at].isascii() else []
        if words[at][0][0].islower():
            return 1, [each for each in subjects if words[at][0] in each.names]
        if subjects or _is_part_of_a_longer_name(at, words, keys):
            return 1, subjects
        return 1, self.called_for_short(keys[at])


def _gap_after(at: int, words: list[re.Match[str]]) -> str:
    return words[at].string[words[at].end() : words[at + 1].start()]


def _follows_a_title(at: int, words: list[re.Match[str]], keys: list[str]) -> bool:
    is_titled = at > 0 and keys[at - 1] in _TITLES and keys[at - 1] != "the"
    return is_titled and words[at - 1][0].istitle() and _gap_after(at - 1, words) in (" ", ". ")


def _is_part_of_a_longer_name(at: int, words: list[re.Match[str]], keys: list[str]) -> bool:
    """Ines Duarte and Rui Carvalho are not Ines Carvalho. “Then Ines” and “Miss Carvalho” are."""

    def is_joined_to_next(each: int) -> bool:
        is_there = 0 <= each < len(words) - 1 and _gap_after(each, words) == " "
        return is_there and words[each][0].istitle() and words[each + 1][0].istitle()

    if is_joined_to_next(at) and keys[at + 1] != "i":
        return True
    if not is_joined_to_next(at - 1) or keys[at - 1] in _TITLES:
        return False
    return at > 1 and not _ENDS_A_SENTENCE.search(_gap_after(at - 2, words))
