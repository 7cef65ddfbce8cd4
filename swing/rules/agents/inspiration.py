"""Examples for a player who is stuck, which are also the stock that ERIC draws on."""

from functools import cache

from swing.rules.agents.aspects import free_number
from swing.rules.basics.fixtures import read_fixtures
from swing.rules.basics.frozen import Frozen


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

    concept: str
    skills: tuple[str, ...]
    stunts: tuple[str, ...]
    # What to choose for a stunt, by its key, where the catalogue's examples would not suit.
    choices: dict[str, str] = {}
    appearance: str
    background: str


class Archetype(Outline):
    """One with no section can serve in any."""

    section: int | None = None
    past: str
    cover: str


class VillainArchetype(Outline):
    names: tuple[str, ...]
    aspects: tuple[str, ...]


class VillainExamples(Frozen):
    themes: tuple[Theme, ...]
    archetypes: dict[str, VillainArchetype]


class NameStock(Frozen):
    """Given and family names that sound right together."""

    given: tuple[str, ...]
    family: tuple[str, ...]
    language: str


@cache
def aspect_examples() -> AspectExamples:
    return AspectExamples(**read_fixtures("inspiration/aspects.toml"))


@cache
def archetypes() -> tuple[Archetype, ...]:
    tables = read_fixtures("inspiration/archetypes*.toml")
    return tuple(Archetype(**table) for table in tables.values())


@cache
def villain_examples() -> VillainExamples:
    return VillainExamples(**read_fixtures("inspiration/villains.toml"))


@cache
def name_stocks() -> tuple[NameStock, ...]:
    return tuple(NameStock(**table) for table in read_fixtures("inspiration/names.toml").values())


def theme_of(free_slot: str, *, villain: bool = False) -> Theme:
    """The free slots take the themes in turn, which makes for a varied agent."""
    themes = villain_examples().themes if villain else aspect_examples().themes
    return themes[(free_number(free_slot) - 1) % len(themes)]


def section_aspects(section: int | None) -> tuple[str, ...]:
    """A section's own or, with none, those that suit any."""
    examples = aspect_examples()
    return examples.section.get(section or 0, examples.any_section)


def examples_for(slot: str, section: int | None) -> tuple[str, ...]:
    examples = aspect_examples()
    match slot:
        case "section":
            return (*examples.section.get(section or 0, ()), *examples.any_section)
        case "past":
            return examples.past
        case "cover":
            return examples.cover
    return theme_of(slot).examples
