"""What the Quartermaster stocks, and what the workshop can do to it."""

from collections.abc import Iterator

from swing.reference.entries import Entry, Point
from swing.rules.catalogue.articles import Kind, Trait
from swing.rules.catalogue.equipment import (
    HOUSE_SHELF,
    SHELF_NAMES,
    Advance,
    Stocked,
    book_advances,
    book_articles,
    book_defences,
)
from swing.rules.catalogue.skills_and_stunts import book_stunts
from swing.rules.house.house_rules import HouseRules
from swing.rules.kit.facts import TRAIT_WORDS, as_stocked, facts_of
from swing.rules.mechanics.ladder import rung

_FOR_KIND = {
    Kind.WEAPON: "Weapons",
    Kind.DEVICE: "Devices",
    Kind.ARMOUR: "Armour",
    Kind.VEHICLE: "Vehicles",
    Kind.COMPANION: "Companions",
    Kind.HEADQUARTERS: "Headquarters",
}
_TOPIC_OF_TRAIT = {Trait.AUTOFIRE: "conflict/autofire", Trait.ALL_TERRAIN: "conflict/roads"}
_TOPIC_OF_KIND = {
    Kind.WEAPON: "conflict/hits",
    Kind.ARMOUR: "conflict/hits",
    Kind.VEHICLE: "conflict/chases",
}


def articles(rules: HouseRules) -> Iterator[Entry]:
    for article in rules.articles.values():
        is_house = article.shelf == HOUSE_SHELF
        yield Entry(
            "kit",
            article.key,
            article.name,
            article.summary,
            parts=(SHELF_NAMES[article.shelf],),
            other_spellings=article.other_spellings,
            tags=("House kit",) if is_house else ("Standard issue",) if article.issue else (),
            facts=tuple(_facts_of_article(article, rules)),
            see=tuple(_related_to_article(article, rules)),
            is_house=is_house,
        )


def _facts_of_article(article: Stocked, rules: HouseRules) -> Iterator[Point]:
    yield from (Point(fact.label, fact.value) for fact in facts_of(as_stocked(article), rules))
    if article.traits:
        yield Point("Special", ", ".join(TRAIT_WORDS[trait] for trait in article.traits))
    if article.aspects:
        yield Point("Aspects", ", ".join(article.aspects))
    if article.cost is not None:
        yield Point("Cost", rung(article.cost))


def _related_to_article(article: Stocked, rules: HouseRules) -> Iterator[str]:
    if article.issue:
        yield "service/standard-issue"
    if article.kind in _TOPIC_OF_KIND:
        yield _TOPIC_OF_KIND[article.kind]
    yield from (_TOPIC_OF_TRAIT[trait] for trait in article.traits if trait in _TOPIC_OF_TRAIT)
    if article.skill in rules.skills:
        yield f"skills/{article.skill}"
    for advance in book_advances().values():
        if article.kind in advance.kinds and article.key in (advance.articles or [article.key]):
            yield f"advances/{advance.key}"


def advances(rules: HouseRules) -> Iterator[Entry]:
    kinds = list(_FOR_KIND)
    for advance in sorted(
        book_advances().values(), key=lambda n: (kinds.index(n.kinds[0]), n.name)
    ):
        yield Entry(
            "advances",
            advance.key,
            advance.name,
            advance.summary,
            parts=tuple(_FOR_KIND[kind] for kind in advance.kinds),
            facts=tuple(_facts_of_advance(advance)),
            points=(Point("Taken again", advance.again),) if advance.again else (),
            see=tuple(_related_to_advance(advance)),
        )
    for defence in book_defences().values():
        yield Entry(
            "advances",
            defence.key,
            defence.name,
            defence.summary,
            parts=("Defensive weapons",),
            tags=("Defensive weapon",),
            facts=(Point("To avoid", rung(defence.hazard)),) if defence.hazard else (),
            see=("advances/defensive-weapons", "conflict/chases"),
        )


def _facts_of_advance(advance: Advance) -> Iterator[Point]:
    only = [book_articles()[key].name for key in advance.articles]
    yield Point("For", ", ".join(only or [_FOR_KIND[kind] for kind in advance.kinds]))
    yield Point("Takes", {0: "Any number", 1: "One"}.get(advance.limit, f"Up to {advance.limit}"))
    if advance.needs:
        yield Point("Needs", book_advances()[advance.needs].name)
    if advance.stunt:
        yield Point("Stunt", book_stunts()[advance.stunt].name)
    if advance.counts_as > 1:
        yield Point("Counts as", f"{advance.counts_as} advances")
    if advance.aspects:
        yield Point("Aspects", ", ".join(advance.aspects))


def _related_to_advance(advance: Advance) -> Iterator[str]:
    for other in book_advances().values():
        if other.key == advance.needs or other.needs == advance.key:
            yield f"advances/{other.key}"
    if advance.fitting and advance.fitting.among == "defences":
        yield from (f"advances/{key}" for key in book_defences())
    yield from (f"kit/{key}" for key in advance.articles)
    if advance.stunt:
        yield f"stunts/{advance.stunt}"
