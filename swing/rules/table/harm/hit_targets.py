"""Whatever a hit lands on: its track, and the room that it has for consequences."""

from dataclasses import dataclass

from swing.rules.agents import figures
from swing.rules.agents.agent import Consequence
from swing.rules.catalogue.articles import AttackKind, Figure, Kind
from swing.rules.condition import play
from swing.rules.kit import wear
from swing.rules.kit.outfit import HeldItem
from swing.rules.mechanics.harm import Severity, TrackLine
from swing.rules.mechanics.tables import book_tables
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.aspects import untagged
from swing.rules.table.state.events import Hit
from swing.rules.table.state.stage import Stage
from swing.rules.table.state.vehicles import (
    driven_by,
    key_of,
    vehicle_of,
    with_runner,
    with_vehicles_wear,
)


@dataclass(frozen=True)
class EmptySlot:
    """An empty consequence slot: the victim's own, or one of an `item`'s."""

    slot: str
    severity: Severity
    name: str
    usual_words: str
    item: str = ""

    @property
    def id(self) -> str:
        return f"{self.item}.{self.slot}" if self.item else self.slot


@dataclass(frozen=True)
class HitTarget:
    circles: int
    marked: int
    rooms: list[EmptySlot]
    is_a_squad: bool = False


@dataclass(frozen=True)
class Shielding:
    """What `stops` some of a hit: a suit, or a `vehicle` in the chase."""

    name: str = ""
    stops: int = 0
    vehicle: str = ""


def protection(held: HeldItem, attack: AttackKind) -> int:
    """Advances add to armour against everything."""
    article = held.article
    usual = article.figures.get(Figure.ARMOUR, 0)
    return held.figure(Figure.ARMOUR) - usual + article.against.get(attack, usual)


def armour_worn(actor: Actor, attack: AttackKind) -> HeldItem | None:
    """Suits do not add up, so it is the best one against this attack."""
    suits = (held for held in actor.kit if held.article.kind is Kind.ARMOUR)
    return max(suits, key=lambda held: protection(held, attack), default=None)


def armour_against(stage: Stage, hit: Hit) -> Shielding:
    """A driver has the better of their own and their car's."""
    attack, cover = hit.blow.attack_on_armour, [Shielding()]
    if attack is None:
        return Shielding()
    victim = stage.actor(hit.victim)
    if not hit.blow.vehicle and (worn := armour_worn(victim, attack)):
        cover.append(Shielding(worn.name, protection(worn, attack) - victim.place.corroded))
    key = hit.blow.vehicle or key_of(stage, hit.victim)
    if key and (vehicle := vehicle_of(stage, key)):
        name = "Armour" if hit.blow.vehicle else vehicle.held.name
        cover.append(Shielding(name, protection(vehicle.held, attack) - vehicle.corroded, key))
    return max(cover, key=lambda each: each.stops)


def corroded(stage: Stage, victim: Actor, cover: Shielding) -> Stage:
    if cover.vehicle:
        eaten = driven_by(stage, cover.vehicle).corroded
        return with_runner(stage, cover.vehicle, corroded=eaten + 1)
    return stage.with_place(victim.id, corroded=victim.place.corroded + 1)


def body_of(stage: Stage, hit: Hit) -> HitTarget:
    blow = hit.blow
    if blow.vehicle:
        vehicle = driven_by(stage, blow.vehicle)
        track = vehicle.tracks.get(blow.track, TrackLine(blow.track, 0, 0))
        slots = wear.slots_of(vehicle.held, vehicle.wear)
        return HitTarget(track.circles, track.marked, _rooms_in(vehicle.held, slots))
    victim = stage.actor(hit.victim)
    rooms = [] if victim.minion else _own_rooms(victim, hit)
    return HitTarget(
        victim.circles(blow.track), victim.marked(blow.track), rooms, victim.is_a_squad
    )


def _rooms_in(held: HeldItem, slots: list[wear.WearSlot]) -> list[EmptySlot]:
    words = book_tables().wounds["machine"]
    return [
        EmptySlot(
            n.id, n.severity, f"{n.severity.capitalize()}, {held.name}", words[n.severity], held.id
        )
        for n in slots
        if not n.text
    ]


def _own_rooms(victim: Actor, hit: Hit) -> list[EmptySlot]:
    sheet, blow = victim.sheet, hit.blow
    words = book_tables().wounds[blow.track]
    rooms = [
        EmptySlot(slot.id, slot.severity, slot.name, words[slot.severity])
        for slot in figures.empty_slots(sheet, blow.track, victim.rules)
    ]
    if attack := blow.attack_on_armour:
        shields = (held for held in victim.kit if held.article.kind is Kind.DEVICE)
        for held in filter(None, (armour_worn(victim, attack), *shields)):
            rooms += _rooms_in(held, wear.slots_of(held, wear.wear_of(sheet, held.id)))
    return rooms


def wounded(stage: Stage, hit: Hit, marked: int, words: dict[EmptySlot, str]) -> Stage:
    """Marks the track up to there, and writes each consequence in its room, for all to see."""
    blow, rules = hit.blow, stage.rules
    if words and (member := stage.actor(hit.victim).member):
        stage = stage.with_member(member.id, known=(*member.known, *words.values()))
    stage = untagged(stage, stage.actor(hit.victim), words.values())
    if blow.vehicle:
        worn = driven_by(stage, blow.vehicle).wear
        written = {room.slot: Consequence(text=text) for room, text in words.items()}
        stress = worn.stress | {blow.track: marked}
        worn = worn.but(stress=stress, consequences=worn.consequences | written)
        return with_vehicles_wear(stage, blow.vehicle, worn)
    stage = stage.with_stress(hit.victim, blow.track, marked)
    if not words:
        return stage

    sheet = stage.sheets[hit.victim]
    for room, text in words.items():
        if room.item:
            sheet = wear.write_consequence(sheet, room.item, room.slot, text, rules)
        else:
            sheet = play.write_consequence(sheet, room.slot, text, rules)
    return stage.with_sheet(hit.victim, lambda _: sheet)
