"""A week of war. Each function takes one side's turn, and gives the theatre as it then stands."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from swing.rules import ladder
from swing.rules.harm import Severity, Track
from swing.rules.odds import Dice
from swing.rules.organisations import damage, efforts, figures
from swing.rules.organisations.alliance import Alliance, foil_plot
from swing.rules.organisations.building import mark_stress, rating_or_blank
from swing.rules.organisations.efforts import Effort, Members
from swing.rules.organisations.moves import Damage, Mend, Move, Roll, Turn, move_id
from swing.rules.organisations.sheet import Organisation
from swing.rules.organisations.theatre import Theatre, enemy_of
from swing.rules.plot import Mission
from swing.rules.problems import Refusal

REPAIR_MARGIN = 2

_DONE = {
    Turn.HEAL: "healed",
    Turn.SECRECY: "tried to get past Secrecy",
    Turn.ATTACK: "attacked",
    Turn.REPAIR: "tried a repair",
}


@dataclass(frozen=True)
class Orders:
    """Whose turn it is, the one-use key that it came with, and where any dice come from."""

    side: int
    key: str
    random: Random

    def move(self, turn: Turn, **figures: Any) -> Move:
        return Move(id=move_id(self.side, turn), key=self.key, side=self.side, turn=turn, **figures)


def obstacle(theatre: Theatre, side: int, turn: Turn) -> str:
    """Why the side cannot take that turn now, if it cannot."""
    name, enemy = theatre.name(side), theatre.name(enemy_of(side))
    if spent := _spent(theatre, side, turn):
        return spent
    if turn in (Turn.ATTACK, Turn.SECRECY) and not theatre.attackers(side):
        return f"{name} is in disgrace. It must heal social stress before it can strike."
    if turn is Turn.ATTACK and theatre.is_secret(enemy_of(side)):
        return f"{name} must first get past the Secrecy of {enemy}."
    if turn is Turn.SECRECY and not theatre.is_secret(enemy_of(side)):
        return f"{enemy} has no Secrecy left to get past."
    if turn is Turn.HEAL and not any(
        any(m.stress.values()) for m in theatre.fighters(side).values()
    ):
        return f"{name} has no stress to heal."
    return ""


def _spent(theatre: Theatre, side: int, turn: Turn) -> str:
    if theatre.loser:
        return f"The war is over: {theatre.loser} is beaten."
    if theatre.move(side, turn):
        return f"{theatre.name(side)} has {_DONE[turn]} this week. End the week first."
    return ""


def _check(reason: str) -> None:
    if reason:
        raise Refusal(reason)


def _roll(
    theatre: Theatre, members: Members, effort: Effort, random: Random
) -> tuple[Theatre, Roll]:
    total, dice = efforts.bonus(members, effort), effort.dice or Dice.rolled(random)
    roll = Roll(dice=dice, bonus=total.value, reasons=total.reasons)
    return theatre.with_powers(efforts.after_sacrifice(members, effort)), roll


def _contest(
    theatre: Theatre, orders: Orders, turn: Turn, effort: Effort, defence: Effort
) -> tuple[Theatre, Move]:
    _check(obstacle(theatre, orders.side, turn))
    defenders = theatre.fighters(enemy_of(orders.side))
    theatre, roll = _roll(theatre, theatre.attackers(orders.side), effort, orders.random)
    theatre, against = _roll(theatre, defenders, defence, orders.random)
    return theatre, orders.move(turn, roll=roll, defence=against)


def _healed(organisation: Organisation, track: Track, most: int) -> tuple[Organisation, int]:
    marked = figures.marked_stress(organisation, track)
    if not marked:
        raise Refusal(f"{organisation.known_as} has no {track} stress to heal.")
    amount = min(most, marked)
    return mark_stress(organisation, track, marked - amount), amount


def heal(theatre: Theatre, orders: Orders, target: str, track: Track) -> Theatre:
    _check(obstacle(theatre, orders.side, Turn.HEAL))
    healed, amount = _healed(theatre.fighter(orders.side, target), track, 1)
    move = orders.move(Turn.HEAL, mend=Mend(target=target, track=track, amount=amount))
    return theatre.with_powers({target: healed}).with_move(move)


def pierce_secrecy(theatre: Theatre, orders: Orders, effort: Effort, defence: Effort) -> Theatre:
    """One success lasts for the whole war."""
    defence = replace(defence, skill="secrecy")
    theatre, move = _contest(theatre, orders, Turn.SECRECY, effort, defence)
    if move.shifts >= 0:
        theatre = theatre.exposing(enemy_of(orders.side))
    return theatre.with_move(move)


def attack(
    theatre: Theatre, orders: Orders, effort: Effort, defence: Effort, aim: Damage
) -> Theatre:
    attackers = theatre.attackers(orders.side)
    theatre, move = _contest(theatre, orders, Turn.ATTACK, effort, defence)
    # Worked out even for a miss, so that a bad aim is refused whatever the dice say.
    victim = theatre.fighter(enemy_of(orders.side), aim.target)
    victim, hit = damage.inflict(victim, aim.but(stress=max(move.shifts, 0), levels=1))
    if move.shifts >= 0:
        return theatre.with_powers({aim.target: victim}).with_move(move.but(hit=hit))
    return _rebuffed(theatre, move, efforts.sharing(attackers, effort.skill) or attackers.keys())


def _rebuffed(theatre: Theatre, move: Move, involved: Collection[str]) -> Theatre:
    attacker = theatre.power(move.side)
    if not isinstance(attacker, Alliance):
        return theatre.with_move(move)
    shaken = {theatre.sides[move.side]: foil_plot(attacker, involved)}
    return theatre.with_powers(shaken).with_move(move.but(cost_cohesion=True))


def repair_difficulty(organisation: Organisation, mending: Track | str) -> int:
    """The level + 2. A track's level is that of the skill which sets its length."""
    if isinstance(mending, Track):
        skill = figures.stress_skill(organisation, mending)
        return (skill.level if skill else 0) + REPAIR_MARGIN
    return rating_or_blank(organisation, mending).level + REPAIR_MARGIN


def repair(
    theatre: Theatre, orders: Orders, effort: Effort, target: str, mending: Track | str
) -> Theatre:
    """It restores or raises a skill by 1, or heals its shifts in stress and at least 1."""
    _check(obstacle(theatre, orders.side, Turn.REPAIR))
    difficulty = repair_difficulty(theatre.fighter(orders.side, target), mending)
    theatre, roll = _roll(theatre, theatre.fighters(orders.side), effort, orders.random)
    move = orders.move(Turn.REPAIR, roll=roll, difficulty=difficulty)

    organisation = theatre.fighter(orders.side, target)
    if isinstance(mending, Track):
        mended, amount = _healed(organisation, mending, max(move.shifts, 1))
        mend = Mend(target=target, track=mending, amount=amount)
    else:
        mended = _raised(organisation, mending)
        name = rating_or_blank(mended, mending).name
        mend = Mend(target=target, skill=mending, skill_name=name, amount=1)
    if move.shifts < 0:
        return theatre.with_move(move.but(mend=mend.but(amount=0)))
    return theatre.with_powers({target: mended}).with_move(move.but(mend=mend))


def _raised(organisation: Organisation, skill: str) -> Organisation:
    rating = rating_or_blank(organisation, skill)
    if rating.lost:
        return organisation.with_rating(rating.but(lost=rating.lost - 1))
    if rating.level >= ladder.TOP:
        raise Refusal(f"{rating.name} cannot go above {ladder.rung(ladder.TOP)}.")
    return organisation.with_rating(rating.but(won=rating.won + 1))


def settle_by_mission(theatre: Theatre, orders: Orders, mission: Mission, dealt: Damage) -> Theatre:
    """The mission takes the place of that side's attack, whether the agents made it or met it."""
    _check(_spent(theatre, orders.side, Turn.ATTACK))
    struck = orders.side if dealt.target in theatre.fighters(orders.side) else enemy_of(orders.side)
    victim, hit = damage.inflict(theatre.fighter(struck, dealt.target), dealt)
    if hit.stress or hit.levels_lost:
        # Whoever harmed it must have found it.
        theatre = theatre.exposing(struck)
    move = orders.move(Turn.ATTACK, mission=mission.id, mission_name=mission.name, hit=hit)
    return theatre.with_powers({dealt.target: victim}).with_move(move)


def take_consequence(theatre: Theatre, side: int, severity: Severity, text: str) -> Theatre:
    """Against that side's attack this week. It can bring the victim back from being taken out."""
    move = theatre.move(side, Turn.ATTACK)
    victim = theatre.powers.get(move.hit.target) if move and move.hit else None
    if not (move and move.hit and isinstance(victim, Organisation)):
        raise Refusal(f"{theatre.name(side)} has landed no hit this week.")
    spared, hit = damage.absorb(victim, move.hit, severity, text)
    return theatre.with_powers({hit.target: spared}).with_move(move.but(hit=hit))
