"""Marking a sheet during play: stress, FATE, SWING dice, consequences, temporary aspects."""

from collections.abc import Sequence
from zlib import crc32

from swing.rules.agents import figures
from swing.rules.agents.agent import Agent, Condition, TemporaryAspect, unused_id, with_slot_written
from swing.rules.agents.stunts import taken_stunt
from swing.rules.basics.problems import Refusal
from swing.rules.house.house_rules import HouseRules
from swing.rules.kit.wear import clear_companions_stress
from swing.rules.mechanics.harm import Track

MOST_FATE = 99
MOST_TEMPORARY_ASPECTS = 30


def unharmed(agent: Agent) -> Agent:
    """The agent as on the first morning: no harm, and FATE at refresh."""
    return agent.but(condition=Condition())


def mark_stress(agent: Agent, track: Track, marked: int, rules: HouseRules) -> Agent:
    circles = figures.stress_track(agent, track, rules).value
    if not 0 <= marked <= circles:
        raise Refusal(f"{track.capitalize()} stress runs from 0 to {circles}.")
    return agent.with_condition(stress=agent.condition.stress | {track: marked})


def clear_stress(agent: Agent) -> Agent:
    return clear_companions_stress(agent.with_condition(stress=Condition().stress))


def set_fate(agent: Agent, points: int) -> Agent:
    if not 0 <= points <= MOST_FATE:
        raise Refusal(f"FATE runs from 0 to {MOST_FATE}.")
    return agent if points == figures.fate(agent) else agent.with_condition(fate=points)


def spend_fate(agent: Agent) -> Agent:
    if not figures.fate(agent):
        raise Refusal(f"{agent.known_as} has no FATE to spend.")
    return set_fate(agent, figures.fate(agent) - 1)


def gain_fate(agent: Agent) -> Agent:
    return set_fate(agent, min(figures.fate(agent) + 1, MOST_FATE))


def refresh_fate(agent: Agent) -> Agent:
    return set_fate(agent, refreshed_fate(figures.fate(agent), figures.refresh(agent).value))


def refreshed_fate(fate: int, refresh: int) -> int:
    """FATE rises to refresh, and never falls to it."""
    return max(fate, refresh)


def fresh_pool(teams_fate: Sequence[int]) -> int:
    """Control's FATE, as the team's refreshes."""
    return sum(teams_fate) // len(teams_fate) if teams_fate else 0


def set_swing_dice(agent: Agent, dice: int, rules: HouseRules) -> Agent:
    limit = figures.swing_dice_limit(agent, rules).value
    if not 0 <= dice <= limit:
        raise Refusal(f"This agent can hold from 0 to {limit} SWING dice.")
    return agent.with_condition(swing_dice=dice)


def write_consequence(agent: Agent, slot: str, text: str, rules: HouseRules) -> Agent:
    if all(each.id != slot for each in figures.consequence_slots(agent, rules)):
        raise Refusal(f"There is no consequence slot called “{slot}”.")
    written = with_slot_written(agent.condition.consequences, slot, text)
    return agent.with_condition(consequences=written)


def mark_stunt_used(agent: Agent, stunt_id: str, used: bool) -> Agent:
    others = [each for each in agent.condition.used_stunts if each != stunt_id]
    mine = [taken_stunt(agent, stunt_id).id] if used else []
    return agent.with_condition(used_stunts=tuple(sorted(others + mine)))


def add_temporary_aspect(agent: Agent, text: str) -> Agent:
    aspects = agent.condition.temporary_aspects
    if any(aspect.text.casefold() == text.casefold() for aspect in aspects):
        return agent
    if len(aspects) >= MOST_TEMPORARY_ASPECTS:
        raise Refusal(f"A sheet holds {len(aspects)} temporary aspects. Remove one first.")
    # An id made from the text is not reused by the next aspect, which a stale tap could remove.
    added = TemporaryAspect(id=unused_id(f"{crc32(text.encode()):x}", aspects), text=text)
    return agent.with_condition(temporary_aspects=(*aspects, added))


def remove_temporary_aspect(agent: Agent, aspect_id: str) -> Agent:
    kept = (aspect for aspect in agent.condition.temporary_aspects if aspect.id != aspect_id)
    return agent.with_condition(temporary_aspects=tuple(kept))
