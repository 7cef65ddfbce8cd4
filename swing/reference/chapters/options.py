"""The optional rules that are on, each written in its own `reference.toml` around their figures."""

from collections.abc import Iterator
from dataclasses import replace

from swing.reference.chapters.topics import Topic, entry_for
from swing.reference.entries import Entry, Point, Table
from swing.rules.house.house_rules import HouseRules
from swing.rules.house.options import Option, options_on


def options(rules: HouseRules) -> Iterator[Entry]:
    for option in options_on(rules):
        yield from _entries(option, rules)


def _entries(option: Option, rules: HouseRules) -> Iterator[Entry]:
    """The topic that has the option's own key gets the credit. Its figures come last."""
    figures = {name: option.figure(rules, name) for name in option.dials}
    tables = {name: Table(rows[0], tuple(rows[1:])) for name, rows in option.tables(rules).items()}
    for key, written in option.topics().items():
        entry = entry_for("options", key, Topic(**written), figures, tables)
        credit = (Point("The idea is from", option.source),) if key == option.key else ()
        yield replace(entry, facts=credit)
    if figures:
        yield _figures(option, figures)


def _figures(option: Option, figures: dict[str, int]) -> Entry:
    rows = (
        (dial.label, str(figures[name]), "Ours" if dial.is_ours else option.source)
        for name, dial in option.dials.items()
    )
    return Entry(
        "options",
        f"{option.key}-figures",
        f"{option.name}: the figures",
        "Control can change any of these. Those marked as ours are not from the other game.",
        table=Table(("Figure", "Value", "Chosen by"), tuple(rows)),
        see=(f"options/{option.key}",),
    )
