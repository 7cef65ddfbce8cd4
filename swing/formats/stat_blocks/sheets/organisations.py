"""An organisation's block, read by way of the organisation file."""

import re
from collections.abc import Sequence
from typing import Any

from swing.formats.organisation_shape import FORMAT, VERSION, OrganisationFile
from swing.formats.organisations import organisation_in
from swing.formats.reading import Unreadable, in_shape
from swing.formats.stat_blocks.labels import rank_in
from swing.formats.stat_blocks.layout import DASHES, has_words, listed
from swing.formats.stat_blocks.lines import Block, Role
from swing.formats.stat_blocks.names import HOLDING, lexicon_for
from swing.formats.stat_blocks.sheets import identity
from swing.formats.stat_blocks.sheets.figures import misprints, other_figures
from swing.formats.stat_blocks.sheets.result import ReadBlock, reviewed, worth_showing
from swing.formats.stat_blocks.sheets.skills import read_skills
from swing.formats.stat_blocks.skills import PrintedSkill
from swing.rules.basics.text import LONGEST_LINE, fold
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics.harm import Track
from swing.rules.organisations import figures
from swing.rules.organisations.catalogue import CatalogueEntry, catalogue

_ROLES = (
    *identity.ROLES,
    Role.SCALE,
    Role.SCOPE,
    Role.ARENAS,
    Role.SKILLS,
    Role.HOLDINGS,
    Role.FIGURES,
)
_QUALITY = "|".join(quality.name for quality in catalogue().qualities.values())
_TRAIT = rf"(?:size:? ?\+?\d\b|(?:{_QUALITY})\b)"
_TRAITS = re.compile(
    rf"(?:\(|[-:,{DASHES}] ?|(?=size:? ?\+?\d))({_TRAIT}(?:[ ,;]{{1,2}}(?:and )?{_TRAIT})*)\)?",
    re.IGNORECASE,
)


def read_organisation_block(block: Block, rules: HouseRules) -> ReadBlock:
    who = identity.read_identity(block)
    skills = read_skills(block, lexicon_for(rules).organisation_skills)
    rated = [skill for skill in skills.found if skill.name != HOLDING]
    holdings, not_holdings = _holdings(", ".join(block.values(Role.HOLDINGS)))
    scale, of_scale = _rank(block, Role.SCALE, catalogue().scales)
    scope, of_scope = _rank(block, Role.SCOPE, catalogue().scopes)
    file = {
        "format": FORMAT,
        "version": VERSION,
        "name": who.name,
        "concept": who.concept,
        "scale": scale,
        "scope": scope,
        "arenas": listed(", ".join(block.values(Role.ARENAS))),
        "aspects": who.aspects,
        "skills": [
            {"name": catalogue().skill_name(n.name), "label": n.branch, "level": n.level}
            for n in rated
            if n.level is not None
        ],
        "holdings": [*(_holding(n) for n in skills.found if n.name == HOLDING), *holdings],
        "notes": who.notes(who.story, of_scale, of_scope),
    }
    read = organisation_in(in_shape(file, OrganisationFile))

    totals = {track.value: figures.stress_track(read.organisation, track) for track in Track}
    notes = (*skills.notes, *misprints(block, totals))
    not_understood = worth_showing(
        *block.other_than(*_ROLES),
        *(catalogue().skill_name(skill.name) for skill in rated if skill.level is None),
        *skills.not_understood,
        not_holdings,
        *other_figures(block, *Track),
    )
    return ReadBlock(read.organisation, reviewed(read.review, notes, block, who), not_understood)


def _rank(block: Block, role: Role, ranks: Sequence[CatalogueEntry]) -> tuple[int, str]:
    """And its line for the notes, if that says more, as "Scope: 3 (The Fens)" does."""
    text, names = " ".join(block.values(role)), [rank.name for rank in ranks]
    if (rank := rank_in(text, ranks)) is None:
        raise Unreadable(
            f"An organisation needs “{role}:” and a number or one of {', '.join(names)}."
        )
    says_more = any(has_words(word) and fold(word) not in map(fold, names) for word in text.split())
    return rank, f"{role}: {text}" if says_more else ""


def _holding(skill: PrintedSkill) -> dict[str, Any]:
    """One that is listed among the skills. Its rung is its cost, so that can give its size."""
    quality = re.compile(rf"\b(?:{_QUALITY})\b", re.IGNORECASE)
    qualities = quality.findall(skill.branch)
    name = ", ".join(listed(quality.sub("", skill.branch))) or "Holding"
    words = (re.sub(" or ", "|", size) for size in catalogue().sizes)
    sizes = [size for size, each in enumerate(words) if re.search(rf"(?i)\b(?:{each})\b", name)]
    sizes = [int(digit) for digit in re.findall(r"(?i)size:? ?(\d)", name)] or sizes
    size = sizes[0] if sizes else max((skill.level or 0) - len(qualities), 0)
    return {"name": name, "size": size, "qualities": qualities}


def _holdings(text: str) -> tuple[list[dict[str, Any]], str]:
    """Each is a name and then its traits: "The old fort (Size 2, Hidden)"."""
    holdings, start = [], 0
    for traits in _TRAITS.finditer(text):
        name = text[start : traits.start()].strip(f" ,;.:-({DASHES}")
        if has_words(name) and len(name) <= LONGEST_LINE:
            size = re.search(r"\d", traits[1])
            qualities = re.findall(_QUALITY, traits[1], re.IGNORECASE)
            holdings.append({"name": name, "size": size and size[0], "qualities": qualities})
            start = traits.end()
    return holdings, ", ".join(listed(text[start:]))
