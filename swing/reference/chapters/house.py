"""Where one table's rules differ from the book's. By the book, this chapter is empty."""

from collections.abc import Iterator

from swing.reference.entries import Entry, Point, Table
from swing.rules.house.house_rule_labels import CHOICES, FIGURES
from swing.rules.house.house_rules import BY_THE_BOOK, HouseRules


def house_rules(rules: HouseRules) -> Iterator[Entry]:
    if changed := changed_settings(rules):
        rows = tuple((name, value, _settings(BY_THE_BOOK)[name]) for name, value in changed)
        yield Entry(
            "house",
            "settings",
            "Changed settings",
            "The rest of this reference already follows these.",
            other_spellings=("House rules",),
            table=Table(("Setting", "Here", "By the book"), rows),
            is_house=True,
        )
    banned = (key for key in rules.banned_stunts if key in rules.stunts)
    lists = {
        "skills": ("Extra skills", [f"skills/{each.key}" for each in rules.extra_skills]),
        "stunts": ("Extra stunts", [f"stunts/{each.key}" for each in rules.extra_stunts]),
        "kit": ("Extra kit", [f"kit/{each.key}" for each in rules.extra_kit]),
        "bans": ("Banned stunts", [f"stunts/{key}" for key in banned]),
    }
    for key, (name, paths) in lists.items():
        if paths:
            yield Entry(
                "house",
                key,
                name,
                f"Control has {'ruled out' if key == 'bans' else 'added'} {len(paths)}.",
                other_spellings=("House rules",),
                see=tuple(paths),
                is_house=True,
            )


def changed_settings(rules: HouseRules) -> list[Point]:
    usual = _settings(BY_THE_BOOK)
    return [Point(name, value) for name, value in _settings(rules).items() if value != usual[name]]


def _settings(rules: HouseRules) -> dict[str, str]:
    figures = {label: str(getattr(rules, name)) for name, label in FIGURES.items()}
    return figures | {
        label: words[str(getattr(rules, name))] for name, (label, words) in CHOICES.items()
    }
