"""Springing a trap, a lock, a poison or a disease on someone."""

from swing.rules.agents.agent import Ailment
from swing.rules.catalogue.afflictions import Affliction
from swing.rules.condition import ailments
from swing.rules.mechanics.clock import DAYS_IN_A_WEEK
from swing.rules.mechanics.harm import Track
from swing.rules.opposition.hazards import Hazard
from swing.rules.table.conflicts.aftermath import afflict
from swing.rules.table.harm.perils import dose, hazard_attacks, strength_of
from swing.rules.table.rolls.rolling import attempt_at, new_roll, put_on_table
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.events import Aim, Blow, Roll, Term
from swing.rules.table.state.stage import Stage

# An alarmed lock rings unless it is opened by this many shifts, or is merely left shut.
SHIFTS_FOR_SILENCE = 2
SHIFTS_FOR_A_BLUNDER = -3


def spring(stage: Stage, target: str, hazard: Hazard) -> Stage:
    """The table is told only its kind, since its name is Control's to give away."""
    victim, name = stage.actor(target), hazard.rules.name
    if hazard.kind == "poison":
        return _poison(stage, victim, hazard)
    if hazard.kind == "disease":
        return _expose(stage, victim, name, _disease(stage, hazard))
    if hazard.kind == "trap" and "plot" not in hazard.effects:
        spikes = Term(id="damage", source="Damage", stress=hazard.rating("damage"))
        attack = attempt_at(name, hazard.rating("strength"), *([spikes] if spikes.stress else []))
        return hazard_attacks(stage, attack, [victim], "athletics", blow=Blow())

    is_a_trap = hazard.kind == "trap"
    known = tuple(skill for skill in hazard.skills if victim.can_roll(skill))
    skill = victim.best_of(known or ("athletics" if is_a_trap else "burglary",))
    difficulty = hazard.rating("strength" if is_a_trap else "complexity")
    roll = new_roll(stage, victim, skill, difficulty, Aim.TASK if is_a_trap else Aim.BYPASS)
    security = () if is_a_trap else hazard.effects
    return put_on_table(stage, roll.but(about=name, is_called=True, security=security))


def _poison(stage: Stage, victim: Actor, hazard: Hazard) -> Stage:
    name, potency, effects = hazard.rules.name, hazard.rating("potency"), hazard.effects
    if effects == ("story",):
        return stage.told(victim, "news", name, "Control says what it does.")
    track = Track.COMPOSURE if "mental" in effects else Track.PHYSICAL
    if "slow-damage" in effects:
        slow = Ailment(
            id=stage.key, kind="poison", potency=potency, harm="consequence", track=track
        )
        stage = _expose(stage, victim, name, slow.but(symptoms=hazard.symptoms))
    elif hazard.symptoms or not {"damage", "mental"} & {*effects}:
        drug = Affliction(name=name, resisted_by="endurance", strength=potency, is_a_toxin=True)
        stage = afflict(stage, victim, drug.but(aspect=next(iter(hazard.symptoms), "")))
    is_quick = "damage" in effects or ("mental" in effects and "slow-damage" not in effects)
    return dose(stage, victim.id, name, potency, Blow(track=track)) if is_quick else stage


def _disease(stage: Stage, hazard: Hazard) -> Ailment:
    disease = Ailment(
        id=stage.key, kind="disease", potency=hazard.rating("potency"), symptoms=hazard.symptoms
    )
    if "consequences" in hazard.effects:
        return disease.but(harm="consequence", every_days=DAYS_IN_A_WEEK)
    return disease.but(harm="stress" if "damage" in hazard.effects else "")


def _expose(stage: Stage, victim: Actor, name: str, ailment: Ailment) -> Stage:
    attack = attempt_at(name, ailment.potency)
    return hazard_attacks(stage, attack, [victim], "endurance", aim=Aim.INFECT, ailment=ailment)


def settle_exposure(stage: Stage, roll: Roll) -> Stage:
    """A minion has no sheet to carry it on."""
    victim = roll.attempts[1].id
    if roll.ailment is None or victim not in stage.sheets:
        return stage
    struck = ailments.exposed(stage.sheets[victim], roll.ailment, roll.shifts or 0, stage.rules)
    return stage.with_sheet(victim, lambda _: struck.agent).with_news(roll, struck.news)


def settle_bypass(stage: Stage, roll: Roll) -> Stage:
    """Nothing that a player sees tells a silent alarm from none."""
    shifts, is_a_lock = roll.shifts or 0, "lock" in roll.security
    if is_a_lock:
        stage = stage.with_news(roll, "The lock opens." if roll.succeeds else "It stays shut.")
    is_clumsy = 0 <= shifts < SHIFTS_FOR_SILENCE or shifts <= SHIFTS_FOR_A_BLUNDER
    if not (is_clumsy if is_a_lock else shifts < 0):
        return stage
    if "loud-alarm" in roll.security:
        return stage.with_news(roll, "The alarm goes off!")
    settled = next(each for each in stage.top.events if each.id == roll.id)
    is_silent = "silent-alarm" in roll.security
    return stage.with_event(settled.but(aside="The silent alarm goes off.")) if is_silent else stage


# Moves


def poison(stage: Stage, target: str, number: int) -> Stage:
    return spring(stage, target, _improvised("poison", potency=strength_of(number)))


def trap(stage: Stage, target: str, number: int) -> Stage:
    return spring(stage, target, _improvised("trap", strength=strength_of(number)))


def _improvised(kind: str, **ratings: int) -> Hazard:
    return Hazard.model_validate({"kind": kind, "ratings": ratings, "effects": ["damage"]})
