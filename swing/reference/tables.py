"""The topics' tables, each worded from the figures that the rules themselves use."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from swing.reference.entries import Table
from swing.rules.agents import figures
from swing.rules.basics.text import counted
from swing.rules.careers import advancement
from swing.rules.catalogue.equipment import book_articles
from swing.rules.condition.healing import days_to_heal
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics import ladder, odds
from swing.rules.mechanics.harm import Severity
from swing.rules.mechanics.ladder import rung, signed
from swing.rules.mechanics.tables import book_tables, group_bonus
from swing.rules.organisations.catalogue import catalogue
from swing.rules.organisations.figures import POINTS_A_SCALE

Row = tuple[object, ...]

_LEADS = range(4, -6, -1)
_LARGER_THAN_ANY_BAND = 100


def tables_under(rules: HouseRules) -> dict[str, Table]:
    for_play = _for_dice() | _for_conflict(rules) | _for_hazards()
    return for_play | _for_service(rules) | _for_organisations()


def _table(head: tuple[str, ...], rows: Iterable[Row]) -> Table:
    return Table(head, tuple(tuple(map(str, row)) for row in rows))


def _for_dice() -> dict[str, Table]:
    degrees = book_tables().degrees
    return {
        "ladder": _table(
            ("Level", "Word"), ((signed(n), word) for n, word in ladder.LADDER.items())
        ),
        "odds": _table(("Your lead", "Against a difficulty", "Against a roll"), map(_odds, _LEADS)),
        "shifts": _table(
            ("Shifts", "Result", "Meaning"),
            ((signed(each.shifts), each.name, each.summary) for each in degrees),
        ),
    }


def _odds(lead: int) -> Row:
    chances = (odds.chance_of_success(lead, 0), odds.chance_of_winning(lead, 0))
    return (signed(lead), *map(odds.percent, chances))


def _for_conflict(rules: HouseRules) -> dict[str, Table]:
    book = book_tables()
    return {
        "initiative": _table(
            ("Conflict", "Skill"),
            ((arena.capitalize(), rules.skill_name(key)) for arena, key in book.initiative.items()),
        ),
        "stress": _table(("Skill", "Circles"), _stress_bands()),
        "consequences": _table(
            ("Size", "Absorbs", "Heals in"),
            ((n.capitalize(), n.absorbs, counted(days_to_heal(n), "day")) for n in Severity),
        ),
        "volleys": _table(
            ("Fire", "To hit", "Stress", "At"),
            ((n.name, signed(n.to_hit), signed(n.stress), n.summary) for n in book.volleys),
        ),
        "groups": _table(("Number", "Bonus"), _group_bands()),
        "roads": _table(("Modifier", "Going"), ((signed(n.modifier), n.name) for n in book.roads)),
    }


def _stress_bands() -> Iterator[Row]:
    for extra, levels in groupby(range(ladder.TOP + 1), figures.half_rounded_up):
        yield " or ".join(map(signed, levels)), figures.BASE_STRESS + extra


def _group_bands() -> Iterator[Row]:
    for bonus, band in groupby(range(2, _LARGER_THAN_ANY_BAND + 1), group_bonus):
        fewest, *_, most = band
        is_last = most == _LARGER_THAN_ANY_BAND
        yield f"{fewest} or more" if is_last else f"{fewest} to {most}", signed(bonus)


def _for_hazards() -> dict[str, Table]:
    book = book_tables()
    further = book.further_load
    loads: list[Row] = [(rung(each.might), each.pounds, each.kilos) for each in book.loads]
    return {
        "time": _table((), ((step,) for step in book.time)),
        "lifting": _table(
            ("Might", "Pounds", "Kilos"),
            [("Each level more", signed(further.pounds), signed(further.kilos)), *loads],
        ),
        "breaking": _table(
            ("Difficulty", "Breaks"), ((rung(each.level), each.summary) for each in book.materials)
        ),
        "fire": _table(("Intensity", "Blaze"), ((n.level, n.summary) for n in book.fires)),
        "electricity": _table(("Intensity", "Source"), ((n.level, n.summary) for n in book.shocks)),
        "falling": _table(
            ("Height", "Stress", "Consequence"),
            (
                (f"{n.feet} ft", n.stress, (n.consequence or "none").capitalize())
                for n in book.falls
            ),
        ),
    }


def _for_service(rules: HouseRules) -> dict[str, Table]:
    return {
        "sections": _table(
            ("No.", "Section", "Its work"),
            ((each.number, each.name, each.summary) for each in rules.sections.values()),
        ),
        "prices": _table(("Points", "Buys"), _prices(rules)),
        "standard_issue": _table(("Item", "What you get"), _standard_issue()),
        "backup": _table(
            ("Team", "Who comes"),
            (
                (n.name, f"{n.number} at {rung(n.quality)}, {n.summary}")
                for n in book_tables().backup
            ),
        ),
    }


def _prices(rules: HouseRules) -> list[Row]:
    top = rules.highest_skill
    return [
        ("New level", f"One level in a skill: {signed(top)} costs {advancement.skill_price(top)}"),
        (advancement.ASPECT_CHANGE_PRICE, "A rewritten aspect"),
        (advancement.NEW_ASPECT_PRICE, "A new aspect"),
        (advancement.REFRESH_PRICE, "A point of refresh"),
        (advancement.STUNT_PRICE, "A stunt, which lowers refresh"),
    ]


def _standard_issue() -> Iterator[Row]:
    articles = book_articles().values()
    for choice in ("handgun", "vehicle"):
        yield f"A {choice}", " or ".join(each.name for each in articles if each.issue == choice)
    yield from ((each.name, each.summary) for each in articles if each.issue == "always")


def _for_organisations() -> dict[str, Table]:
    book = catalogue()
    scales, scopes = enumerate(book.scales, start=1), enumerate(book.scopes, start=1)
    return {
        "scale": _table(
            ("Scale", "People", "Aspects", "Points"),
            ((f"{n} · {each.name}", each.summary, n, n * POINTS_A_SCALE) for n, each in scales),
        ),
        "scope": _table(("Scope", "Reach"), ((f"{n} · {at.name}", at.summary) for n, at in scopes)),
        "holdings": _table(("Size", "Such as"), enumerate(book.sizes)),
    }
