"""What a player's own words tell ERIC: a trade, and perhaps a sex, an age and an origin."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import pairwise, takewhile

from swing.rules.agents.agent import Agent
from swing.rules.agents.inspiration import Archetype, NameStock, Sex, archetypes, name_stocks
from swing.rules.basics.fixtures import read_fixtures
from swing.rules.basics.frozen import Frozen
from swing.rules.basics.text import plain

_WORD = re.compile(r"[^\W\d_]+")
_PAUSE = re.compile(r"[,;:.(–—]| - ")
_LONGEST_WORD = 24
# Enough of a long text to show what it is about.
_OPENING = 2000
_NO_LONGER_YOUNG = 35
_OLD = 50


class Glossary(Frozen):
    """`fixtures/inspiration/reading.toml` explains each part."""

    breaks: frozenset[str]
    padding: frozenset[str]
    trade_endings: tuple[str, ...]
    adjective_endings: tuple[str, ...]
    other_trades: frozenset[str]
    young: frozenset[str]
    old: frozenset[str]
    sexes: dict[Sex, frozenset[str]]
    pasts: tuple[str, ...]
    covers: tuple[str, ...]
    tool: str
    appearances: tuple[str, ...]
    backgrounds: tuple[str, ...]


@cache
def glossary() -> Glossary:
    return Glossary(**read_fixtures("inspiration/reading.toml"))


@cache
def _stock_lines() -> frozenset[str]:
    return frozenset(line for each in archetypes() for line in each.lines)


def is_stock(line: str) -> bool:
    """Whether ERIC wrote this concept or aspect."""
    return line in _stock_lines()


def _terms(text: str) -> set[str]:
    """Each word, and each pair run together, so that a con artist is not taken for a painter."""
    words = _WORD.findall(plain(text[:_OPENING]))
    return {*words, *map("".join, pairwise(words))}


def _fit(terms: set[str], archetype: Archetype) -> int:
    return 3 * len(terms & archetype.trades) + 2 * len(terms & archetype.kin)


@dataclass(frozen=True)
class Reading:
    """`title` is the two words, or the one, that name the trade, as in "society photographer"."""

    title: tuple[str, ...]
    concept: set[str]
    story: set[str]
    sex: Sex | None
    origin: NameStock | None

    def concept_fit(self, archetype: Archetype) -> tuple[int, int, int]:
        """The title's last words say most: a police photographer is a photographer."""
        both = {plain("".join(self.title))} if self.title[1:] else set()
        last = set(map(plain, self.title[-1:]))
        return _fit(both, archetype), _fit(last, archetype), _fit(self.concept, archetype)

    def story_fit(self, archetype: Archetype) -> int:
        return _fit(self.story, archetype)

    @property
    def names_a_trade(self) -> bool:
        last = plain("".join(self.title[-1:]))
        return last.endswith(glossary().trade_endings) or last in glossary().other_trades

    def trade_unknown_to(self, archetype: Archetype) -> str:
        """The concept's trade, if it has one and the archetype's own words would not do for it."""
        names = {plain("".join(self.title[-count:])) for count in (1, 2)}
        if not self.names_a_trade or names & archetype.trades:
            return ""
        *before, noun = self.title
        return " ".join([*(word for word in before if not _describes(word)), noun])

    def allows_age(self, age: int) -> bool:
        if self.concept & glossary().young:
            return age < _NO_LONGER_YOUNG
        return age >= _OLD or not self.concept & glossary().old

    @property
    def names_an_origin(self) -> bool:
        return any(self.concept & stock.called for stock in name_stocks().values())


def read(agent: Agent) -> Reading:
    concept = "" if is_stock(agent.concept) else agent.concept
    own_aspects = (text for text in agent.aspects.values() if not is_stock(text))
    terms = _terms(concept)
    story = _terms(" ".join(own_aspects)) | _terms(agent.background)
    return Reading(_title(concept), terms, story, _sex(agent.name, terms), _origin(agent, terms))


def _title(concept: str) -> tuple[str, ...]:
    clause = _PAUSE.split(concept)[0].lower()
    words = takewhile(lambda word: word not in glossary().breaks, _WORD.findall(clause))
    telling = [n for n in words if n not in glossary().padding and 1 < len(n) <= _LONGEST_WORD]
    return tuple(telling[-2:])


def _describes(word: str) -> bool:
    """A piano tuner needs both words, but a grumpy or French one does not."""
    is_an_origin = any(word in stock.called for stock in name_stocks().values())
    return is_an_origin or word.endswith(glossary().adjective_endings)


def _sex(name: str, concept: set[str]) -> Sex | None:
    first = name.partition(" ")[0]
    for sex in glossary().sexes:
        if any(first in stock.given(sex) for stock in name_stocks().values()):
            return sex
    terms = concept | _terms(first)
    return next((sex for sex, words in glossary().sexes.items() if terms & words), None)


def _origin(agent: Agent, concept: set[str]) -> NameStock | None:
    stocks = name_stocks().values()
    family, born = agent.name.rpartition(" ")[2], agent.background[:_OPENING]
    found = (
        *(stock for stock in stocks if concept & stock.called),
        *(stock for stock in stocks if family in stock.family),
        *(stock for stock in stocks if any(f"orn in {town}" in born for town in stock.towns)),
    )
    return next(iter(found), None)
