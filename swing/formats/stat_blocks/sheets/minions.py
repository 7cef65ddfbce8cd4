"""A henchman's block, or a squad of goons'."""

from collections.abc import Iterator
from typing import cast

from swing.formats.reading import Unreadable
from swing.formats.stat_blocks.lines import Block, Role
from swing.formats.stat_blocks.names import lexicon_for
from swing.formats.stat_blocks.sheets import identity
from swing.formats.stat_blocks.sheets.figures import figures_in, misprints, other_figures
from swing.formats.stat_blocks.sheets.result import ReadBlock, reviewed, worth_showing
from swing.formats.stat_blocks.sheets.skills import read_skills
from swing.formats.stat_blocks.sheets.stunts import PrintedStunt, read_stunts
from swing.rules.agents.skills import no_such_skill
from swing.rules.basics.problems import Problem, Refusal, Review
from swing.rules.basics.text import LONGEST_LINE, clean_prose
from swing.rules.basics.totals import Part, Total
from swing.rules.house.house_rules import HouseRules, no_such_stunt
from swing.rules.mechanics.tables import Arena
from swing.rules.opposition import minions
from swing.rules.opposition.aspect_lists import in_slots
from swing.rules.opposition.minions import Goons, Henchman
from swing.rules.opposition.opponent import set_dial, set_skill

_ROLES = (*identity.ROLES, Role.SKILLS, Role.STUNT, Role.KIT, Role.FIGURES)


def read_minion_block(block: Block, rules: HouseRules) -> ReadBlock:
    who = identity.read_identity(block)
    skills = read_skills(block, lexicon_for(rules).skills)
    stunts = read_stunts(block, rules)

    sheet, problems = _with_figures(figures_in(block)), []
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

    equipment = ", ".join(block.values(Role.KIT))
    if not who.concept and len(who.story) <= LONGEST_LINE and "\n" not in who.story:
        who.concept, who.story = who.story, ""
    # The sheet has no other room for these, and they are Control's to use.
    overflow = [
        who.story,
        *who.aspects[minions.MOST_ASPECTS :],
        *_beyond_the_sheet(stunts.found, sheet),
        equipment if len(equipment) > LONGEST_LINE else "",
    ]
    sheet = sheet.but(
        name=who.name,
        concept=who.concept,
        aspects=in_slots(who.aspects[: minions.MOST_ASPECTS]),
        equipment=equipment if len(equipment) <= LONGEST_LINE else "",
        notes=_as_prose(who.notes(*overflow)),
    )

    notes = (
        *stunts.notes,
        *(Problem("unusual", "sheet", note) for note in minions.notes_on(sheet)),
        *misprints(block, _totals(sheet)),
    )
    own_figures = (*Arena, "fate") if isinstance(sheet, Henchman) else ("number",)
    not_understood = worth_showing(
        *block.other_than(*_ROLES),
        *skills.not_understood,
        *stunts.not_understood,
        *other_figures(block, "quality", "stress", *own_figures),
    )
    return ReadBlock(
        sheet, reviewed(Review(tuple(problems), ()), notes, block, who), not_understood
    )


def _as_prose(notes: str) -> str:
    try:
        return clean_prose(notes)
    except ValueError as fault:
        raise Unreadable(f"What would go in its notes {fault}.") from None


def _with_figures(figures: dict[str, int]) -> Henchman | Goons:
    """A henchman's quality goes unprinted, since it is its best arena."""
    arenas = {n.value: level for n in Arena if (level := figures.get(n)) is not None}
    quality = figures.get("quality")
    sheet = Henchman() if arenas else Goons()
    dials = {"quality": max(arenas.values(), default=1) if quality is None else quality, **arenas}
    if not arenas and (number := figures.get("number")) is not None:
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
