"""A roll as one viewer may see it."""

from collections.abc import Collection
from fractions import Fraction
from typing import Any, NamedTuple

from characters.dice.bystanders import Bystander, bystanders_at
from characters.dice.choices import Chooser
from characters.dice.menus import Menu
from swing.rules.basics.text import counted
from swing.rules.mechanics import ladder
from swing.rules.mechanics.odds import percent
from swing.rules.table.accepting import awaited, verdict_on
from swing.rules.table.rolls.chances import chance_for
from swing.rules.table.rolls.rolling import may_withdraw
from swing.rules.table.state.events import Aim, Attempt, Roll
from swing.rules.table.state.stage import Participant, Stage

_VERBS = {Aim.ATTACK: "attack{s}", Aim.MANOEUVRE: "manoeuvre{s} against"}


class Side(NamedTuple):
    id: str
    name: str
    skill: str
    dice: tuple[tuple[str, int], ...]
    is_typed: bool
    bonus: int
    total: int
    effort: str
    terms: Menu
    chance: str
    is_thrown: bool
    accepted: bool
    is_awaited: bool
    earned_swing_die: bool
    choices: dict[str, Any] | None = None
    is_left_to_player: bool = False
    may_be_spared: bool = False


class RollCard(NamedTuple):
    id: str
    title: str
    about: str
    difficulty: str
    is_secret: bool
    sides: tuple[Side, ...]
    outcome: str
    mood: str
    waits_for: str = ""
    may_withdraw: bool = False
    may_settle: bool = False
    clue: str = ""
    aside: str = ""
    bystanders: tuple[Bystander, ...] = ()

    template: str = "dice/roll.html"
    settled_template: str = "dice/roll.html#settled"

    @property
    def verdict(self) -> str:
        """Its outcome, for where the effort already stands in large letters."""
        rest = self.outcome.removeprefix(self.sides[0].effort).lstrip(". ")
        return rest[:1].upper() + rest[1:] if len(self.sides) == 1 else self.outcome

    @property
    def has_two_in_hand(self) -> bool:
        return sum(bool(side.choices) for side in self.sides) > 1

    @property
    def is_mine(self) -> bool:
        return any(side.choices and side.is_awaited for side in self.sides)


def may_see(participant: Participant, roll: Roll) -> bool:
    return participant.is_control or not roll.is_secret


def roll_card(stage: Stage, roll: Roll, in_hand: Collection[str] = ()) -> RollCard:
    """`in_hand` are the actors whose choices are wanted, which Control cannot want for everyone."""
    participant, defence = stage.participant, roll.attempts[1:]
    shifts = roll.shifts if roll.is_thrown and not roll.is_withdrawn else None
    mood = "" if shifts is None else "success" if shifts >= 0 else "failure"
    standing = verdict_on(roll) if roll.is_open and roll.is_thrown else ""
    return RollCard(
        id=roll.id,
        title=_title(roll),
        about=f"To make “{roll.about}”" if roll.aim is Aim.MANOEUVRE else roll.about,
        difficulty="" if roll.difficulty is None else ladder.rung(roll.difficulty),
        is_secret=roll.is_secret,
        sides=tuple(_side(stage, roll, each, in_hand) for each in roll.attempts),
        outcome=roll.outcome or standing,
        mood=mood,
        waits_for=" and ".join(n.name for n in awaited(stage, roll)) if roll.is_open else "",
        may_withdraw=roll.is_open and may_withdraw(stage, roll),
        may_settle=roll.is_open and participant.is_control and bool(defence or roll.is_called),
        clue=roll.clue.name if roll.clue and participant.is_control else "",
        aside=roll.aside if participant.is_control else "",
        bystanders=tuple(bystanders_at(stage, roll, in_hand)) if roll.is_open else (),
    )


def _title(roll: Roll) -> str:
    ending = "" if roll.acting.is_a_squad else "s"
    if not roll.attempts[1:]:
        return f"{roll.acting.name} roll{ending}"
    vehicle = roll.blow.vehicle_name if roll.blow else ""
    target = vehicle.replace("The ", "the ", 1) or roll.attempts[1].name
    if roll.is_over_an_area and roll.attempts[2:]:
        target += f" and {counted(len(roll.attempts[2:]), 'other')}"
    return f"{roll.acting.name} {_VERBS.get(roll.aim, 'against').format(s=ending)} {target}"


def _side(stage: Stage, roll: Roll, attempt: Attempt, in_hand: Collection[str]) -> Side:
    may_choose = roll.is_open and stage.participant.plays(attempt.id)
    is_in_hand = may_choose and (attempt.id in in_hand or roll.is_secret)
    is_one_of_many = roll.is_over_an_area and bool(roll.attempts[2:]) and attempt != roll.acting
    is_in_doubt = roll.is_open and not roll.is_thrown
    return Side(
        id=attempt.id,
        name=attempt.name,
        skill=stage.rules.skill_name(attempt.skill) if attempt.skill else "",
        dice=tuple(attempt.dice.counted(attempt.blue)) if attempt.dice else (),
        bonus=attempt.bonus,
        total=attempt.effort,
        is_typed=attempt.is_typed,
        effort=ladder.rung(attempt.effort) if attempt.is_thrown else "",
        terms=_terms_seen(stage.participant, attempt) if roll.is_open else (),
        chance=_exactly(chance_for(roll, attempt.id)) if is_in_doubt else "",
        is_thrown=attempt.is_thrown,
        accepted=roll.is_open and attempt.accepted,
        is_awaited=roll.is_open and attempt in (awaited(stage, roll) or [roll.acting]),
        earned_swing_die=attempt.earned_swing_die,
        choices=Chooser(stage, roll, attempt).choices() if is_in_hand else None,
        is_left_to_player=may_choose and not is_in_hand,
        may_be_spared=is_one_of_many and roll.is_open and stage.participant.is_control,
    )


def amounts_seen(participant: Participant, attempt: Attempt) -> dict[str, int]:
    """The players see only the sum of what the opposition brings."""
    if not (attempt.is_team or participant.is_control):
        return {"In all": attempt.bonus}
    amounts: dict[str, int] = {}
    for term in attempt.terms:
        is_readable = not term.private_to or participant.plays(term.private_to)
        source = term.source if is_readable else "Aspects"
        if term.amount or not (term.stress or term.id == "weapon"):
            amounts[source] = amounts.get(source, 0) + term.amount
    return amounts


def _terms_seen(participant: Participant, attempt: Attempt) -> Menu:
    amounts = amounts_seen(participant, attempt)
    return tuple((source, ladder.signed(amount)) for source, amount in amounts.items())


def _exactly(chance: Fraction | None) -> str:
    if chance is None:
        return ""
    return percent(chance) + (f" ({chance})" if 0 < chance < 1 else "")
