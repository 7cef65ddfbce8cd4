"""An organisation's block, read by way of the organisation file."""

import json
import re
from collections.abc import Sequence
from typing import Any

from swing.formats.organisation_shape import FORMAT, VERSION
from swing.formats.organisations import read_organisation
from swing.formats.reading import Unreadable
from swing.formats.stat_blocks.blocks import StatBlock
from swing.formats.stat_blocks.identity import read_identity
from swing.formats.stat_blocks.labels import RUNG
from swing.formats.stat_blocks.layout import BULLETS, DASHES, has_words, listed, one_line
from swing.formats.stat_blocks.names import lexicon_for
from swing.formats.stat_blocks.result import (
    ReadBlock,
    misprints,
    notes_keeping,
    reviewed,
    worth_showing,
)
from swing.formats.stat_blocks.skills import misprinted_rungs, read_skills
from swing.rules.basics.text import LONGEST_LINE, fold
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics.harm import Track
from swing.rules.organisations import figures
from swing.rules.organisations.catalogue import CatalogueEntry, catalogue

_LABELS = ("name", "concept", "scale", "scope", "arenas", "aspects", RUNG, "skills", "holdings")
_QUALITY = "|".join(quality.name for quality in catalogue().qualities.values())
_TRAIT = rf"(?:size:? ?\+?\d\b|(?:{_QUALITY})\b)"
_TRAITS = re.compile(
    rf"(?:\(|[-:,{DASHES}] ?|(?=size:? ?\+?\d))({_TRAIT}(?:[ ,;]{{1,2}}(?:and )?{_TRAIT})*)\)?",
    re.IGNORECASE,
)


def read_organisation_block(block: StatBlock, rules: HouseRules, split: Sequence[str]) -> ReadBlock:
    scale = _rank(block, "scale", catalogue().scales)
    who = read_identity(block, scale, split)
    skills = read_skills(block, lexicon_for(rules).organisation_skills)
    holdings, not_holdings = _holdings(one_line(block.text("holdings")))
    file = {
        "format": FORMAT,
        "version": VERSION,
        "name": who.name,
        "concept": who.lines.get("concept"),
        "scale": scale,
        "scope": _rank(block, "scope", catalogue().scopes),
        "arenas": listed(block.text("arenas")),
        "aspects": who.free,
        "skills": [
            {"name": catalogue().skill_name(n.name), "label": n.branch, "level": n.level}
            for n in skills.found
            if n.level is not None
        ],
        "holdings": holdings,
        "notes": notes_keeping(who.unsplit),
    }
    read = read_organisation(json.dumps(file).encode())

    totals = {track.value: figures.stress_track(read.organisation, track) for track in Track}
    notes = (*misprinted_rungs(block), *misprints(block, totals))
    not_understood = worth_showing(
        *who.not_understood,
        who.description,
        *(catalogue().skill_name(skill.name) for skill in skills.found if skill.level is None),
        *skills.not_understood,
        skills.rest,
        not_holdings,
        *block.unread(*_LABELS, *Track),
    )
    review = reviewed(read.review, notes, who)
    return ReadBlock(read.organisation, review, not_understood, who.unsplit, block)


def _rank(block: StatBlock, label: str, ranks: Sequence[CatalogueEntry]) -> int:
    """Printed as "Large", "4" or "Large (4)"."""
    text = block.text(label)[:LONGEST_LINE]
    names = [fold(rank.name) for rank in ranks]
    for word in map(fold, text.split()):
        if word in names:
            return names.index(word) + 1
        if len(word) == 1 and word.isdecimal():
            return int(word)
    known = ", ".join(rank.name for rank in ranks)
    raise Unreadable(
        f"An organisation needs “{label.capitalize()}:” and a number or one of {known}."
    )


def _holdings(text: str) -> tuple[list[dict[str, Any]], str]:
    """Each is a name and then its traits: "The old fort (Size 2, Hidden)"."""
    holdings, start = [], 0
    for traits in _TRAITS.finditer(text):
        name = text[start : traits.start()].strip(f" ,;.:-({DASHES}{BULLETS}")
        if has_words(name) and len(name) <= LONGEST_LINE:
            size = re.search(r"\d", traits[1])
            qualities = re.findall(_QUALITY, traits[1], re.IGNORECASE)
            holdings.append({"name": name, "size": size and size[0], "qualities": qualities})
            start = traits.end()
    return holdings, ", ".join(listed(text[start:]))
