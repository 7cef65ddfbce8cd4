"""The raid as one viewer may see it.

The players get the area that they are in and the names of those that they have been through.
"""

from typing import Any

from campaigns.core.option_panels import Panel
from campaigns.options.infiltration.console import console_for, starts_in
from campaigns.options.infiltration.turn import turn_for
from swing.rules.mechanics import ladder
from swing.rules.mechanics.harm import Track
from swing.rules.opposition.minions import Goons
from swing.rules.options.infiltration import INFILTRATION
from swing.rules.options.infiltration.inside import Inside
from swing.rules.options.infiltration.state import Facility, Raid
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.stage import Stage


def _doing(inside: Inside, agent: Actor) -> str:
    footing, notes = inside.footing(agent.id), []
    if mark := inside.target(footing.toward) or inside.watcher(footing.toward):
        way = f"{footing.steps} of {inside.steps_needed(mark.id)} steps"
        is_there = not inside.steps_left(agent.id, mark.id)
        notes.append(f"{mark.name}: {'in position' if is_there else way}")
    if agent.id in inside.rolling:
        notes.append("Rolling")
    elif footing.has_acted:
        notes.append("Has acted")
    return " · ".join(notes)


def _agent_line(inside: Inside, agent: Actor) -> dict[str, Any]:
    codename, cover = INFILTRATION.record_in(agent.sheet).codename, inside.footing(agent.id).cover
    return {
        "name": agent.name,
        "codename": codename,
        "cover": cover.value,
        "doing": _doing(inside, agent),
    }


def _on_watch(watcher: Actor) -> str:
    if not isinstance(watcher.minion, Goons):
        return watcher.name
    return f"{watcher.name}, {watcher.left_standing} of {watcher.circles(Track.PHYSICAL)}"


def _card(inside: Inside) -> dict[str, Any]:
    agents = inside.agents if inside.watchers else []
    return {
        "name": inside.area.name,
        "round": inside.raid.round,
        "threat": inside.threat,
        "rung": ladder.word(inside.threat),
        "watchers": tuple(map(_on_watch, inside.watchers)),
        "targets": tuple((each.name, inside.is_done(each.id)) for each in inside.area.targets),
        "agents": tuple(_agent_line(inside, each) for each in agents),
    }


def _trail(facility: Facility, raid: Raid) -> tuple[tuple[str, bool], ...]:
    names = {area.id: area.name for area in facility.areas}
    return tuple((names[n.id], n.id == raid.area) for n in raid.visits if n.id in names)


def raid_panel(stage: Stage, playing: Actor | None) -> Panel | None:
    state, is_control = INFILTRATION.state_in(stage.top), stage.participant.is_control
    if not (state.raid and state.raided):
        starts = starts_in(state) if is_control else ()
        return Panel("infiltration/start.html", {"starts": starts}) if starts else None
    inside = Inside.find(INFILTRATION, stage)
    shown: dict[str, Any] = {
        "trail": _trail(state.raided, state.raid),
        "card": inside and _card(inside),
        "turn": turn_for(inside, playing) if inside and playing else None,
    }
    if is_control:
        shown["console"] = console_for(state.raided, state.raid, inside)
        shown["clues"] = [(n.id, n.name, n.clue.name) for n, _ in state.unclaimed if n.clue]
    return Panel("infiltration/panel.html", shown)
