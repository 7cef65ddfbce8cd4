"""The ways that someone has to attack."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from swing.rules.catalogue.articles import AttackKind, Figure, Kind, Trait
from swing.rules.catalogue.roll_effects import Reach
from swing.rules.kit.facts import as_stocked
from swing.rules.kit.outfit import HeldItem
from swing.rules.kit.wear import is_in_working_order
from swing.rules.mechanics.harm import Track
from swing.rules.mechanics.ladder import signed
from swing.rules.mechanics.tables import book_tables
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.events import Blow, Term
from swing.rules.table.state.occasions import SPRAY, VOLLEY
from swing.rules.table.state.stage import Stage
from swing.rules.table.state.vehicles import vehicle_under

# In zones. The book gives no ranges, but Long Shot needs some to add to.
THROWN_REACH, SHOT_REACH = 1, 2


@dataclass(frozen=True)
class Means:
    """One with a `strength` attacks at that, and its `skill` is the one that defends.

    One with no skill needs no roll at all.
    """

    id: str
    name: str
    skill: str
    blow: Blow
    terms: tuple[Term, ...] = ()
    strength: int | None = None
    reach: int | None = None
    takes_action: bool = True

    @property
    def damage(self) -> int:
        return sum(term.stress for term in self.terms)

    @property
    def is_rolled(self) -> bool:
        return bool(self.skill) and self.strength is None

    @property
    def is_plain(self) -> bool:
        """One blow or one shot, at one target."""
        is_special = self.blow.hits_each or self.blow.knocks_out
        return self.is_rolled and len(self.terms) <= 1 and not is_special


def means_of(stage: Stage, actor: Actor) -> tuple[Means, ...]:
    """Weapons first, then those on a vehicle, bare hands, and attacks on nerve and reputation."""
    working = [held for held in actor.kit if is_in_working_order(actor.sheet, held)]
    loaded = (held for held in working if held.id not in actor.place.empty_weapons)
    carried = [means for held in loaded for means in _ways_with(actor, held.id, held)]
    vehicles = {held.id: held for held in working if held.article.kind is Kind.VEHICLE}
    if driven := vehicle_under(stage, actor.id):
        vehicles[driven.held.id] = driven.held
    mounted = [means for held in vehicles.values() for means in _mounted_on(actor, held)]
    bare = _ways_with(actor, "bare", as_stocked(actor.rules.articles["fists"]))
    unarmed = (
        unarmed_attack(actor, skill)
        for skill in book_tables().unarmed_attacks
        if actor.can_roll(skill) and not (actor.is_team and actor.rules.skills[skill].needs_stunt)
    )
    return (*carried, *mounted, *bare, *unarmed)


def unarmed_attack(actor: Actor, skill: str) -> Means:
    track = book_tables().unarmed_attacks.get(skill, Track.PHYSICAL)
    return Means(skill, f"{actor.rules.skill_name(skill)}, at {track}", skill, Blow(track=track))


def _mounted_on(actor: Actor, vehicle: HeldItem) -> Iterator[Means]:
    """These are fed by a belt, so they never run empty."""
    articles = actor.rules.articles
    for key in dict.fromkeys([*vehicle.stocked.mounts, *vehicle.chosen_for("offensive-weapons")]):
        if key in articles:
            for means in _ways_with(actor, f"{vehicle.id}.{key}", as_stocked(articles[key])):
                yield replace(means, blow=means.blow.but(weapon="", empties=False))


def _ways_with(actor: Actor, id_: str, held: HeldItem) -> Iterator[Means]:
    yield from _nasty_surprises(held)
    if Figure.DAMAGE not in held.figures and not held.afflictions:
        return
    plain = _plain_means(actor, id_, held)
    yield plain
    for volley in book_tables().volleys if Trait.AUTOFIRE in held.traits else ():
        kind = SPRAY if volley.covers_a_zone else VOLLEY
        term = Term(id=kind, source=volley.name, amount=volley.to_hit, stress=volley.stress)
        hits_each = plain.blow.hits_each or volley.covers_a_zone
        yield replace(
            plain,
            id=f"{id_}.{volley.name.lower()}",
            name=f"{held.name}, {volley.name.lower()} at {signed(volley.to_hit)}",
            blow=plain.blow.but(empties=volley.empties, hits_each=hits_each),
            terms=(*plain.terms, term),
        )
    if plain.blow.attack is AttackKind.MELEE:
        name, blow = f"{held.name}, knock-out blow", plain.blow.but(knocks_out=True)
        yield replace(plain, id=f"{id_}.knock-out", name=name, blow=blow)


def _plain_means(actor: Actor, id_: str, held: HeldItem) -> Means:
    article, traits = held.stocked, held.traits
    attack = article.attack or AttackKind.MELEE
    blow = Blow(
        track=Track.COMPOSURE if Trait.COMPOSURE in traits else Track.PHYSICAL,
        attack=attack,
        pierces=Trait.PIERCING in traits,
        hits_each=Trait.AREA in traits,
        most_stress=article.most_stress,
        afflictions=held.afflictions,
        weapon=held.id,
        tightens=article.tightens,
    )
    if article.attacks_at_potency:
        return Means(id_, held.name, "endurance", blow, strength=held.figure(Figure.POTENCY))
    if Figure.DAMAGE not in held.figures:
        return Means(id_, held.name, "", blow)
    skill = article.skill or ("weaponry" if attack is AttackKind.MELEE else "guns")
    to_hit, damage = held.figure(Figure.TO_HIT), held.figure(Figure.DAMAGE)
    weapon = Term(
        id="weapon", source=held.name, amount=to_hit, stress=damage, fate=held.fate_to_use
    )
    if attack is AttackKind.MELEE or skill == "engineering":
        return Means(id_, held.name, skill, blow, (weapon,))
    usual = SHOT_REACH if skill in ("guns", "artillery") else THROWN_REACH
    further = sum(knack.effect.zones for knack in actor.knacks(Reach))
    reach = (usual if article.reach is None else article.reach) + further
    return Means(id_, held.name, skill, blow, (weapon,), reach=reach)


def _nasty_surprises(held: HeldItem) -> Iterator[Means]:
    """What an advance becomes when it is fitted twice."""
    for advance in {advance.key: advance for _, advance in held.advances}.values():
        if held.item.times_fitted(advance.key) < 2:
            continue
        if strength := advance.blast_if_fitted_again:
            blast = Blow(attack=AttackKind.BLAST, hits_each=True, weapon=held.id, empties=True)
            name = f"{held.name}, self-destruct"
            yield Means(f"{held.id}.self-destruct", name, "athletics", blast, strength=strength)
        if strength := advance.trap_if_fitted_again:
            id_, name = f"{held.id}.booby-trap", f"{held.name}, booby trap"
            yield Means(id_, name, "athletics", Blow(), strength=strength, takes_action=False)
