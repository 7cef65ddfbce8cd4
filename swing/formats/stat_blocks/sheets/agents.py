"""An agent's or a villain's block, read by way of the agent file."""

from swing.formats.agent_shape import FORMAT, VERSION, AgentFile
from swing.formats.agents import agent_in
from swing.formats.reading import in_shape
from swing.formats.stat_blocks.labels import section_at
from swing.formats.stat_blocks.lines import Block, Role
from swing.formats.stat_blocks.names import lexicon_for
from swing.formats.stat_blocks.service_records import read_records
from swing.formats.stat_blocks.sheets import identity
from swing.formats.stat_blocks.sheets.figures import misprints, other_figures
from swing.formats.stat_blocks.sheets.kit import read_kit
from swing.formats.stat_blocks.sheets.result import ReadBlock, reviewed, worth_showing
from swing.formats.stat_blocks.sheets.skills import Skills, read_skills
from swing.formats.stat_blocks.sheets.stunts import read_stunts
from swing.rules.agents import figures
from swing.rules.basics.text import fold
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics.harm import Track
from swing.rules.options.switching import switch_option

_SECTIONS = (Role.SECTION, Role.COVER_SECTION)
_ROLES = (*identity.ROLES, *_SECTIONS, Role.SKILLS, Role.STUNT, Role.KIT, Role.FIGURES, Role.RECORD)


def read_agent_block(block: Block, rules: HouseRules) -> ReadBlock:
    is_as_written = any(line.label == "Stunts:" for line in block.having(Role.STUNT))
    who = identity.read_identity(block, keeps_quotes=is_as_written)
    is_villain = not (block.having(Role.SECTION, *identity.SLOTS) or who.unsplit_slots)
    records = block.values(Role.RECORD)
    options, not_records = ({}, records) if is_villain else read_records(records)
    # As with a file's own house rules, the block is judged by those that it was written under.
    for key in options:
        rules = switch_option(rules, key, on=True)
    skills = read_skills(block, lexicon_for(rules).skills)
    stunts = read_stunts(block, rules)
    kit, not_kit = read_kit(block, rules, [stunt.key for stunt in stunts.found])
    section, not_section = _section(block, Role.SECTION)
    cover_section, not_cover_section = _section(block, Role.COVER_SECTION)
    file = {
        "format": FORMAT,
        "version": VERSION,
        "villain": is_villain,
        "name": who.name,
        "concept": who.concept,
        "section": section,
        "cover_section": cover_section,
        "aspects": who.fixed | {"free": who.free},
        "skills": _levels(skills, rules),
        "stunts": [{"name": n.name, "choice": n.choice, "rule": n.rule} for n in stunts.found],
        "kit": kit,
        # The team can read an agent's background, but not their notes.
        "background": "" if block.may_hold_secrets else who.story,
        "notes": who.notes(who.story if block.may_hold_secrets else ""),
        "commissioned": not (is_villain or who.unsplit),
        "options": options,
        "house_rules": rules.model_dump(mode="json", exclude_defaults=True),
    }
    read = agent_in(in_shape(file, AgentFile))

    agent, refresh = read.agent, figures.refresh(read.agent)
    totals = {track.value: figures.stress_track(agent, track, rules) for track in Track}
    notes = (
        *stunts.notes,
        *skills.notes,
        *misprints(block, totals | {"fate": refresh, "refresh": refresh}),
    )
    not_understood = worth_showing(
        *block.other_than(*_ROLES),
        *not_section,
        *not_cover_section,
        *skills.not_understood,
        *stunts.not_understood,
        *not_kit,
        *not_records,
        *other_figures(block, *Track, "fate", "refresh"),
    )
    return ReadBlock(agent, reviewed(read.review, notes, block, who), not_understood, rules)


def _section(block: Block, role: Role) -> tuple[int | None, list[str]]:
    """Its number, and the text that is left."""
    first, *others = block.values(role) or [""]
    number, end = section_at(first)
    return number, [first[end:], *others]


def _levels(skills: Skills, rules: HouseRules) -> dict[str, int]:
    """A skill that has no level, or comes a second time, is set aside."""
    levels: dict[str, tuple[str, int]] = {}
    for skill in skills.found:
        name = rules.skill_name(skill.name)
        if skill.level is None or fold(name) in levels:
            skills.not_understood.append(name if skill.level is None else f"{name} {skill.level:+}")
        else:
            levels[fold(name)] = (name, skill.level)
    return dict(levels.values())
