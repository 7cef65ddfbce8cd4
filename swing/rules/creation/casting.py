"""Who ERIC takes an agent to be, so that all that he writes belongs to one person."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product
from random import Random

from swing.rules.agents.agent import Agent
from swing.rules.agents.aspects import free_number
from swing.rules.agents.inspiration import (
    Archetype,
    Life,
    NameStock,
    Outline,
    archetypes,
    examples_for,
    name_stocks,
    section_aspects,
    stock_concepts,
)
from swing.rules.basics.shuffling import shuffled
from swing.rules.catalogue.sections import INTERNAL_AFFAIRS
from swing.rules.creation.reading import Reading, glossary, read
from swing.rules.dossiers.secrecy import as_others_see
from swing.rules.house.house_rules import HouseRules

_THE_YEAR = 1967
_LINGUISTS_LANGUAGES = 5
# How many places a lesser skill may move up or down the archetype's order.
_SKILLS_DRIFT = 3
# Every spread of twenty points reaches so many of the lesser skills.
_ALWAYS_BOUGHT = 6


@dataclass(frozen=True)
class Casting:
    """`origin` is unknown for a name of the player's own. `taken` is what other agents have."""

    archetype: Archetype
    life: Life
    origin: NameStock | None
    appearances: tuple[str, ...]
    backgrounds: tuple[str, ...]
    taken: frozenset[str]

    def ideas(self, field: str, agent: Agent, random: Random) -> list[str]:
        """For the name, concept, appearance or background. The best come first."""
        match field:
            case "name":
                return self._names(random)
            case "concept":
                ideas = self._fresh_first(random, self.archetype.concepts)
                if all(map(self.is_taken, ideas)):
                    return self._fresh_first(random, stock_concepts(agent.apparent_section))
                return ideas
            case "appearance":
                return self._fresh_first(random, self.appearances, glossary().appearances)
        return self._fresh_first(random, self.backgrounds, glossary().backgrounds)

    def aspect_ideas(self, slot: str, agent: Agent, random: Random) -> list[str]:
        archetype = self.archetype
        section = agent.apparent_section or archetype.section
        match slot:
            case "section":
                at_home = archetype.section_aspects if section == archetype.section else ()
                suited = at_home if archetype.section else section_aspects(None)
                return self._fresh_first(random, suited, section_aspects(section))
            case "past":
                return self._fresh_first(random, archetype.pasts)
            case "cover":
                return self._fresh_first(random, archetype.covers)
        own = archetype.aspects[(free_number(slot) - 1) % len(archetype.aspects)]
        return self._fresh_first(random, own, examples_for(slot, section))

    def foreign_languages(self, random: Random) -> list[str]:
        return _foreign_languages(self.origin, random)

    def _names(self, random: Random) -> list[str]:
        """Those that share neither half with another agent's come first."""
        stock = self.origin or name_stocks()[random.choice(self.life.origins)]
        pairs = list(product(stock.given(self.life.sex), stock.family))
        random.shuffle(pairs)
        pairs.sort(key=lambda pair: (self.is_taken(" ".join(pair)), sum(map(self.is_taken, pair))))
        return [" ".join(pair) for pair in pairs]

    def is_taken(self, line: str) -> bool:
        return line.casefold() in self.taken

    def _fresh_first(self, random: Random, *piles: Sequence[str]) -> list[str]:
        """Each pile shuffled, in turn, but with whatever is taken at the very end."""
        ideas = (idea for pile in piles for idea in shuffled(pile, random))
        return sorted(dict.fromkeys(ideas), key=self.is_taken)


def cast(
    agent: Agent,
    rules: HouseRules,
    random: Random,
    others: Sequence[Agent] = (),
    seen: Agent | None = None,
) -> Casting:
    """ERIC reads only what others have `seen` of the agent, or his work would betray a secret."""
    seen = seen or as_others_see(agent)
    reading = read(seen)
    taken = frozenset(line.casefold() for other in others for line in _lines(other))
    archetype = _closest_archetype(seen, reading, taken, rules, random)
    life = _closest_life(seen, reading, archetype, others, random)
    origin = reading.origin or (None if seen.name else name_stocks()[random.choice(life.origins)])
    # A life's look and birth are used only where they cannot contradict the player.
    is_apt = reading.allows_age(life.age) and bool(reading.sex or not seen.name)
    birthplace = origin if is_apt and not reading.names_an_origin else None
    appearances = (life.appearance,) if is_apt else ()
    backgrounds = (_story(life, birthplace),) if reading.allows_age(life.age) else ()
    if trade := reading.trade_unknown_to(archetype):
        archetype, appearances, backgrounds = _turned_to(trade, archetype, rules), (), ()
    archetype = _varied(archetype, origin, random)
    return Casting(archetype, life, origin, appearances, backgrounds, taken)


def posting(archetype: Archetype, rules: HouseRules, random: Random) -> int:
    """Its own section, or else one with a use for its skills. It is never Section 11."""
    best = set(archetype.skills[:3])
    suited = [
        number
        for number, section in rules.sections.items()
        if number != INTERNAL_AFFAIRS and best.intersection(section.skills)
    ]
    return archetype.section or random.choice(suited)


def build_in_common(agent: Agent, outline: Outline) -> int:
    skills = sum(agent.level(skill) for skill in outline.skills[:4])
    stunts = sum(taken.key in outline.stunts for taken in agent.stunts)
    return skills + 2 * stunts


def _lines(agent: Agent) -> Iterable[str]:
    names = (agent.name, *agent.name.split())
    return (*names, agent.concept, agent.appearance, *agent.aspects.values())


def _closest_archetype(
    agent: Agent, reading: Reading, taken: frozenset[str], rules: HouseRules, random: Random
) -> Archetype:
    """The one that shares most with what the player has chosen. Chance settles a tie."""
    written = set(agent.aspects.values())

    def closeness(archetype: Archetype) -> tuple[object, ...]:
        return (
            agent.concept in archetype.concepts,
            reading.concept_fit(archetype),
            len(written & archetype.lines),
            reading.story_fit(archetype),
            agent.section is not None and agent.section == archetype.section,
            build_in_common(agent, archetype),
            reading.names_a_trade and archetype.section is None,
            -sum(concept.casefold() in taken for concept in archetype.concepts),
            random.random(),
        )

    sections = (None, *rules.sections)
    return max((each for each in archetypes() if each.section in sections), key=closeness)


def _closest_life(
    agent: Agent, reading: Reading, archetype: Archetype, others: Sequence[Agent], random: Random
) -> Life:
    def closeness(life: Life) -> tuple[object, ...]:
        return (
            life.sex == reading.sex,
            life.appearance == agent.appearance or agent.background.endswith(life.background),
            reading.allows_age(life.age),
            not any(other.background.endswith(life.background) for other in others),
            random.random(),
        )

    return max(archetype.lives, key=closeness)


def _story(life: Life, birthplace: NameStock | None) -> str:
    if not birthplace:
        return life.background
    town = birthplace.towns[life.age % len(birthplace.towns)]
    return f"Born in {town} in {_THE_YEAR - life.age}. {life.background}"


def _turned_to(trade: str, archetype: Archetype, rules: HouseRules) -> Archetype:
    """It lends its skills and plain stunts to a trade of the player's own, but not its words."""
    words = glossary()
    return archetype.but(
        pasts=tuple(past.format(trade=trade) for past in words.pasts),
        covers=tuple(cover.format(trade=trade) for cover in words.covers),
        section_aspects=(),
        aspects=((),),
        stunts=tuple(key for key in archetype.stunts if not rules.stunts[key].choice),
        choices={},
        vehicles=dict.fromkeys(archetype.vehicles, ""),
        tools={"attache-case": words.tool.format(trade=trade)},
        grants=(),
    )


def _varied(archetype: Archetype, origin: NameStock | None, random: Random) -> Archetype:
    best, lesser = archetype.skills[:2], archetype.skills[2:]
    drifted = sorted(lesser, key=lambda key: lesser.index(key) + random.uniform(0, _SKILLS_DRIFT))
    if origin and origin.language != "English" and "academics" not in drifted[:_ALWAYS_BOUGHT]:
        # A level of Academics buys them the English to talk to the team.
        drifted.insert(_ALWAYS_BOUGHT - 1, "academics")
    learnt = ", ".join(_foreign_languages(origin, random)[:_LINGUISTS_LANGUAGES])
    return archetype.but(skills=(*best, *drifted), choices=archetype.choices | {"linguist": learnt})


def _foreign_languages(origin: NameStock | None, random: Random) -> list[str]:
    known = {"English", origin.language if origin else ""}
    foreign = sorted({stock.language for stock in name_stocks().values()} - known)
    return shuffled(foreign, random)
