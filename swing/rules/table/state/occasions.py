"""What the table can tell about one side of a roll or a hit, and so which stunts to offer."""

from collections.abc import Iterator

from swing.rules.catalogue.articles import AttackKind
from swing.rules.catalogue.occasions import Occasion
from swing.rules.mechanics.harm import Track
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.events import HAZARD, Aim, Attempt, Blow, Roll
from swing.rules.table.state.stage import Stage
from swing.rules.table.state.tabletop import Step

# The ids of terms.
FULL_DEFENCE, VOLLEY, SPRAY = "full-defence", "volley", "spray"

Occasions = frozenset[Occasion]

_THROWN_WITH = ("athletics", "weaponry")
_KINDS = list(Occasion)
_PURPOSES = frozenset(_KINDS[: _KINDS.index(Occasion.ACTING)])


def possible_on(roll: Roll) -> Occasions:
    """Those that it is for the roller to say, since only their words tell what it is for."""
    return _PURPOSES if roll.aim in (Aim.TASK, Aim.MANOEUVRE) else frozenset()


def occasions_on(stage: Stage, roll: Roll, attempt: Attempt) -> Occasions:
    roll = roll.as_met_by(attempt.id)
    is_acting = attempt.id == roll.acting.id
    is_decided = roll.is_thrown and roll.shifts is not None
    has_a_defence = roll.aim is Aim.ATTACK and not is_acting
    is_read = roll.aim is Aim.UNCOVER and not is_acting
    blow = roll.blow
    is_mental = blow is not None and blow.track == Track.COMPOSURE
    is_toxic = _is_toxic(roll)
    is_a_reading = roll.aim is Aim.UNCOVER and roll.defence is not None
    is_an_argument = blow and blow.track != Track.PHYSICAL and not (blow.attack or is_toxic)
    holds = {
        Occasion.WORKING: roll.aim is Aim.UNCOVER and not is_a_reading,
        Occasion.TALKING: is_a_reading or is_an_argument,
        Occasion.MOVING: roll.aim in (Aim.SPRINT, Aim.CHASE),
        Occasion.FALLING: roll.aim is Aim.FALL,
        Occasion.BYPASSING: roll.aim is Aim.BYPASS,
        Occasion.ACTING: is_acting,
        Occasion.ATTACKING: roll.aim is Aim.ATTACK and is_acting,
        Occasion.DEFENDING: has_a_defence,
        Occasion.FIGHTING: roll.aim is Aim.ATTACK,
        Occasion.MANOEUVRING: roll.aim is Aim.MANOEUVRE and is_acting,
        Occasion.READING: is_a_reading and is_acting,
        Occasion.BEING_READ: is_read,
        Occasion.GUARDING_THE_MIND: is_read or (has_a_defence and is_mental and not is_toxic),
        Occasion.SUPPRESSING: attempt.has(SPRAY),
        Occasion.CHASING: roll.aim is Aim.CHASE,
        Occasion.SWERVING_AWAY: roll.aim is Aim.CHASE and _is_swerving_away(stage),
        Occasion.OUTNUMBERED: blow and _is_outnumbered(stage, stage.actor(attempt.id)),
        Occasion.POISONED: is_toxic,
        Occasion.WINNING: is_decided and roll.succeeds == is_acting,
        Occasion.LOSING: is_decided and roll.succeeds != is_acting,
        Occasion.FULL_DEFENCE: attempt.has(FULL_DEFENCE),
        Occasion.EXPLOITING: aspects_exploited(roll, attempt),
        Occasion.BEGUN_BY_A_STUNT: is_acting and roll.begun_by,
    }
    of_the_blow = occasions_of(blow, roll.acting.skill) if blow else ()
    return frozenset([*(each for each, is_so in holds.items() if is_so), *of_the_blow])


def occasions_of(blow: Blow, skill: str = "") -> Iterator[Occasion]:
    if blow.track in list(Track):
        yield Occasion(blow.track)
    if blow.attack is AttackKind.MELEE:
        yield Occasion.MELEE
    elif blow.attack:
        yield Occasion.RANGED
    if blow.attack is AttackKind.BLAST:
        yield Occasion.BLAST
    if blow.vehicle:
        yield Occasion.AT_A_VEHICLE
    if blow.attack in (AttackKind.PROJECTILE, AttackKind.BLAST) and skill in _THROWN_WITH:
        yield Occasion.THROWN
    elif blow.attack is AttackKind.PROJECTILE:
        yield Occasion.ARROW


def aspects_exploited(roll: Roll, attempt: Attempt) -> int:
    """How many of an opponent's own aspects they have turned against that opponent."""
    rivals = roll.rivals_of(attempt.id)
    ids = {rival.id for rival in rivals}
    added = (term for term in attempt.terms if term.amount > 0 and not term.group)
    taken = (term for rival in rivals for term in rival.terms if term.amount < 0 and not term.group)
    return sum(term.bearer in ids for term in (*added, *taken))


def _is_toxic(roll: Roll) -> bool:
    if roll.affliction:
        return roll.affliction.is_a_toxin
    if roll.ailment:
        return roll.ailment.kind == "poison"
    return roll.acting.id == HAZARD and roll.target == "poison"


def _is_swerving_away(stage: Stage) -> bool:
    return stage.scene.chase is not None and stage.scene.chase.step is Step.EVADE


def _is_outnumbered(stage: Stage, actor: Actor) -> bool:
    """By heads, in their own zone."""
    heads = {True: 0, False: 0}
    for each in stage.standing:
        if not stage.zones_between(actor, each):
            heads[each.is_team] += each.left_standing if each.is_a_squad else 1
    return heads[not actor.is_team] > heads[actor.is_team]
