"""Bettering a roll that is still open: stunts, kit, time, FATE, aspects and the SWING die."""

from swing.rules.basics.problems import Refusal
from swing.rules.condition import play
from swing.rules.mechanics.tables import ASPECT_BONUS, MOST_FOR_TAKING_CARE, PLAIN_FATE_BONUS
from swing.rules.table.actors import Actor
from swing.rules.table.aspects import Aspect, aspect_for, is_free, pay_for, term_for
from swing.rules.table.edges import SUPPORT, SWAP, Edge, edges_for, support
from swing.rules.table.events import Aim, Attempt, Roll, Term, sum_of
from swing.rules.table.rolling import check_can_roll, own_attempt, revised, thrown_unless_real
from swing.rules.table.stage import Stage

TIME = "time"


def edges_on(stage: Stage, roll: Roll, attempt: Attempt) -> list[Edge]:
    actor, is_acting = stage.actor(attempt.id), attempt.id == roll.acting.id
    return edges_for(actor, attempt.skill, roll.aim, is_acting=is_acting)


def switch(stage: Stage, event: str, actor: str, edge: str, on: bool) -> Stage:
    """Its FATE is paid as it goes on, and returned if it comes off."""
    roll, attempt = own_attempt(stage, event, actor)
    terms = {each.term.id: each.term for each in edges_on(stage, roll, attempt)}
    if edge not in terms:
        raise Refusal("That does not apply to this roll.")
    if on and terms[edge].stunt in _stunts_on_other_rolls(stage, roll, actor):
        raise Refusal("That stunt works once, and is in use on another roll.")
    changed = attempt.with_term(terms[edge]) if on else attempt.without_term(edge)
    return _repriced(stage, roll, attempt, changed)


def _stunts_on_other_rolls(stage: Stage, roll: Roll, actor_id: str) -> set[str]:
    """Those that will be used up when their roll is accepted."""
    others = (other for other in stage.open_rolls if other.id != roll.id)
    attempts = (each for other in others for each in other.attempts if each.id == actor_id)
    return {term.stunt for each in attempts for term in each.terms if term.stunt}


def _repriced(stage: Stage, roll: Roll, before: Attempt, after: Attempt) -> Stage:
    """FATE follows the terms that cost it, and a second skill is weighed again after a swap."""
    actor = stage.actor(before.id)
    if after.has(SUPPORT) and level_in_use(actor, after) != level_in_use(actor, before):
        after = _with_second_skill(actor, after, after.second_skill)
    refund = sum(term.fate for term in before.terms) - sum(term.fate for term in after.terms)
    return revised(stage.with_fate(before.id, refund), roll, after)


def level_in_use(actor: Actor, attempt: Attempt) -> int:
    """That of the skill rolled, or of any that has been swapped in."""
    return actor.level(attempt.skill) + sum_of(n for n in attempt.terms if n.group == SWAP)


def _with_second_skill(actor: Actor, attempt: Attempt, skill: str) -> Attempt:
    source = f"With {actor.rules.skill_name(skill)}"
    amount = support(actor.level(skill), level_in_use(actor, attempt))
    term = Term(id=SUPPORT, source=source, amount=amount, group=SUPPORT)
    return attempt.but(second_skill=skill).with_term(term)


def combine(stage: Stage, event: str, actor: str, skill: str) -> Stage:
    """With no skill, the second one is dropped."""
    roll, attempt = own_attempt(stage, event, actor)
    if not skill:
        return revised(stage, roll, attempt.without_term(SUPPORT))
    check_can_roll(stage.actor(actor), skill)
    return _repriced(stage, roll, attempt, _with_second_skill(stage.actor(actor), attempt, skill))


def can_take_time(roll: Roll) -> bool:
    return roll.aim in (Aim.TASK, Aim.UNCOVER, Aim.MANOEUVRE) and not roll.defence


def take_time(stage: Stage, event: str, actor: str, number: int) -> Stage:
    """Each step up the time table adds 1."""
    roll, attempt = own_attempt(stage, event, actor)
    if not can_take_time(roll):
        raise Refusal("There is no time to spare on this roll.")
    if not 0 <= number <= MOST_FOR_TAKING_CARE:
        raise Refusal(f"Taking longer adds from 0 to {MOST_FOR_TAKING_CARE}.")
    term = Term(id=TIME, source="Taking longer", amount=number)
    return revised(stage, roll, attempt.with_term(term) if number else attempt.without_term(TIME))


def spend_fate(stage: Stage, event: str, actor: str) -> Stage:
    roll, attempt = own_attempt(stage, event, actor)
    term = Term(id=stage.key, source="FATE", amount=PLAIN_FATE_BONUS)
    paid = roll.but(paid_by=(*roll.paid_by, actor))
    return revised(stage.with_fate(actor, -1), paid, attempt.with_term(term))


def spend_swing_die(stage: Stage, event: str, actor: str) -> Stage:
    roll, attempt = own_attempt(stage, event, actor)
    held = stage.actor(actor).swing_dice
    if attempt.uses_swing_die:
        return stage
    if not held:
        raise Refusal(f"{attempt.name} has no SWING die. Three shifts earn one.")
    stage = stage.with_sheet(actor, lambda sheet: play.with_swing_dice(sheet, held - 1))
    spent = attempt.but(uses_swing_die=True)
    return revised(stage, roll, thrown_unless_real(stage, spent) if spent.dice else spent)


def _use(stage: Stage, roll: Roll, actor_id: str, aspect_id: str) -> tuple[Stage, Roll, Aspect]:
    actor = stage.actor(actor_id)
    aspect = aspect_for(stage, actor, aspect_id)
    if aspect.id in roll.aspects_used:
        raise Refusal(f"“{aspect.text}” has been used on this roll. Choose another aspect.")
    paid_by = roll.paid_by if is_free(stage, actor, aspect) else (*roll.paid_by, actor_id)
    used = roll.but(aspects_used=(*roll.aspects_used, aspect.id), paid_by=paid_by)
    return pay_for(stage, actor, aspect), used, aspect


def boost(stage: Stage, event: str, actor: str, aspect: str) -> Stage:
    roll, attempt = own_attempt(stage, event, actor)
    stage, roll, used = _use(stage, roll, actor, aspect)
    term = term_for(stage, stage.actor(actor), used, ASPECT_BONUS)
    return revised(stage, roll, attempt.with_term(term))


def picked_up(attempt: Attempt) -> Attempt:
    """A reroll takes the SWING die with it."""
    return attempt.but(dice=None, blue=None, is_typed=False)


def reroll(stage: Stage, event: str, actor: str, aspect: str) -> Stage:
    roll, attempt = own_attempt(stage, event, actor)
    if not attempt.is_thrown:
        raise Refusal("Throw the dice first.")
    stage, roll, used = _use(stage, roll, actor, aspect)
    again = picked_up(attempt).with_term(term_for(stage, stage.actor(actor), used, 0, "Reroll by"))
    return revised(stage, roll, thrown_unless_real(stage, again))


def swap_skill(stage: Stage, event: str, actor: str, aspect: str, skill: str) -> Stage:
    roll, attempt = own_attempt(stage, event, actor)
    name, who = stage.rules.skill_name(skill), stage.actor(actor)
    check_can_roll(who, skill)
    stage, roll, used = _use(stage, roll, actor, aspect)
    gain = who.level(skill) - who.level(attempt.skill)
    term = term_for(stage, who, used, gain, f"{name} instead, by").but(group=SWAP)
    return _repriced(stage, roll, attempt, attempt.with_term(term))


def rival_of(roll: Roll, actor_id: str) -> Attempt | None:
    return roll.defence if actor_id == roll.acting.id else roll.acting


def hinder(stage: Stage, event: str, actor: str, aspect: str) -> Stage:
    roll, _ = own_attempt(stage, event, actor)
    rival = rival_of(roll, actor)
    if rival is None:
        raise Refusal("Nobody opposes this roll.")
    stage, roll, used = _use(stage, roll, actor, aspect)
    term = term_for(stage, stage.actor(actor), used, -ASPECT_BONUS)
    return revised(stage, roll, rival.with_term(term))
