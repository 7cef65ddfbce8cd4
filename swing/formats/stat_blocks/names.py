"""Finding the catalogue's names in running text, however they are spelt or wrapped."""

import difflib
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from swing.formats.common_shape import keys_by_spelling
from swing.rules.basics.text import fold
from swing.rules.catalogue.skills_and_stunts import Skill, Stunt
from swing.rules.house.house_rules import BY_THE_BOOK, HouseRules
from swing.rules.mechanics import ladder
from swing.rules.organisations.catalogue import catalogue

# The book lists an organisation's holdings among its skills.
HOLDING = "holding"

_LETTERS = re.compile(r"[^\W_]{1,40}(?:['’‘ʼ`´][^\W_]{1,3})?")
# What may stand between the words of a name.
_JOINT = re.compile(r"[,.]?\s?[-–/]?\s?")
# Lower, and a player's "Cool Head" would be taken for a slip of "Cool Hand".
_LIKENESS = 0.88
_LABEL_WORDS = (
    "concept section cover aspects equipment physical composure social "
    "mental quality stress refresh"
)


@dataclass(frozen=True)
class NameMatch:
    key: str
    end: int


class Names:
    def __init__(self, keys: Mapping[str, str]) -> None:
        """`keys` are by folded spelling. Each name may also gain or lose a plural's s."""
        plurals = {
            name.removesuffix("s") if name.endswith("s") else f"{name}s": key
            for name, key in keys.items()
        }
        self._keys = plurals | dict(keys)
        self._beginnings = {name[:end] for name in self._keys for end in range(1, len(name) + 1)}

    def at(self, text: str, start: int) -> NameMatch | None:
        """The longest name that starts just here."""
        found, so_far = None, ""
        while word := _LETTERS.match(text, start):
            so_far += fold(word[0])
            if so_far not in self._beginnings:
                break
            if so_far in self._keys:
                found = NameMatch(self._keys[so_far], word.end())
            start = past(_JOINT, text, word.end())
        return found

    def key_for(self, name: str) -> str | None:
        return self._keys.get(fold(name))

    def misspelt_as(self, name: str) -> str | None:
        close = difflib.get_close_matches(fold(name), self._keys, n=1, cutoff=_LIKENESS)
        return self._keys[close[0]] if close else None


@dataclass(frozen=True)
class Lexicon:
    """`rules` has each stunt's text, by its key."""

    skills: Names
    stunts: Names
    articles: Names
    organisation_skills: Names
    rules: Mapping[str, str]


@lru_cache(maxsize=2)
def lexicon_for(rules: HouseRules) -> Lexicon:
    """Every part of every block asks for it, so a paste is three times slower uncached."""
    organisation_skills = {fold(skill.name): key for key, skill in catalogue().skills.items()}
    return Lexicon(
        skills=Names(keys_by_spelling(rules.skills.values())),
        stunts=Names(keys_by_spelling(rules.stunts.values())),
        articles=Names(keys_by_spelling(rules.articles.values())),
        organisation_skills=Names(organisation_skills | {HOLDING: HOLDING}),
        rules={key: " ".join(stunt.summary.split()) for key, stunt in rules.stunts.items()},
    )


def is_a_game_word(word: str) -> bool:
    """By the book alone, so that a paste is tidied the same way for every campaign."""
    return fold(word) in _game_words()


@cache
def _game_words() -> frozenset[str]:
    entries: tuple[Skill | Stunt, ...] = (
        *BY_THE_BOOK.skills.values(),
        *BY_THE_BOOK.stunts.values(),
    )
    phrases = [
        *(spelling for entry in entries for spelling in (entry.name, *entry.other_spellings)),
        *(skill.name for skill in catalogue().skills.values()),
        *ladder.LADDER.values(),
        _LABEL_WORDS,
    ]
    return frozenset(fold(word) for phrase in phrases for word in phrase.split()) - {""}


def past(pattern: re.Pattern[str], text: str, start: int) -> int:
    """Where the text goes on after this pattern, if it is there."""
    match = pattern.match(text, start)
    return match.end() if match else start
