"""An agent with everything worked out, ready for a page or a printer."""

from dataclasses import dataclass
from typing import Self

from swing.rules.agents import figures
from swing.rules.agents.agent import FIXED_SLOTS, Agent, Ailment, Consequence
from swing.rules.agents.aspects import aspect_slots
from swing.rules.agents.held_stunts import HeldStunt
from swing.rules.agents.option_records import AspectLine, Particular, extra_aspects, particulars
from swing.rules.agents.skills import open_skills
from swing.rules.basics.totals import Total
from swing.rules.catalogue.sections import Section, book_sections
from swing.rules.catalogue.skills_and_stunts import Skill
from swing.rules.condition.ailments import described
from swing.rules.condition.healing import prognosis
from swing.rules.house.house_rules import HouseRules
from swing.rules.kit.answers import stunts_with_kit
from swing.rules.mechanics import ladder
from swing.rules.mechanics.harm import LONGEST_TRACK, Track, TrackLine


@dataclass(frozen=True)
class Rung:
    level: int
    skills: tuple[Skill, ...]

    @property
    def name(self) -> str:
        return ladder.rung(self.level)


@dataclass(frozen=True, kw_only=True)
class StressLine(TrackLine):
    """An agent's or an organisation's, whose length has its reasons."""

    track: Track
    total: Total

    @classmethod
    def of(cls, track: Track, total: Total, marked: int) -> Self:
        return cls(track=track, total=total, circles=min(total.value, LONGEST_TRACK), marked=marked)


@dataclass(frozen=True)
class ConsequenceLine:
    slot: figures.Slot
    text: str
    healing: str = ""
    steps_treated: int = 0

    @property
    def next_treatment(self) -> str:
        return f"{self.slot.id}:{self.steps_treated + 1}"


@dataclass(frozen=True)
class Dossier:
    agent: Agent
    section: Section | None
    cover_section: Section | None
    aspects: tuple[AspectLine, ...]
    rungs: tuple[Rung, ...]
    stunts: tuple[HeldStunt, ...]
    stress: tuple[StressLine, ...]
    consequences: tuple[ConsequenceLine, ...]
    fate: int
    refresh: Total
    swing_dice: int
    swing_dice_limit: Total
    languages: Total
    banked_points: int
    particulars: tuple[Particular, ...]

    @property
    def ailments(self) -> list[tuple[Ailment, str]]:
        return [(each, described(each)) for each in self.agent.condition.ailments]


def compile_dossier(agent: Agent, rules: HouseRules) -> Dossier:
    swing_dice_limit = figures.swing_dice_limit(agent, rules)
    return Dossier(
        agent=agent,
        section=book_sections().get(agent.section or 0),
        cover_section=book_sections().get(agent.cover_section or 0),
        aspects=_aspect_lines(agent, rules),
        rungs=_rungs(agent, rules),
        stunts=tuple(stunts_with_kit(agent, rules)),
        stress=tuple(_stress_line(agent, track, rules) for track in Track),
        consequences=_consequence_lines(agent, rules),
        fate=figures.fate(agent),
        refresh=figures.refresh(agent),
        swing_dice=min(agent.condition.swing_dice, swing_dice_limit.value),
        swing_dice_limit=swing_dice_limit,
        languages=figures.languages(agent, rules),
        banked_points=agent.banked_points,
        particulars=particulars(agent, rules),
    )


def _aspect_lines(agent: Agent, rules: HouseRules) -> tuple[AspectLine, ...]:
    chosen = (
        AspectLine(
            slot.capitalize() if slot in FIXED_SLOTS else "",
            agent.aspects.get(slot, ""),
            slot in agent.secret_aspects,
        )
        for slot in aspect_slots(agent, rules)
    )
    granted = figures.granted_aspects(agent, rules)
    extra = extra_aspects(agent, rules)
    return (*chosen, *(AspectLine(stunt, text) for text, stunt in granted.items()), *extra)


def _rungs(agent: Agent, rules: HouseRules) -> tuple[Rung, ...]:
    """The skills at each level that has any, best first. A skill that a stunt opens shows at +0."""
    opened = [key for key, skill in open_skills(agent, rules).items() if skill.needs_stunt]
    by_level: dict[int, list[Skill]] = {}
    for key in sorted({*agent.skills, *opened}):
        skill = rules.skill_or_stray(key)
        by_level.setdefault(agent.level(key), []).append(skill)
    return tuple(Rung(level, tuple(by_level[level])) for level in sorted(by_level, reverse=True))


def _stress_line(agent: Agent, track: Track, rules: HouseRules) -> StressLine:
    total = figures.stress_track(agent, track, rules)
    return StressLine.of(track, total, figures.marked_stress(agent, track, rules))


def _consequence_lines(agent: Agent, rules: HouseRules) -> tuple[ConsequenceLine, ...]:
    lines = []
    for slot in figures.consequence_slots(agent, rules):
        hurt = agent.condition.consequences.get(slot.id, Consequence(text=""))
        lines.append(
            ConsequenceLine(slot, hurt.text, prognosis(agent, slot, rules), hurt.steps_treated)
        )
    return tuple(lines)
