"""Falls, fire, electricity, poison and traps."""

from swing.rules.basics.problems import Refusal
from swing.rules.mechanics.harm import Track
from swing.rules.mechanics.tables import book_tables
from swing.rules.opposition.hazards import Hazard
from swing.rules.table.events import HAZARD, Aim, Attempt, Blow, Roll, Term
from swing.rules.table.hits import land
from swing.rules.table.rolling import defence_by, new_roll, put_on_table
from swing.rules.table.stage import Stage
from swing.rules.table.tabletop import Peril
from swing.rules.table.vehicles import target_of

MOST_PERILS = 30


def _attack(stage: Stage, victim: str, name: str, level: int, skill: str, blow: Blow) -> Stage:
    strength = Term(id="strength", source=name, amount=level)
    attempts = (
        Attempt(id=HAZARD, name=name, terms=(strength,)),
        defence_by(stage.actor(victim), skill, Aim.ATTACK),
    )
    roll = Roll(id=stage.unused_id(), aim=Aim.ATTACK, attempts=attempts, blow=blow, is_called=True)
    return put_on_table(stage, roll)


def begin(stage: Stage, peril: Peril) -> Stage:
    """It replaces one of the same kind on the same victim."""
    same = (peril.victim, peril.vehicle, peril.name)
    others = [each for each in stage.scene.perils if (each.victim, each.vehicle, each.name) != same]
    if len(others) >= MOST_PERILS:
        raise Refusal(f"A scene holds {MOST_PERILS} lasting hazards. Stop one first.")
    return stage.with_scene(perils=(*others, peril))


def _strike(stage: Stage, peril: Peril) -> Stage:
    blow = Blow(track=peril.track, vehicle=peril.vehicle)
    if peril.kind == "poison":
        return _attack(stage, peril.victim, peril.name, peril.level, "endurance", blow)
    intensity = Term(id="intensity", source="Intensity", amount=peril.level)
    return land(stage, peril.victim, peril.name, blow, intensity)


def strike_all(stage: Stage) -> Stage:
    """As a new turn begins."""
    perils = stage.scene.perils
    for peril in perils:
        victim = stage.actor(peril.victim)
        if peril.vehicle or not (victim.place.is_away or stage.is_out(victim)):
            stage = _strike(stage, peril)
    lasting = (n if n.turns is None else n.but(turns=n.turns - 1) for n in perils)
    return stage.with_scene(perils=tuple(each for each in lasting if each.turns != 0))


def settle_fall(stage: Stage, roll: Roll) -> Stage:
    """Each shift takes a row off the table, and so lessens the consequence too."""
    height, faller = int(roll.target), roll.acting
    terms = [Term(id="height", source=roll.about, amount=height)]
    terms += (each.but(amount=each.stress) for each in faller.terms if each.stress)
    if roll.succeeds and roll.shifts:
        terms.append(Term(id="shifts", source="Landing well", amount=-roll.shifts))
    stress = sum(term.amount for term in terms)
    rows = [row for row in book_tables().falls if row.stress <= stress]
    forced = rows[-1].consequence if rows and not stage.actor(faller.id).minion else None
    return land(stage, faller.id, "A fall", Blow(), *terms, forced=forced)


# Moves


def fall(stage: Stage, target: str, number: int) -> Stage:
    """`number` is the row of the table: one for each ten feet."""
    rows = {row.stress: row for row in book_tables().falls}
    if number not in rows:
        raise Refusal(f"A fall is from 1 to {max(rows)} tens of feet.")
    roll = new_roll(stage, stage.actor(target), "athletics", number, Aim.FALL)
    about = f"A fall of {rows[number].feet} feet"
    return put_on_table(stage, roll.but(about=about, target=str(number), is_called=True))


def _level(number: int) -> int:
    if number < 1:
        raise Refusal("Its strength must be 1 or more.")
    return number


def burn(stage: Stage, target: str, number: int) -> Stage:
    victim, vehicle = target_of(stage, target)
    fire = Peril(
        id=stage.key, victim=victim, vehicle=vehicle, name="Fire", kind="fire", level=_level(number)
    )
    return _strike(begin(stage, fire), fire)


def shock(stage: Stage, target: str, number: int) -> Stage:
    """It attacks once. Staying in contact then does flat stress, until Control stops it."""
    name, level = "Electricity", _level(number)
    current = Peril(id=stage.key, victim=target, name=name, kind="electricity", level=level)
    return _attack(begin(stage, current), target, name, level, "endurance", Blow(shock=level))


def poison(stage: Stage, target: str, number: int) -> Stage:
    return spring(stage, target, _improvised("poison", potency=_level(number)))


def trap(stage: Stage, target: str, number: int) -> Stage:
    return spring(stage, target, _improvised("trap", strength=_level(number)))


def _improvised(kind: str, **ratings: int) -> Hazard:
    return Hazard.model_validate({"kind": kind, "ratings": ratings, "effects": ["damage"]})


def spring(stage: Stage, target: str, hazard: Hazard) -> Stage:
    """The table is told only its kind, since its name is Control's to give away."""
    victim, name = stage.actor(target), hazard.rules.name
    if hazard.kind == "trap" and "plot" not in hazard.effects:
        return _attack(stage, target, name, hazard.rating("strength"), "athletics", Blow())
    if hazard.kind == "poison" and {"damage", "mental"} & {*hazard.effects}:
        track = Track.COMPOSURE if "mental" in hazard.effects else Track.PHYSICAL
        level = hazard.rating("potency")
        dose = Peril(
            id=stage.key, victim=target, name=name, kind="poison", level=level, track=track
        )
        return _strike(begin(stage, dose), dose)

    # Any other is a roll to get past or to resist, whose failure Control narrates.
    known = tuple(skill for skill in hazard.skills if victim.can_roll(skill))
    usual = {"trap": "athletics", "security": "burglary"}.get(hazard.kind, "endurance")
    difficulty = hazard.rating(next(iter(hazard.rules.ratings)))
    roll = new_roll(stage, victim, victim.best_of(known or (usual,)), difficulty, Aim.TASK)
    return put_on_table(stage, roll.but(about=name, is_called=True))


def deal_stress(stage: Stage, target: str, track: str, number: int) -> Stage:
    """For any harm that the rules here do not work out."""
    victim, vehicle = target_of(stage, target)
    tracks = ["physical", "system"] if vehicle else list(Track)
    if track not in tracks:
        raise Refusal(f"That takes {' or '.join(tracks)} stress.")
    term = Term(id="dealt", source="Stress", amount=_level(number))
    return land(stage, victim, "Control’s ruling", Blow(track=track, vehicle=vehicle), term)


def strike_again(stage: Stage, peril: str) -> Stage:
    for each in stage.scene.perils:
        if each.id == peril:
            return _strike(stage, each)
    raise Refusal("That has already been stopped.")


def stop_peril(stage: Stage, peril: str) -> Stage:
    return stage.with_scene(perils=tuple(each for each in stage.scene.perils if each.id != peril))
