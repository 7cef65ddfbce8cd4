"""Finding the catalogue's names in running text, however they are spelt or wrapped."""

import difflib
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from swing.formats.common_shape import keys_by_spelling
from swing.rules.basics.text import fold
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics import ladder
from swing.rules.organisations.catalogue import catalogue

_LETTERS = re.compile(r"[^\W_]{1,40}(?:['’‘ʼ`´][^\W_]{1,3})?")
# What may stand between the words of a name, a page number included.
_JOINT = re.compile(r"[,.]?\s?[-–/]?\s?(?:\d{3}\s)?")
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
    """`words` holds every word of a skill, a stunt, a label or the Ladder."""

    skills: Names
    stunts: Names
    articles: Names
    organisation_skills: Names
    words: frozenset[str]


@lru_cache(maxsize=2)
def lexicon_for(rules: HouseRules) -> Lexicon:
    """Every part of every block asks for it, so a paste is three times slower uncached."""
    phrases = [
        *(skill.name for skill in rules.skills.values()),
        *(other for skill in rules.skills.values() for other in skill.other_spellings),
        *(stunt.name for stunt in rules.stunts.values()),
        *(skill.name for skill in catalogue().skills.values()),
        *ladder.LADDER.values(),
        _LABEL_WORDS,
    ]
    return Lexicon(
        skills=Names(keys_by_spelling(rules.skills.values())),
        stunts=Names(keys_by_spelling(rules.stunts.values())),
        articles=Names(keys_by_spelling(rules.articles.values())),
        organisation_skills=Names({fold(n.name): key for key, n in catalogue().skills.items()}),
        words=frozenset(fold(word) for phrase in phrases for word in phrase.split()),
    )


def past(pattern: re.Pattern[str], text: str, start: int) -> int:
    """Where the text goes on after this pattern, if it is there."""
    match = pattern.match(text, start)
    return match.end() if match else start
