"""What can be done for the actor who is being played."""

from typing import Any

from campaigns.sessions.table.panels import arms_menus
from campaigns.sessions.table.scene import TurnOrder, tracks_seen
from campaigns.sessions.table.uses import uses_at_will
from characters.dice.choices import offered
from characters.dice.menus import DIFFICULTIES, Menu, aspect_menu, skill_menu
from characters.dice.page_parts import purse_of
from swing.rules.mechanics import ladder
from swing.rules.mechanics.harm import Track
from swing.rules.mechanics.tables import Arena, book_tables
from swing.rules.table.conflicts import turns
from swing.rules.table.conflicts.means import Means, means_of
from swing.rules.table.framing import offers
from swing.rules.table.rolls.rolling import usual_difficulty
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.aspects import aspects_for, traits_of
from swing.rules.table.state.events import Aim, Roll
from swing.rules.table.state.stage import Stage
from swing.rules.table.state.vehicles import vehicle_targets

_TRACK_AT_STAKE = {
    Arena.PHYSICAL: Track.PHYSICAL,
    Arena.SOCIAL: Track.SOCIAL,
    Arena.MENTAL: Track.COMPOSURE,
}


def actor_to_play(stage: Stage, order: TurnOrder, wanted: str) -> Actor | None:
    """The one asked for, or whose turn it is, or else the first that is this person's own."""
    participant = stage.participant
    if wanted in stage.actors and participant.plays(wanted):
        return stage.actors[wanted]
    everyone = [order.up, *order.actors] if order.up else order.actors
    own = [
        n
        for n in everyone
        if stage.side_of(n.id) in participant.agents or (participant.is_control and not n.is_team)
    ]
    standing = [each for each in own if not stage.is_out(each)]
    others = (each for each in stage.actors.values() if participant.plays(each.id))
    return next(iter([*standing, *own, *others]), None)


def _named(actors: list[Actor]) -> Menu:
    return tuple((each.id, each.name) for each in actors)


def _attacking(stage: Stage, actor: Actor, others: list[Actor]) -> dict[str, Any]:
    """The menus start where this actor last left them, or else at their best attack."""
    means = means_of(stage, actor)
    rolls = (each for each in reversed(stage.top.events) if isinstance(each, Roll))
    last = next((n for n in rolls if n.aim is Aim.ATTACK and n.acting.id == actor.id), None)
    standing = [each for each in others if not stage.is_out(each)]
    targets = (*_named(standing), *vehicle_targets(stage).items())
    foes = [each.id for each in standing if each.is_team != actor.is_team]
    aimed_at = (last.blow and last.blow.vehicle) or last.attempts[1].id if last else ""
    target = aimed_at if aimed_at in dict(targets) else next(iter(foes), "")
    return {
        # Nobody is aimed at a teammate for want of a foe.
        "targets": targets if target else (("", "Choose a target"), *targets),
        "target": target,
        "means": tuple((each.id, _means_in_brief(actor, each)) for each in means),
        "favourite": next(
            (each.id for each in means if last and each.name == last.about),
            _best_means(stage, actor, means),
        ),
    }


def _best_means(stage: Stage, actor: Actor, means: tuple[Means, ...]) -> str:
    """The plain attack that would hit hardest, on the track that this conflict is about."""
    track = _TRACK_AT_STAKE[stage.scene.conflict.arena if stage.scene.conflict else Arena.PHYSICAL]
    plain = (each for each in means if each.is_plain)
    best = max(plain, key=lambda n: (n.blow.track == track, actor.level(n.skill) + n.damage))
    return best.id


def _means_in_brief(actor: Actor, means: Means) -> str:
    facts = {
        f"skill {ladder.signed(actor.level(means.skill))}": means.is_rolled,
        f"damage {means.damage}": means.damage,
        "all in their zone": means.blow.hits_each,
        "empties it": means.blow.empties and means.is_rolled,
        "1 FATE": any(term.fate for term in means.terms),
    }
    return f"{means.name} · {', '.join(fact for fact, is_so in facts.items() if is_so)}"


def _turn(stage: Stage, actor: Actor, order: TurnOrder) -> dict[str, Any]:
    is_tied = turns.tied_behind(stage, actor, order.actors)
    return {
        "is_up": actor is order.up,
        "has_acted": actor.place.is_done,
        "defers": actor.place.defers,
        "is_tied": is_tied,
    }


def _folds(stage: Stage, actor: Actor, others: list[Actor], in_conflict: bool) -> dict[str, Any]:
    allies = [each for each in others if each.is_team == actor.is_team]
    in_play = aspects_for(stage, actor)
    helpful = [each for each in in_play if not each.only_compels]
    aspects = aspect_menu(stage, actor, in_play)
    to_call_on = aspects if len(helpful) == len(in_play) else aspect_menu(stage, actor, helpful)
    details = book_tables().backup if actor.is_agent else ()
    return {
        "skills": skill_menu(actor),
        "opposed": (*DIFFICULTIES, *_named(others)),
        "usual": usual_difficulty(stage),
        "allies": _named(allies),
        "self_and_allies": _named([actor, *allies]),
        "aspects": aspects,
        "aspects_or_none": (("", "No aspect"), *to_call_on),
        "bar_to_compelling": offers.bar_to_compelling(stage, actor.id),
        "uses": uses_at_will(stage, actor),
        "backup": [(n.name, f"{n.name}: {n.number}, {n.summary}") for n in details],
        "has_fate": actor.fate > 0,
        "in_conflict": in_conflict,
        "edges": tuple(map(offered, turns.initiative_edges(stage, actor))) if in_conflict else (),
    }


def _overrides(stage: Stage, actor: Actor, in_conflict: bool) -> dict[str, Any]:
    """`traits` has each of an opponent's own aspects, and whether it is still secret."""
    member, arms = actor.member, dict[str, Any]()
    tracks = {each.value: f"{each.capitalize()} stress" for each in Track}
    traits = [] if actor.is_team else traits_of(actor)
    if member and member.minion:
        tracks = {Track.PHYSICAL.value: "Stress"}
        arms = {"weapon": member.weapon, "armour": member.armour, **arms_menus(stage.rules)}
    return {
        "name": actor.name,
        "fate": actor.fate,
        "tracks": tuple((track, name, actor.marked(track)) for track, name in tracks.items()),
        "initiative": turns.initiative(stage, actor) if in_conflict else None,
        "is_unconscious": actor.place.is_unconscious,
        "is_away": actor.place.is_away,
        "is_foe": not actor.is_agent,
        "keeps_stress": member.keeps_stress if member and member.dossier else None,
        "traits": tuple((each.text, each.is_secret) for each in traits),
        **arms,
    }


def controls_for(stage: Stage, actor: Actor, order: TurnOrder) -> dict[str, Any]:
    scene = stage.scene
    foes_first = sorted(stage.present, key=lambda each: each.is_team == actor.is_team)
    others = [each for each in foes_first if each.id != actor.id]
    may_attack = others and (scene.cast or scene.conflict or scene.chase)
    in_conflict = scene.conflict is not None and not actor.place.is_away
    return purse_of(stage, actor) | {
        "has_sheet": not actor.minion,
        "tracks": tracks_seen(actor, stage.participant.is_control),
        "against": (("", "Nothing yet"), *DIFFICULTIES, *_named(others)),
        "usual": usual_difficulty(stage),
        "zone": stage.zone_of(actor),
        "empty_weapons": [(n.id, n.name) for n in actor.kit if n.id in actor.place.empty_weapons],
        "attack": _attacking(stage, actor, others) if may_attack else None,
        "turn": _turn(stage, actor, order) if in_conflict else None,
        "folds": _folds(stage, actor, others, in_conflict),
        "overrides": _overrides(stage, actor, in_conflict)
        if stage.participant.is_control
        else None,
    }
