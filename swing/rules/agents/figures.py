"""The numbers that follow from an agent's skills and stunts, each with its reasons."""

from dataclasses import dataclass

from swing.rules.agents.agent import Agent
from swing.rules.agents.held_stunts import effects_held
from swing.rules.basics.text import alike, counted
from swing.rules.basics.totals import Part, Total
from swing.rules.catalogue.effects import ExtraSlot, ExtraStress, GrantsAspect, Languages, SwingDice
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics.harm import Severity, Track

BASE_STRESS = 5
BASE_REFRESH = 10
LOWEST_REFRESH = 1


def half_rounded_up(level: int) -> int:
    return (level + 1) // 2


def stress_track(agent: Agent, track: Track, rules: HouseRules) -> Total:
    skill = rules.stress_skill(track)
    level = max(agent.level(skill.key), 0)
    return Total.of(
        Part("to start", BASE_STRESS),
        Part(skill.name, half_rounded_up(level)),
        *(
            Part(stunt.name, effect.circles)
            for stunt, effect in effects_held(agent, ExtraStress, rules)
            if effect.track == track
        ),
    )


def marked_stress(agent: Agent, track: Track, rules: HouseRules) -> int:
    """A track may have shrunk since it was marked."""
    marked = agent.condition.stress.get(track, 0)
    return marked and min(marked, stress_track(agent, track, rules).value)


def refresh(agent: Agent) -> Total:
    stunts = len(agent.stunts)
    shortfall = max(LOWEST_REFRESH - (BASE_REFRESH - stunts), 0)
    return Total.of(
        Part("to start", BASE_REFRESH),
        Part(counted(stunts, "stunt"), -stunts),
        Part("being a villain", shortfall if agent.villain else 0),
        Part("advancement", sum(line.kind == "refresh" for line in agent.ledger)),
    )


def most_aspects(agent: Agent) -> int:
    """As far as advancement can take them."""
    return refresh(agent).value + len(agent.stunts)


def fate(agent: Agent) -> int:
    held = agent.condition.fate
    return max(refresh(agent).value, 0) if held is None else held


def languages(agent: Agent, rules: HouseRules) -> Total:
    level = max(agent.level("academics"), 0)
    return Total.of(
        Part("native", 1),
        Part("Academics", level),
        *(Part(stunt.name, each.count) for stunt, each in effects_held(agent, Languages, rules)),
    )


def swing_dice_limit(agent: Agent, rules: HouseRules) -> Total:
    return Total.of(
        Part("to start", 1),
        *(Part(stunt.name, each.held) for stunt, each in effects_held(agent, SwingDice, rules)),
    )


def granted_aspects(agent: Agent, rules: HouseRules) -> dict[str, str]:
    """Each aspect that a stunt grants, with that stunt's name. They count toward no limit."""
    return {effect.text: stunt.name for stunt, effect in effects_held(agent, GrantsAspect, rules)}


@dataclass(frozen=True)
class Slot:
    """Room for one consequence. A stunt's slot takes only one track's harm."""

    id: str
    severity: Severity
    track: Track | None = None
    source: str = ""

    @property
    def name(self) -> str:
        return f"{self.severity} {self.track or ''}".strip().capitalize()

    @property
    def worth(self) -> str:
        absorbs = self.severity.worth
        return f"{absorbs} · {self.source}" if self.source else absorbs


def consequence_slots(agent: Agent, rules: HouseRules) -> list[Slot]:
    """One of each severity, and one for each stunt whose severity has been chosen."""
    shared = [Slot(severity.value, severity) for severity in Severity]
    extra = [
        Slot(stunt.taken.id, severity, effect.track, stunt.name)
        for stunt, effect in effects_held(agent, ExtraSlot, rules)
        for severity in Severity
        if alike(stunt.taken.choice, severity)
    ]
    return sorted(shared + extra, key=lambda slot: slot.severity.absorbs)


def empty_slots(agent: Agent, track: str, rules: HouseRules) -> list[Slot]:
    """Those that could take harm on this track, smallest first."""
    return [
        slot
        for slot in consequence_slots(agent, rules)
        if slot.track in (None, track) and slot.id not in agent.condition.consequences
    ]
