"""An agent's or a villain's block, read by way of the agent file."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from swing.formats.agent_shape import FORMAT, VERSION
from swing.formats.agents import read_agent
from swing.formats.stat_blocks import identity
from swing.formats.stat_blocks.blocks import Field, StatBlock
from swing.formats.stat_blocks.kit import read_kit
from swing.formats.stat_blocks.labels import RUNG
from swing.formats.stat_blocks.names import Lexicon, lexicon_for
from swing.formats.stat_blocks.records import read_records
from swing.formats.stat_blocks.result import (
    ReadBlock,
    misprints,
    notes_keeping,
    reviewed,
    worth_showing,
)
from swing.formats.stat_blocks.skills import Skills, misprinted_rungs, read_skills
from swing.formats.stat_blocks.stunt_heads import begins_with_a_stunt
from swing.formats.stat_blocks.stunts import read_stunts
from swing.rules.agents import figures
from swing.rules.agents.agent import FIXED_SLOTS
from swing.rules.basics.text import fold
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics.harm import Track
from swing.rules.options.switching import switch_option

_LABELS = (*identity.LABELS, RUNG, "skills", "stunts", "equipment", *Track, "fate", "refresh")


def read_agent_block(block: StatBlock, rules: HouseRules, split: Sequence[str]) -> ReadBlock:
    lexicon = lexicon_for(rules)
    is_villain = not block.called(*FIXED_SLOTS)
    source = block
    block, options = (block, {}) if is_villain else _without_records(block)
    # As with a file's own house rules, the block is judged by those that it was written under.
    for key in options:
        rules = switch_option(rules, key, on=True)
    who = identity.read_identity(
        block, None if is_villain else rules.aspect_count - len(FIXED_SLOTS), split
    )
    skills = read_skills(block, lexicon.skills, lexicon.stunts)
    stunts = read_stunts(
        "\n".join(filter(None, [skills.rest, block.text("stunts")])),
        block.layout,
        rules,
        kit_follows=not block.called("equipment"),
        paid_for=figures.BASE_REFRESH - (block.figure("refresh") or figures.BASE_REFRESH),
    )
    late = _late_stunts(block, lexicon)
    for each in late:
        stunts.add(read_stunts(each.text, block.layout, rules, kit_follows=True))
    kit, not_kit = read_kit(f"{stunts.kit}\n,{block.text('equipment')}", lexicon.articles)
    file = {
        "format": FORMAT,
        "version": VERSION,
        "villain": is_villain,
        "name": who.name,
        "concept": who.lines.get("concept"),
        "section": who.section,
        "cover_section": who.cover_section,
        "aspects": {slot: who.lines.get(slot) for slot in FIXED_SLOTS} | {"free": who.free},
        "skills": _levels(skills, rules),
        "stunts": [{"name": n.name, "choice": n.choice, "rule": n.rule} for n in stunts.found],
        "kit": kit,
        "notes": notes_keeping(who.unsplit),
        "commissioned": not (is_villain or who.unsplit),
        "options": options,
        "house_rules": rules.model_dump(mode="json", exclude_defaults=True),
    }
    read = read_agent(json.dumps(file).encode())

    agent, refresh = read.agent, figures.refresh(read.agent)
    totals = {track.value: figures.stress_track(agent, track, rules) for track in Track}
    notes = (
        *stunts.notes,
        *misprinted_rungs(block),
        *misprints(block, totals | {"fate": refresh, "refresh": refresh}),
    )
    not_understood = worth_showing(
        *who.not_understood,
        who.description,
        *skills.not_understood,
        *stunts.not_understood,
        *not_kit,
        *replace(block, fields=tuple(n for n in block.fields if n not in late)).unread(*_LABELS),
    )
    review = reviewed(read.review, notes, who)
    return ReadBlock(agent, review, not_understood, who.unsplit, source, rules)


def _without_records(block: StatBlock) -> tuple[StatBlock, dict[str, Any]]:
    *others, last = block.fields
    if last.label.name != "refresh":
        return block, {}
    records = read_records(last.text)
    return replace(block, fields=(*others, replace(last, text=records.rest))), records.found


def _late_stunts(block: StatBlock, lexicon: Lexicon) -> list[Field]:
    """A PDF's columns can put stunts after the figures, where most text is the next page's."""
    fields = block.called(*Track, "fate", "refresh")
    return [each for each in fields if begins_with_a_stunt(each.text, block.layout, lexicon)]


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
