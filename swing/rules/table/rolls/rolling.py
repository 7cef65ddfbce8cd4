"""Opening a roll, throwing its dice, and Control's word on it."""

from swing.rules.agents.skills import no_such_skill, why_closed
from swing.rules.basics.problems import Refusal
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics.odds import FACES, Dice
from swing.rules.mechanics.tables import FULL_DEFENCE_BONUS, book_tables
from swing.rules.table.rolls.edges import CONTROLS_WORD
from swing.rules.table.rolls.weighing import weighed
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.departures import repay
from swing.rules.table.state.events import (
    HAZARD,
    SUPPORT,
    SWAP,
    Aim,
    Attempt,
    ClueSought,
    Roll,
    Term,
)
from swing.rules.table.state.hooks import options_at_table
from swing.rules.table.state.occasions import FULL_DEFENCE
from swing.rules.table.state.stage import Stage

# A difficulty, the id of whoever opposes, or nothing for an open roll.
Against = int | str | None

NO_PART = "They have no part in that roll."

_FULL_DEFENCE = Term(id=FULL_DEFENCE, source="Full defence", amount=FULL_DEFENCE_BONUS)


def check_skill(skill: str, rules: HouseRules) -> None:
    if skill not in rules.skills:
        raise Refusal(no_such_skill(skill, rules) if skill else "Choose a skill.")


def check_can_roll(actor: Actor, skill: str) -> None:
    check_skill(skill, actor.rules)
    if not actor.can_roll(skill):
        raise Refusal(f"{actor.name} cannot roll that. {why_closed(skill, actor.rules)}")


def attempt_by(actor: Actor, skill: str, *terms: Term) -> Attempt:
    """Its stunts are added as it is put on the table."""
    check_can_roll(actor, skill)
    return Attempt(
        is_a_squad=actor.is_a_squad,
        id=actor.id,
        name=actor.name,
        is_team=actor.is_team,
        skill=skill,
        terms=(*actor.terms_for(skill), *terms),
    )


def attempt_at(name: str, strength: int, *terms: Term) -> Attempt:
    """For a trap, a poison or a blast, which has no skill and nobody behind it."""
    level = Term(id="strength", source=name, amount=strength)
    return Attempt(id=HAZARD, name=name, terms=(level, *terms))


def _can_be_braced_for(aim: Aim, skill: str) -> bool:
    """There is no ducking what has to be endured, such as a poison."""
    return aim is not Aim.TASK and skill != "endurance"


def defence_by(actor: Actor, skill: str, aim: Aim, *terms: Term) -> Attempt:
    if actor.place.on_full_defence and _can_be_braced_for(aim, skill):
        terms += (_FULL_DEFENCE,)
    return attempt_by(actor, skill, *terms)


def braced(stage: Stage, actor_id: str) -> Stage:
    """Full defence also meets whatever is on its way, until the defender's dice fall."""
    for roll in stage.open_rolls:
        for attempt in roll.attempts[1:]:
            is_in_time = attempt.id == actor_id and attempt.dice is None
            if is_in_time and _can_be_braced_for(roll.aim, attempt.skill):
                stage = revised(stage, roll, attempt.with_term(_FULL_DEFENCE))
    return stage


def usual_defence(actor: Actor, against: str) -> str:
    return actor.best_of(book_tables().defences.get(against, (against,)))


def usual_difficulty(stage: Stage) -> int | None:
    """The book has none, but an optional rule may."""
    offered = (option.usual_difficulty(stage) for option in options_at_table(stage.rules))
    return next((each for each in offered if each is not None), None)


def opponent_of(stage: Stage, actor: Actor, opponent_id: str) -> Actor:
    if opponent_id == actor.id:
        raise Refusal(f"{actor.name} needs someone else to roll against.")
    return stage.actor(opponent_id)


def new_roll(stage: Stage, actor: Actor, skill: str, against: Against, aim: Aim) -> Roll:
    attempts = [attempt_by(actor, skill)]
    if isinstance(against, str):
        opponent = opponent_of(stage, actor, against)
        attempts.append(defence_by(opponent, usual_defence(opponent, skill), aim))
    difficulty = against if isinstance(against, int) else None
    return Roll(id=stage.unused_id(), aim=aim, attempts=tuple(attempts), difficulty=difficulty)


def put_on_table(stage: Stage, roll: Roll) -> Stage:
    """The dice fall at once, except for a player who is being asked to roll or to defend."""
    for option in options_at_table(stage.rules):
        stage, roll = option.roll_parts(stage, roll)
    stage, roll = weighed(stage, roll)
    if not (roll.is_called or roll.begun_by or roll.is_secret):
        # Doing something else lets a follow-up go by.
        openings = (each for each in stage.scene.openings if each.actor != roll.acting.id)
        stage = stage.with_scene(openings=tuple(openings))
    for attempt in roll.attempts:
        is_asked = attempt.is_team and (roll.is_called or attempt is not roll.attempts[0])
        if roll.is_secret or not is_asked:
            roll = roll.with_attempt(thrown_unless_real(stage, attempt))
    return stage.with_event(roll)


def thrown(stage: Stage, attempt: Attempt) -> Attempt:
    """Throws only the dice that have not fallen."""
    dice = attempt.dice or Dice.rolled(stage.random)
    blue = attempt.blue or (stage.random.choice(FACES) if attempt.uses_swing_die else None)
    return attempt.but(dice=dice, blue=blue)


def thrown_unless_real(stage: Stage, attempt: Attempt) -> Attempt:
    return attempt if stage.throws_real_dice(attempt.id) else thrown(stage, attempt)


def roll_in_view(stage: Stage, roll_id: str) -> Roll:
    roll = stage.open_event(Roll, roll_id)
    if roll.is_secret and not stage.participant.is_control:
        raise Refusal("That has already been settled.")
    return roll


def own_attempt(stage: Stage, roll_id: str, actor_id: str) -> tuple[Roll, Attempt]:
    """An open roll, and the part in it of someone whom this person plays."""
    roll = roll_in_view(stage, roll_id)
    if not (actor_id == HAZARD and stage.participant.is_control):
        stage.played(actor_id)
    for attempt in roll.attempts:
        if attempt.id == actor_id:
            return roll, attempt
    raise Refusal(NO_PART)


def revised(stage: Stage, roll: Roll, attempt: Attempt) -> Stage:
    """Whoever had accepted did so on other figures, and is asked again."""
    changed, before = roll.with_attempt(attempt), stage.open_event(Roll, roll.id)
    if changed == before:
        return stage
    stage, changed = weighed(stage, changed, before)
    asked_again = tuple(each.but(accepted=False) for each in changed.attempts)
    return stage.with_event(changed.but(attempts=asked_again))


# Moves


def roll_skill(stage: Stage, actor: str, skill: str, against: Against, secret: bool) -> Stage:
    """Only Control can make a roll `secret`."""
    roll = new_roll(stage, stage.played(actor), skill, against, Aim.TASK)
    return put_on_table(stage, roll.but(is_secret=secret and stage.participant.is_control))


def call_for_roll(stage: Stage, actors: list[str], skill: str, against: Against) -> Stage:
    return call_for_clue(stage, actors, skill, against, None)


def call_for_clue(
    stage: Stage, actors: list[str], skill: str, against: Against, clue: ClueSought | None
) -> Stage:
    """A call that names nobody is for all the agents who are there and have the skill."""
    check_skill(skill, stage.rules)
    team = [actor for actor in stage.standing if actor.is_agent]
    able = [actor.id for actor in team if actor.can_roll(skill)]
    if team and not (actors or able):
        raise Refusal(f"No agent here can roll that. {why_closed(skill, stage.rules)}")
    if not (actors or able):
        raise Refusal("There is no agent here to roll.")
    for actor_id in actors or able:
        roll = new_roll(stage, stage.actor(actor_id), skill, against, Aim.TASK)
        stage = put_on_table(stage, roll.but(is_called=True, clue=clue))
    return stage


def throw(stage: Stage, event: str, actor: str) -> Stage:
    roll, attempt = own_attempt(stage, event, actor)
    return revised(stage, roll, thrown(stage, attempt))


def type_dice(
    stage: Stage, event: str, actor: str, white: int | None, red: int | None, blue: int | None
) -> Stage:
    """A slip can be typed again, but only Control can alter what the server threw."""
    roll, attempt = own_attempt(stage, event, actor)
    dice = Dice(white=white, red=red) if white and red else attempt.dice
    blue = (blue or attempt.blue) if attempt.uses_swing_die else None
    is_typed = attempt.is_typed or attempt.dice is None
    alters = attempt.dice not in (None, dice) or attempt.blue not in (None, blue)
    if alters and not (is_typed or stage.participant.is_control):
        raise Refusal("Those dice have been thrown. Only Control can alter them.")
    typed = attempt.but(dice=dice, blue=blue, is_typed=is_typed)
    if not typed.is_thrown:
        missing = "SWING die" if dice else "white die and the red"
        raise Refusal(f"Say what the {missing} came up.")
    return revised(stage, roll, typed)


def change_skill(stage: Stage, event: str, actor: str, skill: str) -> Stage:
    """For a defender, before the dice fall. What belonged to the old skill goes with it."""
    roll, attempt = own_attempt(stage, event, actor)
    is_acting = attempt.id == roll.acting.id
    if (attempt.dice or is_acting) and not stage.participant.is_control:
        raise Refusal("It takes an aspect or a stunt to change that skill.")
    if any(term.group == SWAP and term.bearer for term in attempt.terms):
        raise Refusal("An aspect has swapped that skill already.")
    fresh = attempt_by(stage.actor(actor), skill)
    dropped = [term for term in attempt.terms if term.group in (SWAP, SUPPORT)]
    kept = (term for term in attempt.terms if not (fresh.has(term.id) or term in dropped))
    repaid = stage.with_fate(actor, sum(term.fate for term in dropped))
    return revised(repaid, roll, attempt.but(skill=skill, terms=(*fresh.terms, *kept)))


def set_difficulty(stage: Stage, event: str, actor: str, number: int) -> Stage:
    """A player who rolled first can give the number that Control then names."""
    roll, attempt = own_attempt(stage, event, actor)
    if roll.defence:
        raise Refusal("An opposed roll has no difficulty.")
    if roll.difficulty is not None and not stage.participant.is_control:
        raise Refusal("Only Control can change a difficulty.")
    return revised(stage, roll.but(difficulty=number), attempt)


def set_modifier(stage: Stage, event: str, actor: str, number: int) -> Stage:
    roll, attempt = own_attempt(stage, event, actor)
    term = Term(id=CONTROLS_WORD, source="Control’s ruling", amount=number)
    changed = attempt.with_term(term) if number else attempt.without_term(term.id)
    return revised(stage, roll, changed)


def may_withdraw(stage: Stage, roll: Roll) -> bool:
    return stage.participant.is_control or (
        stage.participant.plays(roll.acting.id) and not roll.is_called
    )


def withdraw(stage: Stage, event: str) -> Stage:
    """It stays in view, and a player forfeits what they spent, lest they drop every bad roll."""
    roll = stage.open_event(Roll, event)
    if not may_withdraw(stage, roll):
        raise Refusal("Only Control can withdraw that roll.")
    for actor_id in roll.payers:
        if stage.participant.is_control or actor_id != roll.acting.id:
            stage = repay(stage, roll, actor_id)
    return stage.with_event(roll.but(is_open=False, is_withdrawn=True, outcome="Withdrawn."))


def use_real_dice(stage: Stage, actor: str, on: bool) -> Stage:
    owner = stage.side_of(stage.played(actor).id)
    others = {each: True for each in stage.top.real_dice if each != owner}
    return stage.with_top(real_dice=others | {owner: True} if on else others)
