"""The part of the raid's panel that is for Control alone."""

from typing import Any

from characters.dice.menus import Menu
from swing.rules.options.infiltration import rounds
from swing.rules.options.infiltration.inside import Inside
from swing.rules.options.infiltration.state import Cover, Facility, InfiltrationState, Raid
from swing.rules.table.state.actors import Actor


def starts_in(state: InfiltrationState) -> Menu:
    """The first area of each facility, under the facility's name."""
    return tuple((each.in_order[0].id, each.name) for each in state.facilities if each.areas)


def _turn(inside: Inside) -> dict[str, Any] | None:
    if inside.stage.scene.conflict or not inside.watchers:
        return None
    threat = rounds.next_threat(inside)
    forecast = [f"Threat {'stays at' if threat == inside.threat else 'will rise to'} {threat}."]
    forecast += (f"{foe.name} will attack {n.name}." for foe, n in rounds.attacks_due(inside))
    waiting = (each.name for each in inside.agents if not inside.footing(each.id).has_acted)
    return {"waits_for": ", ".join(waiting), "forecast": " ".join(forecast)}


def _agent_ruling(inside: Inside, agent: Actor) -> dict[str, Any]:
    """`marks` has the id and name of all that they could be in position for, and if they are."""
    footing = inside.footing(agent.id)
    marks = [(each.id, each.name) for each in inside.area.targets if not inside.is_done(each.id)]
    marks += ((each.id, each.name) for each in inside.watchers)
    return {
        "id": agent.id,
        "name": agent.name,
        "covers": tuple((cover.value, cover is footing.cover) for cover in Cover),
        "has_acted": footing.has_acted,
        "marks": tuple((id_, name, not inside.steps_left(agent.id, id_)) for id_, name in marks),
    }


def _rulings(inside: Inside) -> dict[str, Any]:
    return {
        "threat": inside.threat,
        "agents": tuple(_agent_ruling(inside, agent) for agent in inside.agents if inside.watchers),
        "targets": tuple(
            (each.id, each.name, inside.is_done(each.id)) for each in inside.area.targets
        ),
    }


def console_for(facility: Facility, raid: Raid, inside: Inside | None) -> dict[str, Any]:
    others = [area for area in facility.in_order if area.id != raid.area]
    console: dict[str, Any] = {
        "facility": facility.name,
        "other_areas": [(area.id, area.name) for area in others],
        "next_area": next((area.id for area in others if not raid.visit_to(area.id)), ""),
    }
    if inside is None:
        return console
    return console | {
        "notes": inside.area.notes,
        "clues": [(each.name, each.clue.name) for each in inside.area.targets if each.clue],
        "turn": _turn(inside),
        "rulings": _rulings(inside),
    }
