"""Examples for a player who is stuck, which are also the stock that ERIC draws on."""

from functools import cache
from itertools import chain
from typing import Literal

from swing.rules.agents.aspects import free_number
from swing.rules.basics.fixtures import read_fixtures
from swing.rules.basics.frozen import Frozen

Sex = Literal["woman", "man"]


class Theme(Frozen):
    """One kind of free aspect, such as a relationship or a weakness."""

    name: str
    question: str
    examples: tuple[str, ...]


class AspectExamples(Frozen):
    section: dict[int, tuple[str, ...]]
    any_section: tuple[str, ...]
    past: tuple[str, ...]
    cover: tuple[str, ...]
    themes: tuple[Theme, ...]


class Outline(Frozen):
    """A kind of person whose parts belong together. The skills run from best to least."""

    skills: tuple[str, ...]
    stunts: tuple[str, ...]
    # What to choose for a stunt, by its key, where the catalogue's examples would not suit.
    choices: dict[str, str] = {}


class Life(Frozen):
    """One person that an archetype might be. `origins` are the keys of name stocks."""

    sex: Sex
    age: int
    origins: tuple[str, ...]
    appearance: str
    background: str


class GrantedItem(Frozen):
    """What to make of a stunt's kit. `choices` go by an advance's key, or by what the item asks."""

    stunt: str
    name: str
    article: str
    advances: tuple[str, ...] = ()
    choices: dict[str, str] = {}


class Archetype(Outline):
    """One with no section can serve in any.

    `trades` are the words that a player might call it by, and `kin` those for anybody with
    much the same skills. `aspects` has a few for each theme, in the themes' order. `vehicles`
    and `tools` give names to articles, by key, and the first tool is never left out.
    """

    section: int | None = None
    trades: frozenset[str]
    kin: frozenset[str]
    concepts: tuple[str, ...]
    section_aspects: tuple[str, ...] = ()
    pasts: tuple[str, ...]
    covers: tuple[str, ...]
    aspects: tuple[tuple[str, ...], ...]
    vehicles: dict[str, str]
    tools: dict[str, str]
    grants: tuple[GrantedItem, ...] = ()
    lives: tuple[Life, ...]

    @property
    def lines(self) -> set[str]:
        return {*self.concepts, *self.pasts, *self.covers, *chain(*self.aspects)}


class VillainArchetype(Outline):
    concept: str
    appearance: str
    background: str
    names: tuple[str, ...]
    aspects: tuple[str, ...]


class VillainExamples(Frozen):
    themes: tuple[Theme, ...]
    archetypes: dict[str, VillainArchetype]


class NameStock(Frozen):
    """Given and family names that sound right together."""

    language: str
    called: frozenset[str]
    towns: tuple[str, ...]
    women: tuple[str, ...]
    men: tuple[str, ...]
    family: tuple[str, ...]

    def given(self, sex: Sex) -> tuple[str, ...]:
        return self.women if sex == "woman" else self.men


@cache
def aspect_examples() -> AspectExamples:
    return AspectExamples(**read_fixtures("inspiration/aspects.toml"))


@cache
def archetypes() -> tuple[Archetype, ...]:
    tables = read_fixtures("inspiration/archetypes/*.toml")
    return tuple(Archetype(**table) for table in tables.values())


@cache
def villain_examples() -> VillainExamples:
    return VillainExamples(**read_fixtures("inspiration/villains.toml"))


@cache
def name_stocks() -> dict[str, NameStock]:
    tables = read_fixtures("inspiration/names.toml")
    return {origin: NameStock(**table) for origin, table in tables.items()}


@cache
def usual_grants() -> tuple[GrantedItem, ...]:
    tables = read_fixtures("inspiration/grants.toml")["grants"]
    return tuple(GrantedItem(**table) for table in tables)


def stock_concepts(section: int | None) -> list[str]:
    """All that ERIC gives to the agents of one section."""
    suited = (each for each in archetypes() if each.section in (section, None))
    return [concept for each in suited for concept in each.concepts]


def theme_of(free_slot: str, *, villain: bool = False) -> Theme:
    """The free slots take the themes in turn, which makes for a varied agent."""
    themes = villain_examples().themes if villain else aspect_examples().themes
    return themes[(free_number(free_slot) - 1) % len(themes)]


def section_aspects(section: int | None) -> tuple[str, ...]:
    """A section's own or, with none, those that suit any."""
    examples = aspect_examples()
    if section is None or section not in examples.section:
        return examples.any_section
    of_archetypes = (each.section_aspects for each in archetypes() if each.section == section)
    return tuple(dict.fromkeys(chain(examples.section[section], *of_archetypes)))


def examples_for(slot: str, section: int | None) -> tuple[str, ...]:
    examples = aspect_examples()
    match slot:
        case "section":
            return tuple(dict.fromkeys((*section_aspects(section), *examples.any_section)))
        case "past":
            return examples.past
        case "cover":
            return examples.cover
    return theme_of(slot).examples
