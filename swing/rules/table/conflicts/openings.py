"""The follow-ups that a roll or a hit opens, such as a riposte after a parry."""

from swing.rules.catalogue.deeds import Deed
from swing.rules.catalogue.occasions import Occasion
from swing.rules.table.state.events import HAZARD, Hit, Roll
from swing.rules.table.state.occasions import Occasions, occasions_of, occasions_on
from swing.rules.table.state.stage import Stage
from swing.rules.table.state.tabletop import Opening


def _opened(stage: Stage, opening: Opening, occasions: Occasions, skill: str = "") -> Stage:
    """One like it for each of its actor's stunts that follows these occasions."""
    if opening.actor not in stage.actors:
        return stage
    setting = {Occasion.IN_CONFLICT} if stage.scene.conflict else set()
    openings = {each.id: each for each in stage.scene.openings}
    for knack in stage.actor(opening.actor).knacks(Deed):
        deed = knack.effect
        is_a_follow_up = bool(deed.on & occasions) and deed.suits(occasions | setting)
        if is_a_follow_up and skill in (deed.after_skills or [skill]):
            id_ = f"{opening.actor}-{knack.id}-{opening.other}"
            openings[id_] = opening.but(id=id_, knack=knack.id)
    return stage.with_scene(openings=tuple(openings.values()))


def after_roll(stage: Stage, roll: Roll) -> Stage:
    """A secret one opens nothing, which would give it away."""
    for attempt in () if roll.is_secret else roll.attempts:
        if attempt.id != HAZARD and stage.actor(attempt.id).knacks(Deed):
            other = next((each.id for each in roll.rivals_of(attempt.id)), "")
            opening = Opening(actor=attempt.id, other=other)
            occasions = occasions_on(stage, roll, attempt)
            stage = _opened(stage, opening, occasions, attempt.skill_in_use)
    return stage


def after_hit(stage: Stage, hit: Hit) -> Stage:
    if not (hit.wounds and hit.attacker):
        return stage
    blow, worst = frozenset(occasions_of(hit.blow)), hit.wounds[-1]
    stage = _opened(stage, Opening(actor=hit.victim, other=hit.attacker), blow | {Occasion.WOUNDED})
    attackers = Opening(actor=hit.attacker, other=hit.victim, wound=worst)
    return _opened(stage, attackers, blow | {Occasion.WOUNDING})


def let_go(stage: Stage, actor: str, stunt: str) -> Stage:
    stage.played(actor)
    kept = (each for each in stage.scene.openings if (each.actor, each.id) != (actor, stunt))
    return stage.with_scene(openings=tuple(kept))
