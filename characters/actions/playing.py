"""Marking the sheet during play."""

from functools import partial

from characters.actions.changing import change_agent
from characters.models import Character
from characters.standing import Standing
from swing.journal.models import Entry
from swing.journal.versions import check_not_stale
from swing.rules.agents import figures
from swing.rules.agents.agent import Agent
from swing.rules.condition import play
from swing.rules.mechanics.harm import Track


def mark_stress(character: Character, standing: Standing, track: Track, marks: int) -> Entry | None:
    change = partial(play.mark_stress, track=track, marked=marks, rules=standing.rules)
    return change_agent(character, standing, change, "stress.marked", track=track, marks=marks)


def clear_stress(character: Character, standing: Standing) -> Entry | None:
    return change_agent(character, standing, play.clear_stress, "stress.cleared")


def set_fate(
    character: Character, standing: Standing, points: int, was: int | None = None
) -> Entry | None:
    def change(agent: Agent) -> Agent:
        check_not_stale("FATE", figures.fate(agent), was, points)
        return play.set_fate(agent, points)

    return change_agent(character, standing, change, "fate.set", points=points)


def mark_stunt_used(
    character: Character, standing: Standing, stunt_id: str, used: int
) -> Entry | None:
    change = partial(play.mark_stunt_used, stunt_id=stunt_id, used=bool(used))
    return change_agent(character, standing, change, "stunt.used" if used else "stunt.readied")


def refresh_fate(character: Character, standing: Standing) -> Entry | None:
    return change_agent(character, standing, play.refresh_fate, "fate.refreshed")


def set_swing_dice(character: Character, standing: Standing, dice: int) -> Entry | None:
    change = partial(play.set_swing_dice, dice=dice, rules=standing.rules)
    return change_agent(character, standing, change, "swing_dice.set", dice=dice)


def write_consequence(
    character: Character, standing: Standing, slot: str, text: str
) -> Entry | None:
    change = partial(play.write_consequence, slot=slot, text=text, rules=standing.rules)
    return change_agent(character, standing, change, "consequence.written", blank=not text)


def add_temporary_aspect(character: Character, standing: Standing, text: str) -> Entry | None:
    change = partial(play.add_temporary_aspect, text=text)
    return change_agent(character, standing, change, "temporary_aspect.added")


def remove_temporary_aspect(
    character: Character, standing: Standing, aspect_id: str
) -> Entry | None:
    change = partial(play.remove_temporary_aspect, aspect_id=aspect_id)
    return change_agent(character, standing, change, "temporary_aspect.removed")
