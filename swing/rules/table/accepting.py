"""Accepting a roll, and all that follows from it."""

from collections.abc import Callable
from functools import partial

from swing.rules.agents import figures
from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import counted
from swing.rules.condition import play
from swing.rules.mechanics import ladder
from swing.rules.mechanics.tables import SHIFTS_FOR_A_SWING_DIE, book_tables
from swing.rules.table import attacks, chases, perils
from swing.rules.table.events import HAZARD, Aim, Attempt, Roll
from swing.rules.table.hooks import options_at_table
from swing.rules.table.rolling import Against, own_attempt, roll_skill, throw, thrown
from swing.rules.table.stage import Stage
from swing.rules.table.turns import spend_action


def _settle_staying_awake(stage: Stage, roll: Roll) -> Stage:
    return stage if roll.succeeds else stage.with_place(roll.acting.id, is_unconscious=True)


_SEQUELS: dict[Aim, Callable[[Stage, Roll], Stage]] = {
    Aim.ATTACK: attacks.settle_attack,
    Aim.MANOEUVRE: attacks.settle_manoeuvre,
    Aim.SPRINT: attacks.settle_sprint,
    Aim.FALL: perils.settle_fall,
    Aim.STAY_AWAKE: _settle_staying_awake,
    Aim.CHASE: chases.settle_step,
}
TAKE_AN_ACTION = (Aim.ATTACK, Aim.MANOEUVRE, Aim.SPRINT, Aim.UNCOVER)


def verdict_on(roll: Roll) -> str:
    """Such as "Solid +3 succeeds by 1 shift. A sound job.", by the Ladder."""
    result, shifts = ladder.rung(roll.acting.effort), roll.shifts
    if shifts is None:
        return f"{result}."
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
    """A secret roll earns none, since the die would give it away."""
    sheet, shifts = stage.sheets.get(attempt.id), roll.shifts or 0
    winner = roll.acting if shifts >= 0 else roll.defence
    if not sheet or attempt != winner or attempt.uses_swing_die or roll.is_secret:
        return False
    has_room = sheet.condition.swing_dice < figures.swing_dice_limit(sheet, stage.rules).value
    return has_room and abs(shifts) >= SHIFTS_FOR_A_SWING_DIE


def _reward(stage: Stage, roll: Roll, attempt: Attempt) -> tuple[Stage, Attempt]:
    held = {taken.id for taken in stage.sheets[attempt.id].stunts}
    for stunt in held & {term.stunt for term in attempt.terms}:
        use = partial(play.mark_stunt_used, stunt_id=stunt, used=True)
        stage = stage.with_sheet(attempt.id, use)
    if not _earns_swing_die(stage, roll, attempt):
        return stage, attempt
    earn = partial(play.with_swing_dice, dice=stage.actor(attempt.id).swing_dice + 1)
    return stage.with_sheet(attempt.id, earn), attempt.but(earned_swing_die=True)


def _settle(stage: Stage, roll: Roll) -> Stage:
    settled = roll.but(is_open=False, outcome=verdict_on(roll) + _addendum(roll))
    for attempt in roll.attempts:
        if attempt.id in stage.sheets:
            stage, rewarded = _reward(stage, roll, attempt)
            settled = settled.with_attempt(rewarded)
    stage = stage.with_event(settled)
    if roll.aim in _SEQUELS:
        stage = _SEQUELS[roll.aim](stage, roll)
    for option in options_at_table(stage.rules):
        stage = option.roll_accepted(stage, settled)
    return spend_action(stage, roll.acting.id) if roll.aim in TAKE_AN_ACTION else stage


def _addendum(roll: Roll) -> str:
    if roll.aim is Aim.STAY_AWAKE and not roll.succeeds:
        return " Out cold."
    if roll.aim is Aim.MANOEUVRE and roll.succeeds:
        return " The aspect is made, and earns 1 FATE."
    if roll.aim is Aim.UNCOVER and roll.succeeds:
        return f" Control can reveal up to {counted(1 + (roll.shifts or 0), 'aspect')}."
    return ""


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
    return _settle(stage, roll.but(attempts=tuple(thrown(stage, n) for n in roll.attempts)))


def stay_awake(stage: Stage, event: str, actor: str) -> Stage:
    """FATE spares them the roll, or its result."""
    roll, _ = own_attempt(stage, event, actor)
    if roll.aim is not Aim.STAY_AWAKE:
        raise Refusal("That roll is not to stay conscious.")
    spared = roll.but(is_open=False, is_withdrawn=True, outcome="Stays conscious, for 1 FATE.")
    return stage.with_fate(actor, -1).with_event(spared)
