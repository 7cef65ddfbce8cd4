"""Examples for a player who is stuck, which are also the stock that ERIC draws on."""

from functools import cache

from swing.rules.aspects import free_number
from swing.rules.fixtures import read_fixtures
from swing.rules.frozen import Frozen


class Theme(Frozen):
    """One kind of free aspect, such as a relationship or a weakness."""

    name: str
    question: str
    examples: tuple[str, ...]


class AspectExamples(Frozen):
    section: dict[int, tuple[str, ...]]
    past: tuple[str, ...]
    cover: tuple[str, ...]
    themes: tuple[Theme, ...]


class Archetype(Frozen):
    """A kind of agent whose parts belong together. The skills run from best to least."""

    section: int
    concept: str
    skills: tuple[str, ...]
    stunts: tuple[str, ...]
    past: str
    cover: str
    appearance: str
    background: str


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
def name_stocks() -> tuple[NameStock, ...]:
    return tuple(NameStock(**table) for table in read_fixtures("inspiration/names.toml").values())


def theme_of(free_slot: str) -> Theme:
    """The free slots take the themes in turn, which makes for a varied agent."""
    themes = aspect_examples().themes
    return themes[(free_number(free_slot) - 1) % len(themes)]


def examples_for(slot: str, section: int | None) -> tuple[str, ...]:
    examples = aspect_examples()
    match slot:
        case "section":
            return examples.section.get(section or 0, ())
        case "past":
            return examples.past
        case "cover":
            return examples.cover
    return theme_of(slot).examples
