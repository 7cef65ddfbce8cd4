"""What can be done for the actor who is being played."""

from typing import Any

from campaigns.sessions.table.scene import Order, tracks_seen
from characters.dice.choices import offered
from characters.dice.desk import purse_of
from characters.dice.menus import DIFFICULTIES, Menu, aspect_menu, skill_menu
from swing.rules import ladder
from swing.rules.harm import Track
from swing.rules.live import attacks, offers, turns
from swing.rules.live.actors import Actor
from swing.rules.live.aspects import aspects_for, traits_of
from swing.rules.live.events import Aim, Roll
from swing.rules.live.stage import Stage
from swing.rules.live.vehicles import vehicle_targets


def actor_to_play(stage: Stage, order: Order, wanted: str) -> Actor | None:
    """The one asked for, or whose turn it is, or else the first that is this person's own."""
    hand = stage.hand
    if wanted in stage.actors and hand.plays(wanted):
        return stage.actors[wanted]
    everyone = [order.up, *order.actors] if order.up else order.actors
    own = [n for n in everyone if n.id in hand.agents or (hand.is_control and not n.is_team)]
    standing = [each for each in own if not stage.is_out(each)]
    others = (each for each in stage.actors.values() if hand.plays(each.id))
    return next(iter([*standing, *own, *others]), None)


def _named(actors: list[Actor]) -> Menu:
    return tuple((each.id, each.name) for each in actors)


def _attack(stage: Stage, actor: Actor, others: list[Actor]) -> dict[str, Any]:
    """The menus start where this actor last left them."""
    means = attacks.means_of(actor)
    rolls = (each for each in reversed(stage.top.events) if isinstance(each, Roll))
    last = next((n for n in rolls if n.aim is Aim.ATTACK and n.acting.id == actor.id), None)
    standing = [each for each in others if not stage.is_out(each)]
    return {
        "targets": (*_named(standing), *vehicle_targets(stage).items()),
        "target": last and last.attempts[1].id,
        "means": [(each.id, _means_in_brief(actor, each)) for each in means],
        "favourite": next((each.id for each in means if last and each.name == last.about), None),
    }


def _means_in_brief(actor: Actor, means: attacks.Means) -> str:
    skill = ladder.signed(actor.level(means.skill))
    return f"{means.name} · skill {skill}" + (f", damage {means.damage}" if means.damage else "")


def _turn(stage: Stage, actor: Actor, order: Order) -> dict[str, Any]:
    return {
        "is_up": actor is order.up,
        "has_acted": actor.place.has_acted,
        "defers": actor.place.defers,
        "is_tied": turns.tied_behind(stage, actor, order.actors),
        "edges": [offered(edge) for edge in turns.initiative_edges(stage, actor)],
        "initiative": turns.initiative(stage, actor),
    }


def _overrides(actor: Actor) -> dict[str, Any]:
    member, tracks = actor.member, [Track.PHYSICAL] if actor.minion else Track
    return {
        "tracks": [(each.value, actor.marked(each)) for each in tracks],
        "place": actor.place,
        "member": member,
        "traits": [(n.text, n.is_secret) for n in traits_of(actor)] if member else [],
    }


def controls_for(stage: Stage, actor: Actor, order: Order) -> dict[str, Any]:
    present = sorted(stage.present, key=lambda each: each.is_team == actor.is_team)
    others = [each for each in present if each.id != actor.id]
    allies = [each for each in others if each.is_team == actor.is_team]
    has_foes = len(allies) < len(others) or stage.scene.conflict or stage.scene.chase
    in_conflict = stage.scene.conflict and not actor.place.is_away
    opposed = (*DIFFICULTIES, *_named(others))
    aspects = aspect_menu(stage, actor, aspects_for(stage, actor))
    return purse_of(stage, actor) | {
        "tracks": tracks_seen(stage, actor),
        "is_minion": bool(actor.minion),
        "opposed": opposed,
        "open_or_opposed": (("", "Nothing yet"), *opposed),
        "self_and_allies": _named([actor, *allies]),
        "allies": _named(allies),
        "all_skills": skill_menu(actor),
        "aspects": aspects,
        "aspects_or_none": (("", "No aspect"), *aspects),
        "stunts": [(each.taken.id, each.name) for each in offers.stunts_to_power(actor)],
        "zone": attacks.zone_of(stage, actor),
        "attack": _attack(stage, actor, others) if has_foes and others else None,
        "turn": _turn(stage, actor, order) if in_conflict else None,
        "overrides": _overrides(actor) if stage.hand.is_control else None,
    }
