"""A week of war. Each function takes one side's turn, and gives the week as it then stands."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from swing.rules.basics.problems import Refusal
from swing.rules.mechanics import ladder
from swing.rules.mechanics.harm import Severity, Track
from swing.rules.mechanics.odds import Dice
from swing.rules.organisations import figures
from swing.rules.organisations.alliance import Alliance, foil_plot
from swing.rules.organisations.building import mark_stress, rating_or_blank
from swing.rules.organisations.sheet import Organisation
from swing.rules.plots.plot import Mission
from swing.rules.wars import damage, efforts
from swing.rules.wars.efforts import Effort, Members
from swing.rules.wars.turns_taken import Damage, Mend, WarMove, WarRoll, WarTurn, move_id
from swing.rules.wars.war_week import WarWeek, enemy_of

REPAIR_MARGIN = 2

_DONE = {
    WarTurn.HEAL: "healed",
    WarTurn.SECRECY: "tried to get past Secrecy",
    WarTurn.ATTACK: "attacked",
    WarTurn.REPAIR: "tried a repair",
}


@dataclass(frozen=True)
class Orders:
    """Whose turn it is, the key for its move, and where any dice come from."""

    side: int
    key: str
    random: Random

    def move(self, turn: WarTurn, **figures: Any) -> WarMove:
        return WarMove(
            id=move_id(self.side, turn), key=self.key, side=self.side, turn=turn, **figures
        )


def obstacle(war_week: WarWeek, side: int, turn: WarTurn) -> str:
    """Why the side cannot take that turn now, if it cannot."""
    name, enemy = war_week.name(side), war_week.name(enemy_of(side))
    if spent := _spent(war_week, side, turn):
        return spent
    if turn in (WarTurn.ATTACK, WarTurn.SECRECY) and not war_week.attackers(side):
        return f"{name} is in disgrace. It must heal social stress before it can strike."
    if turn is WarTurn.ATTACK and war_week.is_secret(enemy_of(side)):
        return f"{name} must first get past the Secrecy of {enemy}."
    if turn is WarTurn.SECRECY and not war_week.is_secret(enemy_of(side)):
        return f"{enemy} has no Secrecy left to get past."
    if turn is WarTurn.HEAL and not any(
        any(m.stress.values()) for m in war_week.fighters(side).values()
    ):
        return f"{name} has no stress to heal."
    return ""


def _spent(war_week: WarWeek, side: int, turn: WarTurn) -> str:
    if war_week.loser:
        return f"The war is over: {war_week.loser} is beaten."
    if war_week.move(side, turn):
        return f"{war_week.name(side)} has {_DONE[turn]} this week. End the week first."
    return ""


def _check(reason: str) -> None:
    if reason:
        raise Refusal(reason)


def _roll(
    war_week: WarWeek, members: Members, effort: Effort, random: Random
) -> tuple[WarWeek, WarRoll]:
    total, dice = efforts.bonus(members, effort), effort.dice or Dice.rolled(random)
    roll = WarRoll(dice=dice, bonus=total.value, reasons=total.reasons)
    return war_week.with_powers(efforts.after_sacrifice(members, effort)), roll


def _contest(
    war_week: WarWeek, orders: Orders, turn: WarTurn, effort: Effort, defence: Effort
) -> tuple[WarWeek, WarMove]:
    _check(obstacle(war_week, orders.side, turn))
    defenders = war_week.fighters(enemy_of(orders.side))
    war_week, roll = _roll(war_week, war_week.attackers(orders.side), effort, orders.random)
    war_week, against = _roll(war_week, defenders, defence, orders.random)
    return war_week, orders.move(turn, roll=roll, defence=against)


def _healed(organisation: Organisation, track: Track, most: int) -> tuple[Organisation, int]:
    marked = figures.marked_stress(organisation, track)
    if not marked:
        raise Refusal(f"{organisation.known_as} has no {track} stress to heal.")
    amount = min(most, marked)
    return mark_stress(organisation, track, marked - amount), amount


def heal(war_week: WarWeek, orders: Orders, target: str, track: Track) -> WarWeek:
    _check(obstacle(war_week, orders.side, WarTurn.HEAL))
    healed, amount = _healed(war_week.fighter(orders.side, target), track, 1)
    move = orders.move(WarTurn.HEAL, mend=Mend(target=target, track=track, amount=amount))
    return war_week.with_powers({target: healed}).with_move(move)


def pierce_secrecy(war_week: WarWeek, orders: Orders, effort: Effort, defence: Effort) -> WarWeek:
    """One success lasts for the whole war."""
    defence = replace(defence, skill="secrecy")
    war_week, move = _contest(war_week, orders, WarTurn.SECRECY, effort, defence)
    if move.shifts >= 0:
        war_week = war_week.exposing(enemy_of(orders.side))
    return war_week.with_move(move)


def attack(
    war_week: WarWeek, orders: Orders, effort: Effort, defence: Effort, aim: Damage
) -> WarWeek:
    attackers = war_week.attackers(orders.side)
    war_week, move = _contest(war_week, orders, WarTurn.ATTACK, effort, defence)
    # Worked out even for a miss, so that a bad aim is refused whatever the dice say.
    victim = war_week.fighter(enemy_of(orders.side), aim.target)
    victim, hit = damage.inflict(victim, aim.but(stress=max(move.shifts, 0), levels=1))
    if move.shifts >= 0:
        return war_week.with_powers({aim.target: victim}).with_move(move.but(hit=hit))
    return _rebuffed(war_week, move, efforts.sharing(attackers, effort.skill) or attackers.keys())


def _rebuffed(war_week: WarWeek, move: WarMove, involved: Collection[str]) -> WarWeek:
    attacker = war_week.power(move.side)
    if not isinstance(attacker, Alliance):
        return war_week.with_move(move)
    shaken = {war_week.sides[move.side]: foil_plot(attacker, involved)}
    return war_week.with_powers(shaken).with_move(move.but(cost_cohesion=True))


def repair_difficulty(organisation: Organisation, mending: Track | str) -> int:
    """The level + 2. A track's level is that of the skill which sets its length."""
    if isinstance(mending, Track):
        skill = figures.stress_skill(organisation, mending)
        return (skill.level if skill else 0) + REPAIR_MARGIN
    return rating_or_blank(organisation, mending).level + REPAIR_MARGIN


def repair(
    war_week: WarWeek, orders: Orders, effort: Effort, target: str, mending: Track | str
) -> WarWeek:
    """It restores or raises a skill by 1, or heals its shifts in stress and at least 1."""
    _check(obstacle(war_week, orders.side, WarTurn.REPAIR))
    difficulty = repair_difficulty(war_week.fighter(orders.side, target), mending)
    war_week, roll = _roll(war_week, war_week.fighters(orders.side), effort, orders.random)
    move = orders.move(WarTurn.REPAIR, roll=roll, difficulty=difficulty)

    organisation = war_week.fighter(orders.side, target)
    if isinstance(mending, Track):
        mended, amount = _healed(organisation, mending, max(move.shifts, 1))
        mend = Mend(target=target, track=mending, amount=amount)
    else:
        mended = _raised(organisation, mending)
        name = rating_or_blank(mended, mending).name
        mend = Mend(target=target, skill=mending, skill_name=name, amount=1)
    if move.shifts < 0:
        return war_week.with_move(move.but(mend=mend.but(amount=0)))
    return war_week.with_powers({target: mended}).with_move(move.but(mend=mend))


def _raised(organisation: Organisation, skill: str) -> Organisation:
    rating = rating_or_blank(organisation, skill)
    if rating.lost:
        return organisation.with_rating(rating.but(lost=rating.lost - 1))
    if rating.level >= ladder.TOP:
        raise Refusal(f"{rating.name} cannot go above {ladder.rung(ladder.TOP)}.")
    return organisation.with_rating(rating.but(won=rating.won + 1))


def settle_by_mission(
    war_week: WarWeek, orders: Orders, mission: Mission, dealt: Damage
) -> WarWeek:
    """The mission takes the place of that side's attack, whether the agents made it or met it."""
    _check(_spent(war_week, orders.side, WarTurn.ATTACK))
    struck = (
        orders.side if dealt.target in war_week.fighters(orders.side) else enemy_of(orders.side)
    )
    victim, hit = damage.inflict(war_week.fighter(struck, dealt.target), dealt)
    if hit.stress or hit.levels_lost:
        # Whoever harmed it must have found it.
        war_week = war_week.exposing(struck)
    move = orders.move(WarTurn.ATTACK, mission=mission.id, mission_name=mission.name, hit=hit)
    return war_week.with_powers({dealt.target: victim}).with_move(move)


def take_consequence(war_week: WarWeek, side: int, severity: Severity, text: str) -> WarWeek:
    """Against that side's attack this week. It can bring the victim back from being taken out."""
    move = war_week.move(side, WarTurn.ATTACK)
    victim = war_week.powers.get(move.hit.target) if move and move.hit else None
    if not (move and move.hit and isinstance(victim, Organisation)):
        raise Refusal(f"{war_week.name(side)} has landed no hit this week.")
    spared, hit = damage.absorb(victim, move.hit, severity, text)
    return war_week.with_powers({hit.target: spared}).with_move(move.but(hit=hit))
