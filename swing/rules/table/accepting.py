"""Accepting a roll, and all that follows from it."""

from collections.abc import Callable, Iterator
from functools import partial

from swing.rules.agents import figures
from swing.rules.agents.agent import Agent
from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import counted
from swing.rules.catalogue.roll_effects import Rerolls, RollBonus, SavesTime
from swing.rules.mechanics import ladder
from swing.rules.mechanics.tables import SHIFTS_FOR_A_SWING_DIE, book_tables
from swing.rules.mechanics.time import steps_in_words, time_after
from swing.rules.table.conflicts import aftermath, attacks, chases, hazards, moving, openings
from swing.rules.table.conflicts.turns import lose_action, spend_action
from swing.rules.table.deeds.mending import settle_treatment
from swing.rules.table.framing import helpers, manoeuvres
from swing.rules.table.harm import perils
from swing.rules.table.rolls.rolling import Against, own_attempt, roll_skill, throw, thrown
from swing.rules.table.rolls.spending import steps_of_time
from swing.rules.table.rolls.weighing import effects_on, weighed
from swing.rules.table.state.events import HAZARD, Aim, Attempt, Roll
from swing.rules.table.state.hooks import options_at_table
from swing.rules.table.state.stage import Stage


def _settle_staying_awake(stage: Stage, roll: Roll) -> Stage:
    return stage if roll.succeeds else stage.with_place(roll.acting.id, is_unconscious=True)


_SEQUELS: dict[Aim, Callable[[Stage, Roll], Stage]] = {
    Aim.ATTACK: attacks.settle_attack,
    Aim.MANOEUVRE: manoeuvres.settle_manoeuvre,
    Aim.UNCOVER: manoeuvres.settle_search,
    Aim.SPRINT: moving.settle_sprint,
    Aim.FALL: perils.settle_fall,
    Aim.STAY_AWAKE: _settle_staying_awake,
    Aim.CHASE: chases.settle_step,
    Aim.RESIST: aftermath.settle_resistance,
    Aim.INFECT: hazards.settle_exposure,
    Aim.BYPASS: hazards.settle_bypass,
    Aim.TREAT: settle_treatment,
    Aim.BACKUP: helpers.settle_backup,
}
TAKE_AN_ACTION = (Aim.ATTACK, Aim.MANOEUVRE, Aim.SPRINT, Aim.UNCOVER, Aim.TREAT)


def takes_an_action(roll: Roll) -> bool:
    return (roll.aim in TAKE_AN_ACTION or bool(roll.begun_by)) and not roll.is_free_action


def verdict_on(roll: Roll) -> str:
    """Such as "Solid +3 succeeds by 1 shift. A sound job.", by the Ladder."""
    result, shifts = ladder.rung(roll.acting.effort), roll.shifts
    if shifts is None:
        return f"{result}."
    if roll.is_over_an_area and roll.attempts[2:]:
        caught = [each.name for each in roll.attempts[1:] if roll.as_met_by(each.id).succeeds]
        return f"{result} catches {', '.join(caught) or 'nobody'}."
    margin = f"by {counted(abs(shifts), 'shift')}" if shifts else "with no shifts"
    degree = book_tables().degree_of(shifts)
    return f"{result} {'succeeds' if shifts >= 0 else 'fails'} {margin}. {degree.summary}."


def awaited(stage: Stage, roll: Roll) -> list[Attempt]:
    """Whose dice it still waits for, or once they have all fallen, whose word."""

    def has_a_say(attempt: Attempt) -> bool:
        return attempt.id != HAZARD and stage.actor(attempt.id).has_a_say

    unthrown = [each for each in roll.attempts if not each.is_thrown]
    return unthrown or [each for each in roll.attempts if has_a_say(each) and not each.accepted]


def _earns_swing_die(stage: Stage, roll: Roll, attempt: Attempt) -> bool:
    """A secret roll earns none, since the die would give it away. Shifts spent on speed count."""
    roll, sheet = roll.as_met_by(attempt.id), stage.sheets.get(attempt.id)
    shifts = (roll.shifts or 0) - min(steps_of_time(attempt), 0)
    winner = roll.acting if shifts >= 0 else roll.defence
    if not sheet or attempt != winner or attempt.uses_swing_die or roll.is_secret:
        return False
    has_room = sheet.condition.swing_dice < figures.swing_dice_limit(sheet, stage.rules).value
    return has_room and abs(shifts) >= SHIFTS_FOR_A_SWING_DIE


def _settle(stage: Stage, roll: Roll) -> Stage:
    settled = roll.but(is_open=False, outcome=" ".join([verdict_on(roll), *_addenda(stage, roll)]))
    for attempt in roll.attempts:
        if _earns_swing_die(stage, roll, attempt):
            earn = partial(Agent.with_condition, swing_dice=stage.actor(attempt.id).swing_dice + 1)
            stage = stage.with_sheet(attempt.id, earn)
            settled = settled.with_attempt(attempt.but(earned_swing_die=True))
    stage = openings.after_roll(stage.with_event(settled), roll)
    if roll.aim in _SEQUELS:
        stage = _SEQUELS[roll.aim](stage, roll)
    for attempt in roll.attempts:
        stage = _paid_for(stage, roll, attempt)
    for option in options_at_table(stage.rules):
        stage = option.roll_accepted(stage, settled)
    if takes_an_action(roll):
        stage = spend_action(stage, roll.acting.id)
    return attacks.lay_barrage(stage, roll)


def _paid_for(stage: Stage, roll: Roll, attempt: Attempt) -> Stage:
    """What its stunts cost beyond FATE: their one use, or an action."""
    if any(each.goes_on_full_defence for each in effects_on(stage, roll, attempt, RollBonus)):
        stage = lose_action(stage, attempt.id)
        stage = stage.with_place(attempt.id, on_full_defence=bool(stage.scene.conflict))
    for take in filter(None, {term.stunt for term in attempt.terms}):
        stage = stage.with_stunt_used(attempt.id, take)
    return stage


def _addenda(stage: Stage, roll: Roll) -> Iterator[str]:
    acting = roll.acting
    if roll.aim is Aim.STAY_AWAKE and not roll.succeeds:
        yield "Out cold."
    if roll.aim is Aim.MANOEUVRE and roll.succeeds:
        yield "The aspect is made, and earns 1 FATE."
    if roll.aim is Aim.UNCOVER and roll.succeeds:
        yield f"Control can reveal up to {counted(1 + (roll.shifts or 0), 'aspect')}."
    if roll.results and roll.succeeds:
        yield roll.results[min(roll.shifts or 0, len(roll.results) - 1)]
    saved = sum(each.steps for each in effects_on(stage, roll, acting, SavesTime))
    steps = steps_of_time(acting) - saved
    if roll.usual_time is not None:
        yield f"Time taken: {time_after(roll.usual_time, steps).lower()}."
    elif steps:
        yield f"Done {steps_in_words(steps)}."
    is_lost = roll.shifts is not None and not roll.succeeds
    if is_lost and any(each.doubles_loss for each in effects_on(stage, roll, acting, Rerolls)):
        yield "Whatever it costs is doubled."


# Moves


def accept(stage: Stage, event: str, actor: str) -> Stage:
    """It is settled once all who have a say have accepted the same figures."""
    roll, attempt = own_attempt(stage, event, actor)
    if not roll.is_thrown:
        raise Refusal("All the dice must be thrown first.")
    roll = roll.with_attempt(attempt.but(accepted=True))
    return stage.with_event(roll) if awaited(stage, roll) else _settle(stage, roll)


def roll_at_once(
    stage: Stage, actor: str, skill: str, against: Against, secret: bool, accepted: bool
) -> Stage:
    """For someone away from the table's page, who cannot type real dice in."""
    event = stage.unused_id()
    stage = throw(roll_skill(stage, actor, skill, against, secret), event, actor)
    return accept(stage, event, actor) if accepted else stage


def settle_now(stage: Stage, event: str) -> Stage:
    """Control's way to go on without waiting. Any dice still in hand are thrown."""
    roll = stage.open_event(Roll, event)
    all_thrown = roll.but(attempts=tuple(thrown(stage, each) for each in roll.attempts))
    return _settle(*weighed(stage, all_thrown, roll))


def stay_awake(stage: Stage, event: str, actor: str) -> Stage:
    """FATE spares them the roll, or its result."""
    roll, _ = own_attempt(stage, event, actor)
    if roll.aim is not Aim.STAY_AWAKE:
        raise Refusal("That roll is not to stay conscious.")
    spared = roll.but(is_open=False, is_withdrawn=True, outcome="Stays conscious, for 1 FATE.")
    return stage.with_fate(actor, -1).with_event(spared)
