"""Bettering a roll that is still open: stunts, kit, time, FATE, aspects and the SWING die."""

from swing.rules.basics.problems import Refusal
from swing.rules.mechanics.tables import (
    ASPECT_BONUS,
    MOST_FOR_TAKING_CARE,
    PLAIN_FATE_BONUS,
    book_tables,
)
from swing.rules.table.rolls.edges import REROLL, Edge, can_take_time, level_in_use, support
from swing.rules.table.rolls.rolling import (
    NO_PART,
    check_can_roll,
    own_attempt,
    revised,
    roll_in_view,
    thrown_unless_real,
)
from swing.rules.table.rolls.weighing import edges_on
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.aspects import Aspect, aspect_for, is_free, pay_for, term_for
from swing.rules.table.state.events import SUPPORT, SWAP, Aim, Attempt, Roll, Term, sum_of
from swing.rules.table.state.stage import Stage
from swing.rules.table.state.tabletop import role_of

TIME = "time"


def switch(stage: Stage, event: str, actor: str, edge: str, on: bool) -> Stage:
    """Its FATE is paid as it goes on, and returned if it comes off."""
    roll, attempt = own_attempt(stage, event, actor)
    terms = {each.term.id: each.term for each in switches_on(stage, roll, attempt)}
    if edge not in terms:
        raise Refusal("That does not apply to this roll.")
    term = terms[edge]
    if on and term.stunt in _stunts_on_other_rolls(stage, roll, actor):
        raise Refusal("That stunt works once, and is in use on another roll.")
    changed = attempt.with_term(term) if on else attempt.without_term(edge)
    if on and term.group.startswith(REROLL):
        changed = thrown_unless_real(stage, picked_up(changed))
    return _repriced(stage, roll, attempt, changed)


def switches_on(stage: Stage, roll: Roll, attempt: Attempt) -> list[Edge]:
    """Those that are a choice. A reroll cannot be taken back."""
    return [
        edge
        for edge in edges_on(stage, roll, attempt)
        if not edge.is_automatic
        and not (edge.term.group.startswith(REROLL) and attempt.has(edge.term.id))
    ]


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


def steps_of_time(attempt: Attempt) -> int:
    """Up the time table, or down it if they have spent shifts to go faster."""
    return sum_of(term for term in attempt.terms if term.id == TIME)


def times_to_take(roll: Roll) -> range:
    if not can_take_time(roll):
        return range(0)
    spare = (roll.shifts or 0) - steps_of_time(roll.acting) if roll.is_thrown else 0
    quickest = max(spare, 0) if roll.usual_time is None else min(max(spare, 0), roll.usual_time)
    return range(-quickest, MOST_FOR_TAKING_CARE + 1)


def take_time(stage: Stage, event: str, actor: str, number: int) -> Stage:
    """Each step up the time table adds 1, and each step down it takes a shift."""
    roll, attempt = own_attempt(stage, event, actor)
    if not can_take_time(roll):
        raise Refusal("There is no time to spare on this roll.")
    if number not in times_to_take(roll):
        most = MOST_FOR_TAKING_CARE
        raise Refusal(f"Taking longer adds {most} at most, and going faster takes a shift a step.")
    term = Term(id=TIME, source="Taking longer" if number > 0 else "Going faster", amount=number)
    return revised(stage, roll, attempt.with_term(term) if number else attempt.without_term(TIME))


def set_usual_time(stage: Stage, event: str, actor: str, number: int) -> Stage:
    """`number` is a step of the time table."""
    roll, attempt = own_attempt(stage, event, actor)
    if not can_take_time(roll) or not 0 <= number < len(book_tables().time):
        raise Refusal("Choose a time from the table, for a job that nobody opposes.")
    return revised(stage, roll.but(usual_time=number), attempt)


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
    stage = stage.with_sheet(actor, lambda sheet: sheet.with_condition(swing_dice=held - 1))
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
    term = term_for(stage, who, used, gain, f"{name} instead, by").but(group=SWAP, skill=skill)
    return _repriced(stage, roll, attempt, attempt.with_term(term))


def rival_of(stage: Stage, roll: Roll, actor_id: str) -> Attempt | None:
    """In a chase, everyone on the other side is one."""
    if actor_id in roll.parties:
        return roll.defence if actor_id == roll.acting.id else roll.acting
    if roll.aim is not Aim.CHASE:
        return None
    roles = {runner.actor: role_of(key) for key, runner in stage.scene.runners.items()}
    is_opposed = actor_id in roles and roles[actor_id] is not roles.get(roll.acting.id)
    return roll.acting if is_opposed else None


def hinder(stage: Stage, event: str, actor: str, aspect: str) -> Stage:
    roll = roll_in_view(stage, event)
    rival = rival_of(stage, roll, stage.played(actor).id)
    if rival is None:
        raise Refusal("Nobody opposes this roll." if actor in roll.parties else NO_PART)
    stage, roll, used = _use(stage, roll, actor, aspect)
    term = term_for(stage, stage.actor(actor), used, -ASPECT_BONUS)
    return revised(stage, roll, rival.with_term(term))
