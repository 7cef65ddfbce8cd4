"""Attacks: on one target, on a vehicle, or on everyone in a zone."""

from collections.abc import Iterator
from functools import partial

from swing.rules.basics.problems import Refusal
from swing.rules.catalogue.articles import AttackKind, Figure
from swing.rules.catalogue.roll_effects import Afflicts, RollBonus
from swing.rules.kit.wear import ruin
from swing.rules.mechanics.harm import Track
from swing.rules.table.conflicts.aftermath import afflict
from swing.rules.table.conflicts.means import Means, means_of
from swing.rules.table.conflicts.turns import spend_action
from swing.rules.table.harm.hits import land
from swing.rules.table.harm.perils import hazard_attacks
from swing.rules.table.rolls.rolling import (
    attempt_at,
    attempt_by,
    defence_by,
    opponent_of,
    put_on_table,
    revised,
    usual_defence,
)
from swing.rules.table.rolls.weighing import doubled, effects_on
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.aspects import add_aspect_on
from swing.rules.table.state.departures import repay
from swing.rules.table.state.events import HAZARD, Aim, Attempt, Roll, Term
from swing.rules.table.state.hooks import options_at_table
from swing.rules.table.state.occasions import SPRAY
from swing.rules.table.state.stage import Stage
from swing.rules.table.state.tabletop import Barrage
from swing.rules.table.state.vehicles import chase_of, driven_by, key_of, target_of, vehicle_targets


def caught_in_zone(stage: Stage, attacker: Actor, target: Actor) -> list[Actor]:
    """The target first. With no zones laid out, it is the target's own side."""

    def is_caught(each: Actor) -> bool:
        if stage.scene.zones:
            return not stage.zones_between(each, target)
        return each.is_team == target.is_team

    others = (each for each in stage.standing if each.id not in (attacker.id, target.id))
    return [target, *filter(is_caught, others)]


def _defence(defender: Actor, means: Means) -> Attempt:
    is_ranged = means.blow.attack not in (None, AttackKind.MELEE)
    against = means.skill
    if is_ranged:
        # There is no dodging a weapon that works on the mind.
        against = "psychic" if means.blow.track == Track.COMPOSURE else "guns"
    return defence_by(defender, usual_defence(defender, against), Aim.ATTACK)


def _swerve(stage: Stage, driver: Actor, key: str) -> Attempt:
    held = driven_by(stage, key).held
    agility = held.figure(Figure.MANOEUVRE) + held.figure(Figure.HANDLING)
    term = Term(id="vehicle", source=held.name, amount=agility - chase_of(stage).runners[key].tuned)
    return defence_by(driver, held.article.skill or "drive", Aim.ATTACK, term)


def _circumstances(stage: Stage, attacker: Actor, victim: Actor, means: Means) -> Iterator[Term]:
    own, theirs = key_of(stage, attacker.id), key_of(stage, victim.id)
    runners = stage.scene.runners
    is_a_rocket = means.blow.attack is AttackKind.BLAST and means.skill == "artillery"
    beyond = 0 if means.reach is None else stage.zones_between(attacker, victim) - means.reach
    penalties = {
        "Beyond its reach": max(beyond, 0),
        "Smoke": runners[own].blinded if own and means.reach is not None else 0,
        "Flares": runners[theirs].decoys if theirs and is_a_rocket else 0,
    }
    for number, (source, penalty) in enumerate(penalties.items()):
        if penalty:
            yield Term(id=f"penalty-{number}", source=source, amount=-penalty)
    if means.blow.tightens and attacker.place.grips == victim.id:
        yield Term(id="grip", source="Tightening", stress=attacker.place.grip)


def attack_roll(
    stage: Stage, attacker: Actor, victims: list[Actor], means: Means, *terms: Term
) -> Roll:
    """Unless the blow hits each of them, any after the first are defending the first."""
    circumstances = _circumstances(stage, attacker, victims[0], means)
    acting = attempt_by(attacker, means.skill, *means.terms, *circumstances, *terms)
    attempts = (acting, *(_defence(each, means) for each in victims))
    return Roll(
        id=stage.unused_id(), aim=Aim.ATTACK, about=means.name, attempts=attempts, blow=means.blow
    )


def with_guards(stage: Stage, attacker: Actor, victim: Actor) -> list[Actor]:
    guards = (n for n in stage.standing if n.place.guards == victim.id and n.id != attacker.id)
    return [victim, *guards]


def launch(stage: Stage, roll: Roll) -> Stage:
    """A relic's FATE is paid as it is used."""
    price = sum(term.fate for term in roll.acting.terms)
    return put_on_table(stage.with_fate(roll.acting.id, -price), roll)


def _set_off(stage: Stage, attacker: Actor, victims: list[Actor], means: Means) -> Stage:
    """Gas, smoke and blasts of a fixed strength do not depend on who threw them."""
    blow = means.blow
    if means.takes_action:
        stage = spend_action(stage, attacker.id)
    if blow.empties:
        spent = next(held for held in attacker.kit if held.id == blow.weapon)
        stage = stage.with_sheet(attacker.id, partial(ruin, held=spent))
    if means.strength is not None:
        attack = attempt_at(means.name, means.strength)
        return hazard_attacks(stage, attack, victims, means.skill, blow=blow)
    names = ", ".join(each.name for each in victims)
    stage = stage.told(attacker, "news", means.name, f"It catches {names}.")
    for affliction in blow.afflictions:
        if affliction.aspect and not affliction.resisted_by:
            stage = add_aspect_on(stage, "", affliction.aspect, hidden=False)
            continue
        for victim in victims:
            stage = afflict(stage, victim, affliction, blow.hits_each)
    return stage


def settle_attack(stage: Stage, roll: Roll) -> Stage:
    assert roll.blow
    may_hold = roll.succeeds and not roll.is_over_an_area
    is_held = may_hold and any(
        each.holds_hit(stage, roll) for each in options_at_table(stage.rules)
    )
    for victim in roll.attempts[1:] if roll.is_over_an_area else roll.attempts[1:2]:
        if (met := roll.as_met_by(victim.id)).succeeds:
            stage = _hit(stage, met, victim, held_for=roll.acting.name if is_held else "")
    return stage if roll.acting.id == HAZARD else _after_shooting(stage, roll)


def _hit(stage: Stage, roll: Roll, victim: Attempt, held_for: str) -> Stage:
    assert roll.blow
    acting = roll.acting
    terms = [Term(id="shifts", source="Shifts", amount=roll.shifts or 0)]
    terms += (term.but(amount=term.stress, fate=0) for term in acting.terms if term.stress)
    terms += doubled(stage, roll, victim, sum(term.amount for term in terms))
    from_stunts = effects_on(stage, roll, acting, Afflicts)
    afflictions = tuple(
        each.but(strength=acting.effort) if each.strength is None and each.resisted_by else each
        for each in (*roll.blow.afflictions, *(effect.affliction for effect in from_stunts))
    )
    return land(
        stage,
        victim.id,
        acting.name,
        roll.blow.but(afflictions=afflictions),
        *terms,
        held_for=held_for,
        attacker=acting.id,
        attacker_paid=sum(effect.costs_fate for effect in from_stunts),
    )


def _after_shooting(stage: Stage, roll: Roll) -> Stage:
    assert roll.blow
    blow, attacker, victim = roll.blow, stage.actor(roll.acting.id), roll.attempts[1].id
    place, holds = attacker.place, blow.tightens and roll.succeeds
    grip = 1 + (place.grip if place.grips == victim else 0)
    stage = stage.with_place(attacker.id, grips=victim if holds else "", grip=grip if holds else 0)
    bonuses = effects_on(stage, roll, roll.acting, RollBonus)
    if blow.weapon and (blow.empties or any(each.empties_weapon for each in bonuses)):
        stage = stage.with_place(attacker.id, empty_weapons=(*place.empty_weapons, blow.weapon))
    return stage


def lay_barrage(stage: Stage, roll: Roll) -> Stage:
    """A spray goes on covering its zone, at the result that was rolled."""
    acting = roll.acting
    if not (roll.blow and acting.has(SPRAY) and roll.is_over_an_area and stage.scene.zones):
        return stage
    damage = sum(term.stress for term in acting.terms)
    total = Term(id="barrage", source=roll.about, amount=acting.bonus, stress=damage)
    shot = acting.but(id=HAZARD, is_team=False, terms=(total,), accepted=False)
    zone = stage.zone_of(stage.actor(roll.attempts[1].id))
    barrage = Barrage(id=acting.id, zone=zone, shot=shot, blow=roll.blow)
    others = (each for each in stage.scene.barrages if each.id != acting.id)
    return stage.with_scene(barrages=(*others, barrage))


# Moves


def attack(stage: Stage, actor: str, target: str, means: str) -> Stage:
    attacker = stage.played(actor)
    victim_id, vehicle = target_of(stage, target)
    victim = opponent_of(stage, attacker, victim_id)
    chosen = next((each for each in means_of(stage, attacker) if each.id == means), None)
    if chosen is None:
        is_empty = means.partition(".")[0] in attacker.place.empty_weapons
        raise Refusal(
            "That is empty. Reload it first." if is_empty else "Choose what to attack with."
        )
    if vehicle and not (chosen.is_rolled and chosen.blow.track == Track.PHYSICAL):
        raise Refusal("It takes a weapon to harm a vehicle.")
    if vehicle:
        roll = attack_roll(stage, attacker, [victim], chosen)
        blow = chosen.blow.but(vehicle=vehicle, vehicle_name=vehicle_targets(stage)[target])
        attempts = (roll.acting, _swerve(stage, victim, vehicle))
        return launch(stage, roll.but(attempts=attempts, blow=blow.but(hits_each=False)))
    victims = (caught_in_zone if chosen.blow.hits_each else with_guards)(stage, attacker, victim)
    if not chosen.is_rolled:
        return _set_off(stage, attacker, victims if chosen.blow.hits_each else [victim], chosen)
    return launch(stage, attack_roll(stage, attacker, victims, chosen))


def spare(stage: Stage, event: str, actor: str) -> Stage:
    """Control leaves someone out of an area, for being behind a wall or across the room."""
    roll = stage.open_event(Roll, event)
    others = tuple(each for each in roll.attempts[1:] if each.id != actor)
    if not (roll.is_over_an_area and others):
        raise Refusal("That attack needs someone to land on. Withdraw it instead.")
    if len(others) == len(roll.attempts[1:]):
        return stage
    paid_by = tuple(each for each in roll.paid_by if each != actor)
    narrower = roll.but(attempts=(roll.acting, *others), paid_by=paid_by)
    return revised(repay(stage, roll, actor), narrower, roll.acting)


def reload(stage: Stage, actor: str, weapon: str) -> Stage:
    """It takes their action."""
    empty = stage.played(actor).place.empty_weapons
    if weapon not in empty:
        return stage
    loaded = stage.with_place(actor, empty_weapons=tuple(each for each in empty if each != weapon))
    return spend_action(loaded, actor)
