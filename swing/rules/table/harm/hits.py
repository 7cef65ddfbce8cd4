"""A hit: its damage worked out in the open, and the victim's choice of how to take it."""

from collections.abc import Iterable, Iterator, Mapping

from swing.rules.basics.problems import Refusal
from swing.rules.mechanics.tables import KNOCK_OUT_STRESS
from swing.rules.table.harm.hit_targets import (
    EmptySlot,
    HitTarget,
    armour_against,
    body_of,
    wounded,
)
from swing.rules.table.harm.softening import softeners, within_means
from swing.rules.table.rolls.edges import CONTROLS_WORD
from swing.rules.table.rolls.rolling import new_roll, put_on_table
from swing.rules.table.state.departures import repay
from swing.rules.table.state.events import Aim, AnyEvent, Blow, Hit, Term
from swing.rules.table.state.stage import Stage
from swing.rules.table.state.vehicles import driven_by

PIERCED = 1


def land(
    stage: Stage, victim_id: str, cause: str, blow: Blow, *terms: Term, **details: object
) -> Stage:
    """`details` are any more of the hit's own fields."""
    name = driven_by(stage, blow.vehicle).held.name if blow.vehicle else stage.actor(victim_id).name
    hit = Hit(
        id=stage.unused_id(), victim=victim_id, name=name, cause=cause, blow=blow, terms=terms
    )
    hit = hit.but(**details)
    hit = hit.but(terms=(*terms, *_armour(stage, hit)))
    if blow.most_stress is not None and hit.damage > blow.most_stress:
        limit = f"{blow.most_stress} at most"
        capped = Term(id="cap", source=limit, amount=blow.most_stress - hit.damage)
        hit = hit.but(terms=(*hit.terms, capped))
    toughness = (each.edge.term for each in softeners(stage, hit) if each.edge.is_automatic)
    hit = hit.but(terms=(*hit.terms, *toughness))
    return stage.with_event(hit) if hit.held_for else let_land(stage, hit)


def let_land(stage: Stage, hit: Hit) -> Stage:
    """It waits for the victim, unless it leaves them nothing to choose."""
    hit, victim = hit.but(held_for=""), stage.actor(hit.victim)
    has_slots = hit.blow.vehicle or not victim.minion
    has_choice = ((hit.damage or hit.least_consequence) and has_slots) or within_means(stage, hit)
    return stage.with_event(hit) if has_choice else _settle(stage, hit, {})


def check_taken(open_events: Iterable[AnyEvent]) -> None:
    """A hit has landed already, so unlike a roll it cannot be called off."""
    for event in open_events:
        if isinstance(event, Hit):
            raise Refusal(f"{event.name} has a hit still to take. Settle that first.")


def _armour(stage: Stage, hit: Hit) -> Iterator[Term]:
    cover = armour_against(stage, hit)
    if cover.stops:
        yield Term(id="armour", source=cover.name, amount=-cover.stops)
        if hit.blow.pierces:
            yield Term(id="pierced", source="Piercing", amount=PIERCED)


def forced_room(hit: Hit, body: HitTarget) -> EmptySlot | None:
    """A consequence that is forced on them takes their own smallest slot that is big enough."""
    least = hit.least_consequence
    own = (room for room in body.rooms if not room.item)
    return next((n for n in own if least and n.severity.absorbs >= least.absorbs), None)


def rooms_to_choose(hit: Hit, body: HitTarget) -> list[EmptySlot]:
    """After one that is forced, any other must be larger."""
    if not hit.damage:
        return []
    if not hit.least_consequence:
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
    """With no slot left for a forced consequence, they are taken out."""
    stress = stress_left(hit, body)
    fells_them_all = body.is_a_squad and hit.blow.hits_each and stress
    if fells_them_all or (hit.least_consequence and not forced_room(hit, body)):
        return body.circles
    return min(body.marked + stress, body.circles)


def toggled(hit: Hit, room_id: str) -> Hit:
    return hit.but(chosen=tuple(sorted({*hit.chosen} ^ {room_id})))


def _settle(stage: Stage, hit: Hit, words: Mapping[str, str]) -> Stage:
    body = body_of(stage, hit)
    marked = marked_after(hit, body)
    written = {room: words.get(room.id) or room.usual_words for room in rooms_filled(hit, body)}
    stage = wounded(stage, hit, marked, written)
    outcome = _outcome(hit, body, marked, list(written.values()))
    wounds = tuple(room.slot for room in written if not room.item)
    landed = hit.but(has_landed=True, stress_taken=marked - body.marked, wounds=wounds)
    stage = stage.with_event(landed.but(is_open=False, outcome=outcome))

    difficulty = hit.damage if hit.blow.knocks_out else hit.blow.shock
    victim = stage.actor(hit.victim)
    is_one_person = not (hit.blow.vehicle or body.is_a_squad)
    if difficulty and hit.damage and is_one_person and marked < body.circles:
        roll = new_roll(stage, victim, "endurance", difficulty, Aim.STAY_AWAKE)
        return put_on_table(stage, roll.but(about="To stay conscious", is_called=True))
    return stage


def _outcome(hit: Hit, body: HitTarget, marked: int, consequences: list[str]) -> str:
    taken, is_out = marked - body.marked, marked >= body.circles
    if body.is_a_squad:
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
    """A stunt that costs FATE can be paid for again and again."""
    hit = _own_hit(stage, event)
    chosen = next((each for each in softeners(stage, hit) if each.edge.term.id == edge), None)
    if chosen is None:
        raise Refusal("That would not soften this hit.")
    term = chosen.edge.term.but(id=stage.key) if chosen.edge.term.fate else chosen.edge.term
    stage = stage.with_fate(hit.victim, -term.fate).with_stunt_used(hit.victim, term.stunt)
    if refund := hit.fate_from(hit.victim) - chosen.hit.fate_from(hit.victim):
        stage = stage.with_fate(hit.victim, refund)
    return stage.with_event(chosen.hit.but(terms=(*chosen.hit.terms, term)))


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
    hit = _own_hit(stage, event)
    for actor_id in hit.payers:
        stage = repay(stage, hit, actor_id)
    return stage.with_event(hit.but(is_open=False, outcome="Waved away."))
