"""An agent's kit, from lines that each hold a list or one thing and its description."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from swing.formats.stat_blocks.layout import DASHES, listed
from swing.formats.stat_blocks.lines import Block, Role
from swing.formats.stat_blocks.names import lexicon_for
from swing.rules.agents.items import MOST_ITEMS
from swing.rules.basics.text import LONGEST_LINE, capitalised
from swing.rules.catalogue.articles import HIGHEST_FIGURE, Figure, Kind
from swing.rules.house.house_rules import HouseRules

_FIGURES = {
    (Kind.WEAPON, Figure.DAMAGE): re.compile(r"\+?(\d\d?) (?:physical )?(?:stress|damage)", re.I),
    (Kind.ARMOUR, Figure.ARMOUR): re.compile(r"\+?(\d\d?) armou?r", re.IGNORECASE),
}
_DESCRIBED = re.compile(rf"([^,;(]{{1,100}}?)(?: ?\(([^()]*)\))?(?: [-{DASHES}] |: )(.+\.)")
_NAME_AND_ASIDE = re.compile(rf"(.+?)(?: ?\((.*)\)| [-{DASHES}] (.*))?")
_PERSONAL_GADGET = "personal-gadget"
_MOST_WORDS = 8


def read_kit(
    block: Block, rules: HouseRules, stunts: Sequence[str | None]
) -> tuple[list[dict[str, Any]], list[str]]:
    """The items as an agent's file has them, and the pieces that are not items."""
    items: list[dict[str, Any]] = []
    not_understood = []
    unclaimed = stunts.count(_PERSONAL_GADGET)
    for line in block.values(Role.KIT):
        for piece, name, aside in _things(line):
            if (
                len(name) <= LONGEST_LINE
                and len(name.split()) <= _MOST_WORDS
                and len(items) < MOST_ITEMS
            ):
                items.append(item := _item(name, aside, rules))
                if unclaimed and "design" in item and _DESCRIBED.fullmatch(line):
                    unclaimed -= 1
                    _claim_as_a_gadget(item)
            else:
                not_understood.append(piece)
    return items, not_understood


def _claim_as_a_gadget(item: dict[str, Any]) -> None:
    """A thing that is named and described as a stunt would be is what that stunt pays for."""
    item["stunts"] = [_PERSONAL_GADGET]
    if item["design"]["kind"] is Kind.SUNDRY:
        item["design"]["kind"] = Kind.DEVICE


def _things(line: str) -> Iterator[tuple[str, str, str]]:
    """Each as printed, and then its name and whatever is said of it."""
    if described := _DESCRIBED.fullmatch(line):
        yield line, described[1], ", ".join(filter(None, described.groups()[1:]))
        return
    for piece in listed(re.sub(r"(?<=\))\s(?=[A-Z])", ", ", line)):
        parts = _NAME_AND_ASIDE.fullmatch(piece) if len(piece) <= 5 * LONGEST_LINE else None
        yield (piece, parts[1], parts[2] or parts[3] or "") if parts else (piece, piece, "")


def _item(name: str, aside: str, rules: HouseRules) -> dict[str, Any]:
    articles = lexicon_for(rules).articles
    if not aside and _FIGURES[Kind.ARMOUR, Figure.ARMOUR].fullmatch(name):
        name, aside = "Armour", name
    kinds, figures, said = [], {}, []
    for part in aside.split(", "):
        found = [
            (key, int(n[1])) for key, pattern in _FIGURES.items() if (n := pattern.fullmatch(part))
        ]
        if found and found[0][1] <= HIGHEST_FIGURE:
            [((kind, figure), value)] = found
            kinds.append(kind)
            figures[figure] = value
        else:
            said.append(part)
    if key := articles.key_for(name):
        is_as_stocked = figures.items() <= rules.articles[key].figures.items()
        return {"item": key, "description": ", ".join(said) if is_as_stocked else aside}
    name = capitalised(name)
    if key := articles.key_for(aside):
        return {"item": key, "name": name}
    design = {"name": name, "kind": next(iter(kinds), Kind.SUNDRY), "figures": figures}
    return {"design": design, "description": ", ".join(said)}
