"""Falls, fire, electricity and poison: harm that has no attacker, and may come again."""

from collections.abc import Iterable

from swing.rules.basics.problems import Refusal
from swing.rules.mechanics.harm import Track
from swing.rules.mechanics.tables import book_tables
from swing.rules.table.harm.hits import land
from swing.rules.table.rolls.rolling import attempt_at, defence_by, new_roll, put_on_table
from swing.rules.table.rolls.weighing import doubled
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.events import Aim, Attempt, Blow, Roll, Term
from swing.rules.table.state.stage import Stage
from swing.rules.table.state.tabletop import Peril
from swing.rules.table.state.vehicles import target_of, with_runner

MOST_PERILS = 30


def hazard_attacks(
    stage: Stage, attack: Attempt, victims: Iterable[Actor], skill: str, **details: object
) -> Stage:
    """`details` are any more of the roll's own fields."""
    defences = (defence_by(victim, skill, Aim.ATTACK) for victim in victims)
    roll = Roll(id=stage.unused_id(), aim=Aim.ATTACK, attempts=(attack, *defences), is_called=True)
    return put_on_table(stage, roll.but(**details))


def begin(stage: Stage, peril: Peril) -> Stage:
    """It replaces one of the same kind on the same victim, unless that will run its own course."""

    def is_replaced(old: Peril) -> bool:
        is_alike = (old.victim, old.vehicle, old.name) == (peril.victim, peril.vehicle, peril.name)
        return is_alike and old.turns is None

    others = [each for each in stage.scene.perils if not is_replaced(each)]
    if len(others) >= MOST_PERILS:
        raise Refusal(f"A scene holds {MOST_PERILS} lasting hazards. Stop one first.")
    return stage.with_scene(perils=(*others, peril))


def _strike(stage: Stage, peril: Peril) -> Stage:
    blow = Blow(track=peril.track, vehicle=peril.vehicle, hits_each=peril.hits_each)
    if peril.kind == "poison":
        attack, victim = attempt_at(peril.name, peril.level), stage.actor(peril.victim)
        return hazard_attacks(stage, attack, [victim], "endurance", blow=blow, target=peril.kind)
    intensity = Term(id="intensity", source="Intensity", amount=peril.level)
    return land(stage, peril.victim, peril.name, blow, intensity)


def dose(stage: Stage, victim: str, name: str, potency: int, blow: Blow) -> Stage:
    """A poison attacks at once, and then each turn."""
    peril = Peril(id=stage.unused_id(), victim=victim, name=name, kind="poison", level=potency)
    peril = peril.but(track=blow.track, hits_each=blow.hits_each)
    return _strike(begin(stage, peril), peril)


def strike_all(stage: Stage) -> Stage:
    """As a new turn begins."""
    perils = stage.scene.perils
    for peril in perils:
        victim = stage.actor(peril.victim)
        if peril.vehicle or not (victim.place.is_away or stage.is_out(victim)):
            stage = _strike(stage, peril)
    lasting = (n if n.turns is None else n.but(turns=n.turns - 1) for n in perils)
    stage = stage.with_scene(perils=tuple(each for each in lasting if each.turns != 0))
    for key, runner in stage.scene.runners.items():
        stage = with_runner(stage, key, runs_for=max(runner.runs_for - 1, 0))
    return stage


def settle_fall(stage: Stage, roll: Roll) -> Stage:
    """Each shift takes a row off the table, and so lessens the consequence too."""
    height, faller = int(roll.target), roll.acting
    terms = [Term(id="height", source=roll.about, amount=height)]
    terms += (each.but(amount=each.stress) for each in faller.terms if each.stress)
    if roll.succeeds and roll.shifts:
        terms.append(Term(id="shifts", source="Landing well", amount=-roll.shifts))
    stress = sum(term.amount for term in terms)
    terms += [] if roll.succeeds else doubled(stage, roll, faller, stress)
    rows = [row for row in book_tables().falls if row.stress <= stress]
    forced = rows[-1].consequence if rows and not stage.actor(faller.id).minion else None
    return land(stage, faller.id, "A fall", Blow(hits_each=True), *terms, forced=forced)


# Moves


def fall(stage: Stage, target: str, number: int) -> Stage:
    """`number` is the row of the table: one for each ten feet."""
    rows = {row.stress: row for row in book_tables().falls}
    if number not in rows:
        raise Refusal(f"A fall is from 1 to {max(rows)} tens of feet.")
    roll = new_roll(stage, stage.actor(target), "athletics", number, Aim.FALL)
    about = f"A fall of {rows[number].feet} feet"
    return put_on_table(stage, roll.but(about=about, target=str(number), is_called=True))


def strength_of(number: int) -> int:
    if number < 1:
        raise Refusal("Its strength must be 1 or more.")
    return number


def burn(stage: Stage, target: str, number: int) -> Stage:
    victim, vehicle = target_of(stage, target)
    fire = Peril(
        id=stage.key,
        victim=victim,
        vehicle=vehicle,
        name="Fire",
        kind="fire",
        level=strength_of(number),
        hits_each=True,
    )
    return _strike(begin(stage, fire), fire)


def shock(stage: Stage, target: str, number: int) -> Stage:
    """It attacks once. Staying in contact then does flat stress, until Control stops it."""
    name, level = "Electricity", strength_of(number)
    current = Peril(id=stage.key, victim=target, name=name, kind="electricity", level=level)
    attack, victims = attempt_at(name, level), [stage.actor(target)]
    return hazard_attacks(
        begin(stage, current), attack, victims, "endurance", blow=Blow(shock=level)
    )


def deal_stress(stage: Stage, target: str, track: str, number: int) -> Stage:
    """For any harm that the rules here do not work out."""
    victim, vehicle = target_of(stage, target)
    tracks = ["physical", "system"] if vehicle else list(Track)
    if track not in tracks:
        raise Refusal(f"That takes {' or '.join(tracks)} stress.")
    term = Term(id="dealt", source="Stress", amount=strength_of(number))
    return land(stage, victim, "Control’s ruling", Blow(track=track, vehicle=vehicle), term)


def strike_again(stage: Stage, peril: str) -> Stage:
    for each in stage.scene.perils:
        if each.id == peril:
            return _strike(stage, each)
    raise Refusal("That has already been stopped.")


def stop_peril(stage: Stage, peril: str) -> Stage:
    return stage.with_scene(perils=tuple(each for each in stage.scene.perils if each.id != peril))
