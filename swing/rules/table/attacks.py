"""Attacks, manoeuvres and moving: the actions that may need a roll."""

from collections.abc import Iterator
from dataclasses import dataclass

from swing.rules.basics.problems import Refusal
from swing.rules.catalogue.articles import AttackKind, Figure, Kind, Trait
from swing.rules.kit.facts import as_stocked
from swing.rules.kit.outfit import HeldItem
from swing.rules.mechanics.harm import Track
from swing.rules.mechanics.ladder import signed
from swing.rules.mechanics.tables import book_tables
from swing.rules.table.actors import Actor
from swing.rules.table.events import Aim, Attempt, Blow, ChaseRole, Roll, Term
from swing.rules.table.hits import land
from swing.rules.table.hooks import options_at_table
from swing.rules.table.rolling import (
    Against,
    attempt_by,
    defence_by,
    new_roll,
    opponent_of,
    put_on_table,
    usual_defence,
)
from swing.rules.table.scenes import add_aspect_on
from swing.rules.table.stage import Stage
from swing.rules.table.vehicles import driven_by, target_of, vehicle_targets


@dataclass(frozen=True)
class Means:
    """One way to attack."""

    id: str
    name: str
    skill: str
    blow: Blow
    terms: tuple[Term, ...] = ()

    @property
    def damage(self) -> int:
        return sum(term.stress for term in self.terms)


def means_of(actor: Actor) -> tuple[Means, ...]:
    """Weapons first, then those on a vehicle, bare hands, and attacks on nerve and reputation."""
    articles = actor.rules.articles
    carried = [(held.id, held) for held in actor.kit if Figure.DAMAGE in held.figures]
    mounted = [
        (f"{held.id}.{key}", as_stocked(articles[key]))
        for held in actor.kit
        if held.article.kind is Kind.VEHICLE
        for key in held.chosen_for("offensive-weapons")
        if key in articles
    ]
    weapons = dict([*carried, *mounted, ("bare", as_stocked(articles["fists"]))])
    armed = [means for id_, held in weapons.items() for means in _ways_with(id_, held)]
    names = {key: name for key, name, _ in actor.skills}
    unarmed = [
        Means(skill, f"{names[skill]}, at {track}", skill, Blow(track=track))
        for skill, track in book_tables().unarmed_attacks.items()
        if skill in names
    ]
    return (*armed, *unarmed)


def _ways_with(id_: str, held: HeldItem) -> Iterator[Means]:
    article, traits = held.article, held.traits
    attack = article.attack or AttackKind.MELEE
    skill = article.skill or ("weaponry" if attack is AttackKind.MELEE else "guns")
    track = Track.COMPOSURE if Trait.COMPOSURE in traits else Track.PHYSICAL
    blow = Blow(track=track, attack=attack, pierces=Trait.PIERCING in traits)
    to_hit, damage = held.figure(Figure.TO_HIT), held.figure(Figure.DAMAGE)
    weapon = Term(id="weapon", source=held.name, amount=to_hit, stress=damage)
    yield Means(id_, held.name, skill, blow, (weapon,))

    for volley in book_tables().volleys if Trait.AUTOFIRE in traits else ():
        term = Term(id="volley", source=volley.name, amount=volley.to_hit, stress=volley.stress)
        name = f"{held.name}, {volley.name.lower()} at {signed(volley.to_hit)}"
        yield Means(f"{id_}.{volley.name.lower()}", name, skill, blow, (weapon, term))
    if attack is AttackKind.MELEE:
        name = f"{held.name}, knock-out blow"
        yield Means(f"{id_}.knock-out", name, skill, blow.but(knocks_out=True), (weapon,))


def _defences(stage: Stage, victim: Actor, attacker: Actor, means: Means) -> Iterator[Attempt]:
    is_ranged = means.blow.attack not in (None, AttackKind.MELEE)
    guards = (n for n in stage.standing if n.place.guards == victim.id and n.id != attacker.id)
    for each in (victim, *guards):
        yield defence_by(
            each, usual_defence(each, "guns" if is_ranged else means.skill), Aim.ATTACK
        )


def _swerve(stage: Stage, driver: Actor, role: ChaseRole) -> Attempt:
    held = driven_by(stage, role).held
    agility = held.figure(Figure.MANOEUVRE) + held.figure(Figure.HANDLING)
    term = Term(id="vehicle", source=held.name, amount=agility)
    return defence_by(driver, held.article.skill or "drive", Aim.ATTACK, term)


def settle_attack(stage: Stage, roll: Roll) -> Stage:
    assert roll.blow
    if not roll.succeeds:
        return stage
    shifts = Term(id="shifts", source="Shifts", amount=roll.shifts or 0)
    extras = (term.but(amount=term.stress) for term in roll.acting.terms if term.stress)
    victim, attacker = roll.attempts[1].id, roll.acting.name
    is_held = any(option.holds_hit(stage, roll) for option in options_at_table(stage.rules))
    held_for = attacker if is_held else ""
    return land(stage, victim, attacker, roll.blow, shifts, *extras, held_for=held_for)


def settle_manoeuvre(stage: Stage, roll: Roll) -> Stage:
    """Its FATE is the first use, free."""
    if not roll.succeeds:
        return stage
    earner = roll.target if roll.target in stage.actors else roll.acting.id
    helped = "" if earner == roll.acting.id else earner
    on = roll.attempts[1].id if roll.defence else helped
    return add_aspect_on(stage, on, roll.about, hidden=False).with_fate(earner, 1)


def settle_sprint(stage: Stage, roll: Roll) -> Stage:
    """One zone whatever the roll, and another for each shift."""
    zones, runner = stage.scene.zones, stage.actor(roll.acting.id)
    if roll.target not in zones:
        return stage
    start, end = _zone_number(stage, runner), zones.index(roll.target)
    covered = min(1 + max(roll.shifts or 0, 0), abs(end - start))
    return stage.with_place(runner.id, zone=zones[start + (covered if end > start else -covered)])


def zone_of(stage: Stage, actor: Actor) -> str:
    """Everyone starts in the first."""
    return stage.scene.zones[_zone_number(stage, actor)] if stage.scene.zones else ""


def _zone_number(stage: Stage, actor: Actor) -> int:
    zones = stage.scene.zones
    return zones.index(actor.place.zone) if actor.place.zone in zones else 0


# Moves


def attack(stage: Stage, actor: str, target: str, means: str) -> Stage:
    attacker = stage.played(actor)
    victim_id, vehicle = target_of(stage, target)
    victim = opponent_of(stage, attacker, victim_id)
    chosen = next((each for each in means_of(attacker) if each.id == means), None)
    if chosen is None:
        raise Refusal("Choose what to attack with.")
    if vehicle and chosen.blow.track != Track.PHYSICAL:
        raise Refusal("It takes a weapon to harm a vehicle.")
    acting = attempt_by(attacker, chosen.skill, Aim.ATTACK, *chosen.terms)
    defences = (
        [_swerve(stage, victim, vehicle)] if vehicle else _defences(stage, victim, attacker, chosen)
    )
    roll = Roll(
        id=stage.unused_id(),
        aim=Aim.ATTACK,
        about=chosen.name,
        attempts=(acting, *defences),
        blow=chosen.blow.but(vehicle=vehicle, vehicle_name=vehicle_targets(stage).get(target, "")),
    )
    return put_on_table(stage, roll)


def manoeuvre(
    stage: Stage, actor: str, skill: str, against: Against, text: str, target: str
) -> Stage:
    """`text` is the aspect to be made, and `target` is any ally who gets its FATE."""
    if not text:
        raise Refusal("Say what aspect the manoeuvre would make.")
    roll = new_roll(stage, stage.played(actor), skill, against or 0, Aim.MANOEUVRE)
    return put_on_table(stage, roll.but(about=text, target=stage.actor(target or actor).id))


def search_for_aspects(stage: Stage, actor: str, skill: str, against: Against) -> Stage:
    roll = new_roll(stage, stage.played(actor), skill, against or 0, Aim.UNCOVER)
    return put_on_table(stage, roll.but(about="To uncover an aspect"))


def move_to(stage: Stage, actor: str, zone: str) -> Stage:
    """The next zone is free, and any further is a sprint. Control can put anyone anywhere."""
    who, zones = stage.played(actor), stage.scene.zones
    if zone not in zones:
        raise Refusal("Choose one of the scene’s zones.")
    is_far = abs(zones.index(zone) - _zone_number(stage, who)) > 1
    if not (is_far and stage.scene.conflict) or stage.participant.is_control:
        return stage.with_place(actor, zone=zone)
    roll = new_roll(stage, who, "athletics", 0, Aim.SPRINT)
    return put_on_table(stage, roll.but(about=f"A sprint for {zone}", target=zone))
