"""The scene as one viewer may see it: who is there, in what order, and what they can use."""

from dataclasses import dataclass
from typing import Any

from swing.rules.creation.identity import first_name
from swing.rules.mechanics.harm import Track
from swing.rules.opposition.minions import Goons
from swing.rules.table.conflicts import turns
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.aspects import aspects_on, personal_aspects
from swing.rules.table.state.stage import Stage


def tracks_seen(actor: Actor, by_control: bool) -> tuple[tuple[str, int, int], ...]:
    """The players can count goons, but see only the harm done to anyone else of Control's."""
    if isinstance(actor.minion, Goons):
        return ((f"{actor.left_standing} standing", actor.minion.count, actor.marked("")),)
    is_known = actor.is_team or by_control
    is_unhurt = not any(map(actor.marked, Track))
    lines = []
    for track in [Track.PHYSICAL] if actor.minion else Track:
        marked = actor.marked(track)
        if marked or (is_known and is_unhurt and track is Track.PHYSICAL):
            name = "Stress" if actor.minion else track.capitalize()
            lines.append((name, actor.circles(track) if is_known else marked, marked))
    return tuple(lines)


def _tags(stage: Stage, actor: Actor) -> tuple[str, ...]:
    place = actor.place
    ward = stage.actors.get(place.guards)
    true_name = (actor.minion or actor.sheet).name if stage.participant.is_control else ""
    tags = {
        f"Really {true_name}": true_name and true_name != actor.name,
        stage.zone_of(actor): len({stage.zone_of(each) for each in stage.present}) > 1,
        "Out cold": place.is_unconscious,
        "Deferring": place.defers,
        "Full defence": place.on_full_defence,
        f"Defending {ward and ward.name}": ward,
        "Away": place.is_away,
        "Loses a turn": place.loses_next_action,
        "Fighting on": place.fights_on,
        f"Armour −{place.corroded}": place.corroded,
        **{f"Covering {each.zone}": True for each in stage.scene.barrages if each.id == actor.id},
    }
    return tuple(tag for tag, applies in tags.items() if applies)


def _roster_line(stage: Stage, actor: Actor, up: Actor | None) -> dict[str, Any]:
    """`tracks` has a name, a length and the marks on each."""
    is_known = actor.is_team or stage.participant.is_control
    in_conflict = bool(stage.scene.conflict) and not actor.place.is_away
    aspects = [*aspects_on(stage, actor), *(() if actor.is_agent else personal_aspects(actor))]
    return {
        "id": actor.id,
        "name": actor.name,
        "short_name": first_name(actor.name) if actor.is_agent else actor.name,
        "is_team": actor.is_team,
        "zone": stage.zone_of(actor),
        "is_up": actor is up,
        "is_done": actor.place.is_done or actor.place.is_away,
        "is_out": stage.is_out(actor),
        "initiative": turns.initiative(stage, actor) if in_conflict and is_known else None,
        "fate": actor.fate if is_known and (actor.fate or actor.is_agent) else None,
        "swing_dice": actor.swing_dice if is_known else 0,
        "tracks": tracks_seen(actor, stage.participant.is_control),
        "tags": _tags(stage, actor),
        "aspects": tuple(each.text for each in aspects if not each.is_secret),
    }


@dataclass(frozen=True)
class TurnOrder:
    actors: list[Actor]
    up: Actor | None


def order_in(stage: Stage) -> TurnOrder:
    if stage.scene.conflict is None:
        return TurnOrder(stage.present, None)
    actors = turns.order_of_play(stage)
    return TurnOrder(actors, turns.whose_turn(stage, actors))


def scene_context(stage: Stage, order: TurnOrder) -> dict[str, Any]:
    scene, is_control = stage.scene, stage.participant.is_control
    away = [each for each in stage.actors.values() if each.place.is_away and is_control]
    roster = [_roster_line(stage, actor, order.up) for actor in [*order.actors, *away]]
    return {
        "scene_name": scene.name,
        "conflict": scene.conflict,
        "up": order.up and order.up.name,
        "pool": stage.pool,
        "zones": scene.zones,
        "roster": roster,
        "team": [line for line in roster if line["is_team"]],
        "foes": [line for line in roster if not line["is_team"]],
        "scene_aspects": [
            (each, stage.actors[each.on].name if each.on in stage.actors else "")
            for each in scene.aspects
            if is_control or not (each.is_hidden or each.on)
        ],
        "perils": [(each, stage.actor(each.victim).name) for each in scene.perils],
    }
