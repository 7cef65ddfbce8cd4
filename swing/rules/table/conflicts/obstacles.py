"""What lies in the pursuers' way, and what it does to one who runs into it."""

from swing.rules.basics.problems import Refusal
from swing.rules.catalogue.articles import Figure
from swing.rules.catalogue.equipment import Defence, book_defences
from swing.rules.mechanics.odds import FACES
from swing.rules.table.harm import perils
from swing.rules.table.harm.hits import land
from swing.rules.table.state.events import Blow, ChaseRole, Term
from swing.rules.table.state.runners import moved_alone, running, side, verdict_of
from swing.rules.table.state.stage import Stage
from swing.rules.table.state.tabletop import Obstacle, Peril
from swing.rules.table.state.vehicles import chase_of, vehicle_of, with_chase, with_runner

MOST_OBSTACLES = 8


def in_the_way(stage: Stage, obstacle: Obstacle) -> Stage:
    """Two who flee by the same way leave the one obstacle."""
    obstacles = chase_of(stage).obstacles
    is_there = any(each.but(id=obstacle.id) == obstacle for each in obstacles)
    return stage if is_there else with_chase(stage, obstacles=(*obstacles, obstacle))


def lay(stage: Stage, obstacle: Obstacle) -> Stage:
    obstacles = chase_of(stage).obstacles
    if len(obstacles) >= MOST_OBSTACLES:
        raise Refusal(f"The pursuer has {MOST_OBSTACLES} hazards to face already.")
    return with_chase(stage, obstacles=(*obstacles, obstacle))


def passed(stage: Stage, key: str, obstacle: Obstacle) -> Stage:
    """It is gone once every pursuer has met it."""
    met = obstacle.but(passed_by=(*obstacle.passed_by, key))
    marked = (met if each == obstacle else each for each in chase_of(stage).obstacles)
    pursuers = {key, *running(stage, ChaseRole.PURSUER)}
    return with_chase(stage, obstacles=tuple(n for n in marked if not pursuers <= {*n.passed_by}))


def damage(stage: Stage, key: str, cause: str, blow: Blow, amount: int) -> Stage:
    """On foot, what a slip costs is for Control to say."""
    if not (amount and vehicle_of(stage, key)):
        return stage
    term = Term(id="damage", source=cause, amount=amount)
    return land(stage, chase_of(stage).runners[key].actor, cause, blow.but(vehicle=key), term)


def run_into(stage: Stage, key: str, obstacle: Obstacle, missed_by: int) -> Stage:
    if obstacle.is_skid:
        vehicle = vehicle_of(stage, key)
        wreck = vehicle.held.figure(Figure.PHYSICAL) if vehicle else 0
        return damage(stage, key, "A crash", Blow(), wreck)
    stage = moved_alone(stage, key, 1)
    if defence := book_defences().get(obstacle.defence):
        return _suffer(stage, key, defence)
    return damage(stage, key, obstacle.name, Blow(track=obstacle.track), missed_by)


def _suffer(stage: Stage, key: str, defence: Defence) -> Stage:
    pursuer = chase_of(stage).runners[key]
    stage = with_runner(stage, key, slowed=max(pursuer.slowed, defence.slows))
    if weapon := stage.rules.articles.get(defence.weapon):
        stage = damage(stage, key, defence.name, Blow(attack=weapon.attack), weapon.damage)
    if defence.skid:
        others = tuple(each for each in side(stage, ChaseRole.PURSUER) if each != key)
        skid = Obstacle(id=stage.key, name="The skid", difficulty=defence.skid, is_skid=True)
        stage = with_chase(
            stage, obstacles=(skid.but(passed_by=others), *chase_of(stage).obstacles)
        )
    if defence.burns and vehicle_of(stage, key):
        fire = Peril(
            id=stage.key,
            victim=pursuer.actor,
            vehicle=key,
            name=defence.name,
            kind="fire",
            level=defence.burns,
            turns=stage.random.choice(FACES),
        )
        stage = perils.begin(stage, fire)
    return damage(stage, key, defence.name, Blow(), defence.stress)


def defences_at_hand(stage: Stage) -> dict[str, tuple[str, Defence]]:
    """Those of the fleeing vehicles that this person drives, with the runner who has each."""
    found: dict[str, tuple[str, Defence]] = {}
    for key in () if verdict_of(stage) else running(stage, ChaseRole.QUARRY):
        vehicle = vehicle_of(stage, key)
        if vehicle and stage.participant.plays(chase_of(stage).runners[key].actor):
            fitted = vehicle.held.chosen_for("defensive-weapons")
            found |= {
                each: (key, book_defences()[each]) for each in fitted if each in book_defences()
            }
    return found


def release(stage: Stage, defence: str) -> Stage:
    if defence not in defences_at_hand(stage):
        raise Refusal("No vehicle that you are fleeing in has such a weapon.")
    key, fitted = defences_at_hand(stage)[defence]
    if fitted.hazard is not None:
        laid = Obstacle(id=stage.key, name=fitted.name, difficulty=fitted.hazard, defence=defence)
        return lay(stage, laid)
    for each, pursuer in side(stage, ChaseRole.PURSUER).items():
        stage = with_runner(stage, each, blinded=max(pursuer.blinded, fitted.blinds))
    return with_runner(stage, key, decoys=max(chase_of(stage).runners[key].decoys, fitted.decoys))
