"""Hazards and organisations, from the catalogues that Control builds them with."""

from collections.abc import Iterator

from swing.reference.chapters.topics import topics
from swing.reference.entries import Entry, Point, Table
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics.ladder import rung
from swing.rules.opposition.hazards import Hazard, hazard_kinds
from swing.rules.organisations.catalogue import catalogue


def hazards(rules: HouseRules) -> Iterator[Entry]:
    yield from topics("hazards", rules)
    for key, kind in hazard_kinds().items():
        ratings = (Point(name.capitalize(), f"{what}.") for name, what in kind.ratings.items())
        rule = [Point("", kind.rule)] if kind.rule else []
        effects = tuple((effect.name, effect.rule) for effect in kind.effects.values())
        yield Entry(
            "hazards",
            key,
            kind.name,
            f"Control rates its {' and '.join(kind.ratings)}, and chooses what it does.",
            table=Table(("Effect", "Rule"), effects),
            points=(*ratings, *rule, *map(_example, kind.examples)),
        )


def _example(hazard: Hazard) -> Point:
    ratings = ", ".join(f"{name} {rung(level)}" for name, level in hazard.ratings.items())
    return Point(f"{hazard.name}, for example", f"{ratings}. {hazard.detail}".strip())


def organisations(rules: HouseRules) -> Iterator[Entry]:
    yield from topics("organisations", rules, parts=("Size and reach",))
    for key, skill in catalogue().skills.items():
        labels = Point("Can be taken several times, as in", f"{'; '.join(skill.labels)}.")
        yield Entry(
            "organisations",
            key,
            skill.name,
            skill.summary,
            parts=("Skills",),
            tags=("Organisation skill",),
            points=(labels,) if skill.labels else (),
            see=("rulings/organisations", "rulings/war"),
        )
    for key, quality in catalogue().qualities.items():
        yield Entry(
            "organisations",
            f"{key}-holding",
            quality.name,
            quality.summary,
            parts=("Holdings",),
            tags=("Quality of a holding",),
            see=("organisations/holding-sizes",),
        )
