"""A block's skills with their levels, which come from a rung of the Ladder or follow the names."""

from dataclasses import dataclass, field, replace
from itertools import islice

from swing.formats.reading import LONGEST_LIST
from swing.formats.stat_blocks.labels import RUNG, find_labels, level_by_word
from swing.formats.stat_blocks.lines import Block, Role
from swing.formats.stat_blocks.names import Names
from swing.formats.stat_blocks.skills import PrintedSkill, skills_in
from swing.rules.basics.problems import Problem
from swing.rules.mechanics import ladder


@dataclass
class Skills:
    found: list[PrintedSkill] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)
    not_understood: list[str] = field(default_factory=list)


def read_skills(block: Block, names: Names) -> Skills:
    read, level = Skills(), None
    for line in block.having(Role.SKILLS):
        text, label = line.text, next(find_labels(line.text), None)
        if line.label or (label and not label.start):
            level = label.figure if label and label.name == RUNG else None
            printed = line.label or (label.printed if label else "")
            read.notes += _misprint(printed, level)
            text = text[len(printed) :]
        found = list(islice(skills_in(text, names), LONGEST_LIST - len(read.found)))
        rest = text[found[-1].end :] if found else text
        read.not_understood += [rest] * (rest.strip(" .").lower() != "none")
        read.found += _levelled(found, level, names)
    return read


def _levelled(found: list[PrintedSkill], rung: int | None, names: Names) -> list[PrintedSkill]:
    """With no rung, a level is also that of the skills before it, as in "Art, Guns +2"."""
    levelled, following = [], None
    for skill in reversed(found):
        following = following if skill.level is None else skill.level
        level = following if rung is None or skill.level is not None else rung
        name = skill.name if skill.is_known else names.misspelt_as(skill.name) or skill.name
        levelled.append(replace(skill, name=name, level=level))
    return levelled[::-1]


def _misprint(label: str, level: int | None) -> list[Problem]:
    named = level_by_word(label)
    if level is None or named is None or ladder.word(level) == ladder.word(named):
        return []
    claim = f"{ladder.signed(level)} is printed as {ladder.word(named)}"
    message = f"{claim}, but it is {ladder.word(level)}. The number is used."
    return [Problem("misprint", "printed.skills", message)]
