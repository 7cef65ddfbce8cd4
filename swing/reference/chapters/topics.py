"""The rules of play, written in `fixtures/reference/topics/` around the rules' own figures."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache

from swing.reference.blanks import blanks
from swing.reference.entries import Entry, Point, Table
from swing.reference.tables import tables_under
from swing.rules.basics.fixtures import read_fixtures
from swing.rules.basics.frozen import Frozen
from swing.rules.house.house_rules import HouseRules

# What comes before a colon leads the point, unless it is longer than this.
_LONGEST_LEAD = 24


class Topic(Frozen):
    name: str
    summary: str
    other_spellings: tuple[str, ...] = ()
    table: str | None = None
    steps: tuple[str, ...] = ()
    points: tuple[str, ...] = ()
    see: tuple[str, ...] = ()


@cache
def written_topics(chapter: str) -> Mapping[str, Topic]:
    tables = read_fixtures(f"reference/topics/{chapter}.toml")
    return {key: Topic(**table) for key, table in tables.items()}


def topics(chapter: str, rules: HouseRules, parts: tuple[str, ...] = ()) -> Iterator[Entry]:
    filled, tables = blanks(rules), tables_under(rules)
    for key, topic in written_topics(chapter).items():
        yield replace(entry_for(chapter, key, topic, filled, tables), parts=parts)


def entry_for(
    chapter: str, key: str, topic: Topic, filled: Mapping[str, object], tables: Mapping[str, Table]
) -> Entry:
    return Entry(
        chapter,
        key,
        topic.name,
        topic.summary.format_map(filled),
        other_spellings=topic.other_spellings,
        table=tables[topic.table] if topic.table else None,
        steps=tuple(step.format_map(filled) for step in topic.steps),
        points=tuple(_point(point.format_map(filled)) for point in topic.points),
        see=topic.see,
    )


def topics_that_mention(path: str) -> tuple[str, ...]:
    """A topic that points to a skill or a stunt is pointed back to."""
    return tuple(
        f"{chapter}/{key}"
        for chapter in ("dice", "conflict", "hazards", "service")
        for key, topic in written_topics(chapter).items()
        if path in topic.see
    )


def _point(text: str) -> Point:
    lead, colon, rest = text.partition(": ")
    return Point(lead, rest) if colon and len(lead) <= _LONGEST_LEAD else Point("", text)
