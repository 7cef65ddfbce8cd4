"""A chase: each turn's steps in order, and the distance that they leave."""

from collections.abc import Iterator

from swing.rules.basics.problems import Refusal
from swing.rules.catalogue.articles import Figure, Trait
from swing.rules.catalogue.equipment import Defence, book_defences
from swing.rules.mechanics.odds import FACES
from swing.rules.mechanics.tables import ESCAPE_DISTANCE, Arena
from swing.rules.table import perils, turns
from swing.rules.table.departures import needs_the_chase, without_strays
from swing.rules.table.events import Aim, Blow, ChaseRole, Roll, Term
from swing.rules.table.hits import check_taken, land
from swing.rules.table.hooks import options_at_table
from swing.rules.table.rolling import attempt_by, put_on_table
from swing.rules.table.stage import Stage
from swing.rules.table.tabletop import Chase, Obstacle, Peril, Step
from swing.rules.table.vehicles import (
    chase_of,
    driven_by,
    runner_in,
    vehicle_of,
    with_chase,
    with_runner,
)

MOST_OBSTACLES = 8
FOR_SPEED = "For speed"
STEP_NAMES = {
    Step.FLEE: "The quarry rolls for speed",
    Step.EVADE: "The quarry may try a manoeuvre",
    Step.PURSUE: "The pursuer rolls for speed",
    Step.AVOID: "The pursuer must match it",
    Step.CLOSE: "The pursuer may try a manoeuvre",
}
OPTIONAL_STEPS = (Step.EVADE, Step.CLOSE)
_SPEED_STEPS = (Step.FLEE, Step.PURSUE)


def role_at(step: Step) -> ChaseRole:
    return ChaseRole.QUARRY if step in (Step.FLEE, Step.EVADE) else ChaseRole.PURSUER


def verdict_of(stage: Stage) -> str:
    """Blank while it is on. It ends at once if either side is wrecked or taken out."""
    chase = chase_of(stage)
    for role, verdict in ((ChaseRole.QUARRY, "caught"), (ChaseRole.PURSUER, "escaped")):
        vehicle, actor = vehicle_of(stage, role), stage.actor(chase.runner(role).actor)
        if not chase.verdict and (stage.is_out(actor) or (vehicle and vehicle.is_wrecked)):
            return verdict
    return chase.verdict


def roll_in_hand(stage: Stage) -> bool:
    return any(roll.aim is Aim.CHASE for roll in stage.open_rolls)


def awaited(stage: Stage) -> str:
    """What an optional rule asks for before the next step."""
    awaited = (option.chase_awaits(stage) for option in options_at_table(stage.rules))
    return next(filter(None, awaited), "")


def defences_fitted(stage: Stage) -> list[Defence]:
    vehicle = vehicle_of(stage, ChaseRole.QUARRY)
    keys = dict.fromkeys(vehicle.held.chosen_for("defensive-weapons") if vehicle else ())
    return [book_defences()[key] for key in keys if key in book_defences()]


def _vehicles_terms(stage: Stage, role: ChaseRole, figure: Figure) -> Iterator[Term]:
    chase = chase_of(stage)
    runner = chase.runner(role)
    amounts = {"Smoke": -runner.blinded}
    if vehicle := vehicle_of(stage, role):
        held = vehicle.held
        offset = chase.terrain < 0 and Trait.ALL_TERRAIN in held.traits
        amounts |= {
            held.name: held.figure(figure) + held.figure(Figure.HANDLING),
            "Terrain": chase.terrain + offset,
            "Shredded tyres": -runner.slowed,
        }
    for number, (source, amount) in enumerate(amounts.items()):
        if amount:
            yield Term(id=f"chase-{number}", source=source, amount=amount)


def _at_the_wheel(stage: Stage, role: ChaseRole | None = None) -> Chase:
    """For a move by that side, or by the one whose step it is."""
    chase = chase_of(stage)
    stage.played(chase.runner(role or role_at(chase.step)).actor)
    if verdict_of(stage):
        raise Refusal("The chase is over.")
    if role is None and roll_in_hand(stage):
        raise Refusal("Accept the chase’s last roll first.")
    if role is None and (reason := awaited(stage)):
        raise Refusal(reason)
    return chase


def _advance(stage: Stage) -> Stage:
    chase = chase_of(stage)
    if chase.step in (Step.PURSUE, Step.AVOID):
        return with_chase(stage, step=Step.AVOID if chase.obstacles else Step.CLOSE)
    if chase.step is not Step.CLOSE:
        return with_chase(stage, step=Step.EVADE if chase.step is Step.FLEE else Step.PURSUE)
    return _end_turn(stage)


def _end_turn(stage: Stage) -> Stage:
    for option in options_at_table(stage.rules):
        stage = option.chase_turn_ended(stage)
    chase = chase_of(stage)
    if chase.verdict:
        return stage
    if not 0 < chase.distance < ESCAPE_DISTANCE:
        return with_chase(stage, verdict="escaped" if chase.distance > 0 else "caught")
    stage = with_chase(stage, step=Step.FLEE, turn=chase.turn + 1, hardest=None)
    stage = with_runner(stage, ChaseRole.PURSUER, blinded=0)
    # A conflict that is on counts the turns for both.
    return stage if stage.scene.conflict else perils.strike_all(stage)


def moved(stage: Stage, change: int) -> Stage:
    return with_chase(stage, distance=chase_of(stage).distance + change)


def _with_obstacle(stage: Stage, obstacle: Obstacle) -> Stage:
    obstacles = chase_of(stage).obstacles
    if len(obstacles) >= MOST_OBSTACLES:
        raise Refusal(f"The pursuer has {MOST_OBSTACLES} hazards to face already.")
    return with_chase(stage, obstacles=(*obstacles, obstacle))


def _damage(stage: Stage, role: ChaseRole, cause: str, blow: Blow, amount: int) -> Stage:
    """On foot, what a slip costs is for Control to say."""
    if not (amount and vehicle_of(stage, role)):
        return stage
    term = Term(id="damage", source=cause, amount=amount)
    return land(stage, chase_of(stage).runner(role).actor, cause, blow.but(vehicle=role), term)


def open_step(stage: Stage, about: str, difficulty: int) -> Stage:
    chase = chase_of(stage)
    role = role_at(chase.step)
    vehicle = vehicle_of(stage, role)
    skill = vehicle.held.article.skill or "drive" if vehicle else "athletics"
    terms = _vehicles_terms(
        stage, role, Figure.SPEED if chase.step in _SPEED_STEPS else Figure.MANOEUVRE
    )
    attempt = attempt_by(stage.actor(chase.runner(role).actor), skill, Aim.CHASE, *terms)
    roll = Roll(
        id=stage.unused_id(), aim=Aim.CHASE, about=about, attempts=(attempt,), difficulty=difficulty
    )
    return put_on_table(stage, roll)


def settle_step(stage: Stage, roll: Roll) -> Stage:
    chase, shifts = chase_of(stage), roll.shifts or 0
    role = role_at(chase.step)
    onward = 1 if role is ChaseRole.QUARRY else -1
    if chase.step in _SPEED_STEPS:
        stage = moved(stage, onward * max(shifts, 0))
    elif chase.step is Step.AVOID:
        stage = with_chase(stage, obstacles=chase.obstacles[1:])
        stage = stage if roll.succeeds else _run_into(stage, chase.obstacles[0], -shifts)
    elif not roll.succeeds:
        stage = _damage(stage, role, "A bungled manoeuvre", Blow(), -shifts)
    else:
        stage = moved(stage, onward)
    if chase.step is Step.EVADE:
        stage = with_chase(stage, hardest=roll.difficulty)
        if roll.succeeds:
            to_match = Obstacle(id=roll.id, name=roll.about, difficulty=roll.difficulty or 0)
            stage = with_chase(stage, obstacles=(*chase.obstacles, to_match))
    return _advance(stage)


def _run_into(stage: Stage, obstacle: Obstacle, missed_by: int) -> Stage:
    role, name = ChaseRole.PURSUER, obstacle.name
    if obstacle.is_skid:
        vehicle = vehicle_of(stage, role)
        wreck = vehicle.held.figure(Figure.PHYSICAL) if vehicle else 0
        return _damage(stage, role, "A crash", Blow(), wreck)
    stage = moved(stage, 1)
    if defence := book_defences().get(obstacle.defence):
        return _suffer(stage, defence)
    return _damage(stage, role, name, Blow(track=obstacle.track), missed_by)


def _suffer(stage: Stage, defence: Defence) -> Stage:
    role, pursuer = ChaseRole.PURSUER, chase_of(stage).pursuer
    stage = with_runner(stage, role, slowed=max(pursuer.slowed, defence.slows))
    if weapon := stage.rules.articles.get(defence.weapon):
        stage = _damage(stage, role, defence.name, Blow(attack=weapon.attack), weapon.damage)
    if defence.skid:
        skid = Obstacle(id=stage.key, name="The skid", difficulty=defence.skid, is_skid=True)
        stage = with_chase(stage, obstacles=(skid, *chase_of(stage).obstacles))
    if defence.burns and vehicle_of(stage, role):
        fire = Peril(
            id=stage.key,
            victim=pursuer.actor,
            vehicle=role,
            name=defence.name,
            kind="fire",
            level=defence.burns,
            turns=stage.random.choice(FACES),
        )
        stage = perils.begin(stage, fire)
    return _damage(stage, role, defence.name, Blow(), defence.stress)


# Moves


def start_chase(
    stage: Stage,
    quarry: str,
    quarrys_vehicle: str,
    pursuer: str,
    pursuers_vehicle: str,
    number: int,
) -> Stage:
    """`number` is the distance between them."""
    if stage.scene.chase:
        raise Refusal("A chase is on already. End that first.")
    if quarry == pursuer or ("/" in quarrys_vehicle and quarrys_vehicle == pursuers_vehicle):
        raise Refusal("The quarry and the pursuer must differ, and so must their vehicles.")
    if not 0 < number < ESCAPE_DISTANCE:
        raise Refusal(f"A chase starts at a distance from 1 to {ESCAPE_DISTANCE - 1}.")
    chase = Chase(
        id=stage.key,
        quarry=runner_in(stage, quarry, quarrys_vehicle),
        pursuer=runner_in(stage, pursuer, pursuers_vehicle),
        distance=number,
    )
    return stage.with_scene(chase=chase)


def roll_step(stage: Stage, text: str, difficulty: int) -> Stage:
    """A manoeuvre needs its `text` and `difficulty`. The other steps know their own."""
    chase = _at_the_wheel(stage)
    about = text or "A manoeuvre"
    if chase.step in _SPEED_STEPS:
        about, difficulty = FOR_SPEED, 0
    elif chase.step is Step.AVOID:
        about, difficulty = chase.obstacles[0].name, chase.obstacles[0].difficulty
    elif chase.hardest is not None and difficulty < chase.hardest:
        raise Refusal(f"It must be at least as hard as the quarry’s, which was {chase.hardest}.")
    return open_step(stage, about, difficulty)


def pass_step(stage: Stage) -> Stage:
    """Control can pass over any step."""
    chase = _at_the_wheel(stage)
    if chase.step not in OPTIONAL_STEPS and not stage.participant.is_control:
        raise Refusal("That roll has to be made.")
    if chase.step is Step.AVOID:
        stage = with_chase(stage, obstacles=chase.obstacles[1:])
    return _advance(stage)


def release(stage: Stage, defence: str) -> Stage:
    chase = _at_the_wheel(stage, ChaseRole.QUARRY)
    fitted = next((each for each in defences_fitted(stage) if each.key == defence), None)
    if fitted is None:
        raise Refusal(f"{driven_by(stage, ChaseRole.QUARRY).held.name} has no such weapon.")
    if fitted.hazard is None:
        blinded = max(chase.pursuer.blinded, fitted.blinds)
        return with_runner(stage, ChaseRole.PURSUER, blinded=blinded)
    laid = Obstacle(id=stage.key, name=fitted.name, difficulty=fitted.hazard, defence=fitted.key)
    return _with_obstacle(stage, laid)


def lay_hazard(stage: Stage, text: str, difficulty: int, track: str) -> Stage:
    """Control's own, or whatever a passenger has just contrived."""
    if track not in ("physical", "system"):
        raise Refusal("A vehicle takes physical or system stress.")
    laid = Obstacle(id=stage.key, name=text or "A hazard", difficulty=difficulty, track=track)
    stage = _with_obstacle(stage, laid)
    is_past_it = chase_of(stage).step is Step.CLOSE and not roll_in_hand(stage)
    return with_chase(stage, step=Step.AVOID) if is_past_it else stage


def set_distance(stage: Stage, number: int) -> Stage:
    return with_chase(stage, distance=number, verdict="")


def set_terrain(stage: Stage, number: int) -> Stage:
    return with_chase(stage, terrain=number)


def end_chase(stage: Stage) -> Stage:
    check_taken(filter(needs_the_chase, stage.open_events))
    return without_strays(stage.with_scene(chase=None))


def come_to_blows(stage: Stage) -> Stage:
    return turns.start_conflict(end_chase(stage), Arena.PHYSICAL)
