"""Marking the sheet during play."""

from functools import partial

from characters.actions.changing import change_agent
from characters.viewer import AgentViewer
from swing.journal.models import Entry
from swing.journal.versions import check_not_stale
from swing.rules.agents import figures
from swing.rules.agents.agent import Agent
from swing.rules.condition import ailments, play
from swing.rules.mechanics.harm import Track


def mark_stress(viewer: AgentViewer, *, track: Track, marked: int) -> Entry | None:
    change = partial(play.mark_stress, track=track, marked=marked, rules=viewer.rules)
    return change_agent(viewer, change, "stress.marked", track=track, marks=marked)


def clear_stress(viewer: AgentViewer) -> Entry | None:
    return change_agent(viewer, play.clear_stress, "stress.cleared")


def set_fate(viewer: AgentViewer, *, fate: int, was: int | None = None) -> Entry | None:
    def change(agent: Agent) -> Agent:
        check_not_stale("FATE", figures.fate(agent), was, fate)
        return play.set_fate(agent, fate)

    return change_agent(viewer, change, "fate.set", points=fate)


def mark_stunt_used(viewer: AgentViewer, *, stunt_id: str, used: int) -> Entry | None:
    change = partial(play.mark_stunt_used, stunt_id=stunt_id, used=bool(used))
    return change_agent(viewer, change, "stunt.used" if used else "stunt.readied")


def refresh_fate(viewer: AgentViewer) -> Entry | None:
    return change_agent(viewer, play.refresh_fate, "fate.refreshed")


def set_swing_dice(viewer: AgentViewer, *, dice: int) -> Entry | None:
    change = partial(play.set_swing_dice, dice=dice, rules=viewer.rules)
    return change_agent(viewer, change, "swing_dice.set", dice=dice)


def write_consequence(viewer: AgentViewer, *, field: str, value: str) -> Entry | None:
    change = partial(play.write_consequence, slot=field, text=value, rules=viewer.rules)
    return change_agent(viewer, change, "consequence.written", blank=not value)


def add_temporary_aspect(viewer: AgentViewer, *, text: str) -> Entry | None:
    change = partial(play.add_temporary_aspect, text=text)
    return change_agent(viewer, change, "temporary_aspect.added")


def remove_temporary_aspect(viewer: AgentViewer, *, aspect: str) -> Entry | None:
    change = partial(play.remove_temporary_aspect, aspect_id=aspect)
    return change_agent(viewer, change, "temporary_aspect.removed")


def cure(viewer: AgentViewer, *, ailment: str) -> Entry | None:
    return change_agent(viewer, partial(ailments.cure, ailment_id=ailment), "ailment.cured")
