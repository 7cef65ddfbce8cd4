"""A henchman's block, or a squad of goons'."""

from collections.abc import Iterator, Sequence
from typing import cast

from swing.formats.reading import Unreadable
from swing.formats.stat_blocks.blocks import StatBlock
from swing.formats.stat_blocks.identity import read_identity
from swing.formats.stat_blocks.layout import one_line
from swing.formats.stat_blocks.names import lexicon_for
from swing.formats.stat_blocks.result import (
    ReadBlock,
    misprints,
    notes_keeping,
    reviewed,
    worth_showing,
)
from swing.formats.stat_blocks.skills import read_skills
from swing.formats.stat_blocks.stunts import PrintedStunt, read_stunts
from swing.rules.agents.skills import no_such_skill
from swing.rules.basics.problems import Problem, Refusal, Review
from swing.rules.basics.text import LONGEST_LINE
from swing.rules.basics.totals import Part, Total
from swing.rules.house.house_rules import HouseRules, no_such_stunt
from swing.rules.mechanics.tables import Arena
from swing.rules.opposition import minions
from swing.rules.opposition.aspect_lists import in_slots
from swing.rules.opposition.minions import Goons, Henchman
from swing.rules.opposition.opponent import set_dial, set_skill

_LABELS = ("name", "concept", "aspects", "quality", "skills", "stunts", "equipment", "stress")


def read_minion_block(block: StatBlock, rules: HouseRules, split: Sequence[str]) -> ReadBlock:
    lexicon = lexicon_for(rules)
    who = read_identity(block, None, split)
    skills = read_skills(block, lexicon.skills, lexicon.stunts)
    stunts = read_stunts(block.text("stunts"), block.layout, rules, kit_follows=False)

    sheet, problems = _with_figures(block), []
    for skill in skills.found:
        if skill.name in rules.skills:
            sheet = set_skill(sheet, skill.name, True, rules)
        else:
            problems.append(Problem("unknown_skill", "skills", no_such_skill(skill.name, rules)))
    for stunt in stunts.found:
        if stunt.key and len(sheet.stunts) < minions.MOST_STUNTS:
            sheet = minions.set_stunt(sheet, stunt.key, True, rules)
        elif not (stunt.key or stunt.rule):
            problems.append(Problem("unknown_stunt", "stunts", no_such_stunt(stunt.name, rules)))

    concept, equipment = who.lines.get("concept", ""), one_line(block.text("equipment"))
    if not concept and len(who.description) <= LONGEST_LINE:
        concept, who.description = who.description, ""
    # The sheet has no other room for these, and they are Control's to use.
    overflow = [
        who.description,
        *who.free[minions.MOST_ASPECTS :],
        *_beyond_the_sheet(stunts.found, sheet),
        equipment if len(equipment) > LONGEST_LINE else "",
        notes_keeping(who.unsplit),
    ]
    sheet = sheet.but(
        name=who.name,
        concept=concept,
        aspects=in_slots(who.free[: minions.MOST_ASPECTS]),
        equipment=equipment if len(equipment) <= LONGEST_LINE else "",
        notes="\n".join(filter(None, overflow)),
    )

    notes = (
        *stunts.notes,
        *(Problem("unusual", "sheet", note) for note in minions.notes_on(sheet)),
        *misprints(block, _totals(sheet)),
    )
    own_labels = (*Arena, "fate") if isinstance(sheet, Henchman) else ("number",)
    not_understood = worth_showing(
        *who.not_understood,
        *skills.not_understood,
        skills.rest,
        *stunts.not_understood,
        *block.unread(*_LABELS, *own_labels),
    )
    review = reviewed(Review(tuple(problems), ()), notes, who)
    return ReadBlock(sheet, review, not_understood, who.unsplit, block)


def _with_figures(block: StatBlock) -> Henchman | Goons:
    """A henchman's quality goes unprinted, since it is its best arena."""
    arenas = {n.value: level for n in Arena if (level := block.figure(n)) is not None}
    quality = block.figure("quality")
    sheet = Henchman() if arenas else Goons()
    dials = {"quality": max(arenas.values(), default=1) if quality is None else quality, **arenas}
    if not arenas and (number := block.figure("number")) is not None:
        dials["number"] = number
    try:
        for name, value in dials.items():
            sheet = cast(Henchman | Goons, set_dial(sheet, name, value))
    except Refusal as refusal:
        raise Unreadable(str(refusal)) from None
    return sheet


def _beyond_the_sheet(stunts: list[PrintedStunt], sheet: Henchman | Goons) -> Iterator[str]:
    """It holds only the catalogue's stunts, once each and with no choices."""
    unseen = {taken.key for taken in sheet.stunts}
    for stunt in stunts:
        if stunt.key not in unseen or stunt.choice:
            yield ": ".join(filter(None, [stunt.name, stunt.choice, stunt.rule]))
        unseen.discard(stunt.key)


def _totals(sheet: Henchman | Goons) -> dict[str, Total]:
    if isinstance(sheet, Goons):
        return {}
    return {"stress": Total.of(Part("for quality", sheet.stress)), "fate": sheet.fate}
