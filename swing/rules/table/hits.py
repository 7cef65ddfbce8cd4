"""A hit: its damage worked out in the open, and the victim's choice of how to take it."""

from collections.abc import Iterable, Iterator, Mapping

from swing.rules.basics.problems import Refusal
from swing.rules.catalogue.effects import DamageReduction
from swing.rules.mechanics.harm import Severity
from swing.rules.mechanics.tables import KNOCK_OUT_STRESS
from swing.rules.opposition.minions import Goons
from swing.rules.table.edges import Edge, stunt_edges
from swing.rules.table.events import Aim, AnyEvent, Blow, Hit, Term
from swing.rules.table.hit_targets import (
    EmptySlot,
    HitTarget,
    armour_worn,
    body_of,
    protection,
    wounded,
)
from swing.rules.table.rolling import CONTROLS_WORD, new_roll, put_on_table
from swing.rules.table.stage import Stage
from swing.rules.table.vehicles import driven_by

PIERCED = 1


def land(
    stage: Stage,
    victim_id: str,
    cause: str,
    blow: Blow,
    *terms: Term,
    forced: Severity | None = None,
    held_for: str = "",
) -> Stage:
    victim = stage.actor(victim_id)
    name = driven_by(stage, blow.vehicle).held.name if blow.vehicle else victim.name
    hit = Hit(
        id=stage.unused_id(),
        victim=victim_id,
        name=name,
        cause=cause,
        blow=blow,
        terms=terms,
        forced=forced,
        held_for=held_for,
    )
    toughness = (edge.term for edge in reductions(stage, hit) if edge.is_automatic)
    hit = hit.but(terms=(*terms, *_armour(stage, hit), *toughness))
    return stage.with_event(hit) if held_for else let_land(stage, hit)


def let_land(stage: Stage, hit: Hit) -> Stage:
    """It waits for the victim, unless it leaves them nothing to choose."""
    hit, victim = hit.but(held_for=""), stage.actor(hit.victim)
    has_choice = (hit.damage or hit.forced) and (hit.blow.vehicle or not victim.minion)
    return stage.with_event(hit) if has_choice else _settle(stage, hit, {})


def check_taken(open_events: Iterable[AnyEvent]) -> None:
    """A hit has landed already, so unlike a roll it cannot be called off."""
    for event in open_events:
        if isinstance(event, Hit):
            raise Refusal(f"{event.name} has a hit still to take. Settle that first.")


def _armour(stage: Stage, hit: Hit) -> Iterator[Term]:
    blow, attack = hit.blow, hit.blow.attack_on_armour
    if attack is None:
        return
    if blow.vehicle:
        armour = driven_by(stage, blow.vehicle).held
    elif worn := armour_worn(stage.actor(hit.victim), attack):
        armour = worn
    else:
        return
    if stops := protection(armour, attack):
        yield Term(id="armour", source="Armour" if blow.vehicle else armour.name, amount=-stops)
        if blow.pierces:
            yield Term(id="pierced", source="Piercing", amount=PIERCED)


def reductions(stage: Stage, hit: Hit) -> list[Edge]:
    if hit.blow.vehicle:
        return []
    return [
        Edge(edge.term.but(amount=-effect.stress), edge.when)
        for edge, effect in stunt_edges(stage.actor(hit.victim), DamageReduction)
        if effect.track == hit.blow.track
    ]


def forced_room(hit: Hit, body: HitTarget) -> EmptySlot | None:
    """A fall's consequence takes the victim's smallest slot that is big enough."""
    least = hit.forced.absorbs if hit.forced else None
    return next((n for n in body.rooms if least and n.severity.absorbs >= least), None)


def rooms_to_choose(hit: Hit, body: HitTarget) -> list[EmptySlot]:
    """After a fall's own consequence, any other must be larger."""
    if not hit.forced:
        return body.rooms
    forced = forced_room(hit, body)
    return [n for n in body.rooms if forced and n.severity.absorbs > forced.severity.absorbs]


def rooms_filled(hit: Hit, body: HitTarget) -> list[EmptySlot]:
    chosen = [room for room in rooms_to_choose(hit, body) if room.id in hit.chosen]
    forced = forced_room(hit, body)
    return [forced, *chosen] if forced else chosen


def stress_left(hit: Hit, body: HitTarget) -> int:
    """What goes on the track, after the consequences that have been chosen."""
    damage = min(hit.damage, KNOCK_OUT_STRESS) if hit.blow.knocks_out else hit.damage
    chosen = (room for room in rooms_to_choose(hit, body) if room.id in hit.chosen)
    return max(damage - sum(room.severity.absorbs for room in chosen), 0)


def marked_after(hit: Hit, body: HitTarget) -> int:
    """With no slot left for a fall's consequence, they are taken out."""
    if hit.forced and not forced_room(hit, body):
        return body.circles
    return min(body.marked + stress_left(hit, body), body.circles)


def toggled(hit: Hit, room_id: str) -> Hit:
    return hit.but(chosen=tuple(sorted({*hit.chosen} ^ {room_id})))


def _settle(stage: Stage, hit: Hit, words: Mapping[str, str]) -> Stage:
    body = body_of(stage, hit)
    marked = marked_after(hit, body)
    written = {room: words.get(room.id) or room.usual_words for room in rooms_filled(hit, body)}
    stage = wounded(stage, hit, marked, written)
    outcome = _outcome(stage, hit, body, marked, list(written.values()))
    stage = stage.with_event(hit.but(is_open=False, outcome=outcome))

    difficulty = hit.damage if hit.blow.knocks_out else hit.blow.shock
    victim = stage.actor(hit.victim)
    is_one_person = not (hit.blow.vehicle or isinstance(victim.minion, Goons))
    if difficulty and hit.damage and is_one_person and marked < body.circles:
        roll = new_roll(stage, victim, "endurance", difficulty, Aim.STAY_AWAKE)
        return put_on_table(stage, roll.but(about="To stay conscious", is_called=True))
    return stage


def _outcome(stage: Stage, hit: Hit, body: HitTarget, marked: int, consequences: list[str]) -> str:
    taken, is_out = marked - body.marked, marked >= body.circles
    if not hit.blow.vehicle and isinstance(stage.actor(hit.victim).minion, Goons):
        return f"{taken} down, and {body.circles - marked or 'none'} left standing."
    harms = [f"{taken} {hit.blow.track} stress"] if taken else []
    harms += (f"“{text}”" for text in consequences)
    return f"Took {' and '.join(harms) or 'no harm'}.{' Taken out!' if is_out else ''}"


# Moves


def _own_hit(stage: Stage, hit_id: str) -> Hit:
    hit = stage.open_event(Hit, hit_id)
    stage.played(hit.victim)
    return hit


def choose_consequence(stage: Stage, event: str, room: str, on: bool) -> Stage:
    hit = _own_hit(stage, event)
    if all(each.id != room for each in rooms_to_choose(hit, body_of(stage, hit))):
        raise Refusal("That consequence slot is not free.")
    return stage if (room in hit.chosen) == on else stage.with_event(toggled(hit, room))


def soften(stage: Stage, event: str, edge: str) -> Stage:
    """By a stunt. One that costs FATE can be paid for again and again."""
    hit = _own_hit(stage, event)
    terms = {each.term.id: each.term for each in reductions(stage, hit)}
    if edge not in terms or not hit.damage:
        raise Refusal("That would not soften this hit.")
    term = terms[edge].but(id=stage.key) if terms[edge].fate else terms[edge]
    others = (each for each in hit.terms if each.id != term.id)
    return stage.with_fate(hit.victim, -term.fate).with_event(hit.but(terms=(*others, term)))


def set_damage(stage: Stage, event: str, number: int) -> Stage:
    hit = _own_hit(stage, event)
    worked_out = [term for term in hit.terms if term.id != CONTROLS_WORD]
    change = max(number, 0) - sum(term.amount for term in worked_out)
    ruling = [Term(id=CONTROLS_WORD, source="Control’s ruling", amount=change)] if change else []
    return stage.with_event(hit.but(terms=(*worked_out, *ruling)))


def take_hit(stage: Stage, event: str, words: Mapping[str, str]) -> Stage:
    """`words` has each consequence's text, by the id of its room."""
    return _settle(stage, _own_hit(stage, event), words)


def dismiss_hit(stage: Stage, event: str) -> Stage:
    return stage.with_event(_own_hit(stage, event).but(is_open=False, outcome="Waved away."))
