"""A chase: each turn's steps in order, which every runner takes in turn."""

from collections.abc import Iterator

from swing.rules.basics.problems import Refusal
from swing.rules.catalogue.articles import Figure, Trait
from swing.rules.mechanics.tables import ESCAPE_DISTANCE, Arena
from swing.rules.table.conflicts import turns
from swing.rules.table.conflicts.obstacles import damage, in_the_way, lay, passed, run_into
from swing.rules.table.harm import perils
from swing.rules.table.harm.hits import check_taken
from swing.rules.table.rolls.rolling import attempt_by, put_on_table
from swing.rules.table.state.departures import call_off, needs_the_chase, without_strays
from swing.rules.table.state.events import Aim, Blow, ChaseRole, Roll, Term
from swing.rules.table.state.hooks import options_at_table
from swing.rules.table.state.runners import (
    is_running,
    judged,
    moved_alone,
    regrouped,
    running,
    side,
    verdict_of,
)
from swing.rules.table.state.stage import Stage
from swing.rules.table.state.tabletop import Chase, Obstacle, Runner, Step, first_step_of, role_of
from swing.rules.table.state.vehicles import (
    chase_of,
    key_of,
    runner_in,
    vehicle_of,
    with_chase,
    with_runner,
)

MOST_A_SIDE = 6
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


def roll_in_hand(stage: Stage) -> bool:
    return any(roll.aim is Aim.CHASE for roll in stage.open_rolls)


def awaited(stage: Stage) -> str:
    """What an optional rule asks for before the next step."""
    awaited = (option.chase_awaits(stage) for option in options_at_table(stage.rules))
    return next(filter(None, awaited), "")


def _vehicles_terms(stage: Stage, key: str, figure: Figure) -> Iterator[Term]:
    chase = chase_of(stage)
    runner = chase.runners[key]
    amounts = {"Smoke": -runner.blinded}
    if vehicle := vehicle_of(stage, key):
        held = vehicle.held
        offset = chase.terrain < 0 and Trait.ALL_TERRAIN in held.traits
        amounts |= {
            held.name: held.figure(figure) + held.figure(Figure.HANDLING),
            "Terrain": 0 if held.article.skill == "pilot" else chase.terrain + offset,
            "Shredded tyres": -runner.slowed,
            "Tuning": runner.tuned if figure is Figure.SPEED else -runner.tuned,
        }
    for number, (source, amount) in enumerate(amounts.items()):
        if amount:
            yield Term(id=f"chase-{number}", source=source, amount=amount)


def _at_the_wheel(stage: Stage) -> Chase:
    """For a move by the runner whose go it is."""
    chase = chase_of(stage)
    stage.played(chase.runners[chase.whose_go].actor)
    if verdict_of(stage):
        raise Refusal("The chase is over.")
    if roll_in_hand(stage):
        raise Refusal("Accept the chase’s last roll first.")
    if reason := awaited(stage):
        raise Refusal(reason)
    return chase


def _advance(stage: Stage) -> Stage:
    chase = chase_of(stage)
    if chase.step is Step.FLEE:
        return with_chase(stage, step=Step.EVADE)
    if chase.step in (Step.PURSUE, Step.AVOID):
        is_clear = not chase.obstacles_for(chase.whose_go)
        return with_chase(stage, step=Step.CLOSE if is_clear else Step.AVOID)
    return _next_runner(stage)


def _with_go(stage: Stage, key: str) -> Stage:
    return with_chase(stage, step=first_step_of(key), going="" if key in list(ChaseRole) else key)


def _next_runner(stage: Stage) -> Stage:
    order = chase_of(stage).order
    later = order[order.index(chase_of(stage).whose_go) + 1 :]
    up = next((key for key in later if is_running(stage, key)), None)
    return _with_go(stage, up) if up else stage if verdict_of(stage) else _end_turn(stage)


def _end_turn(stage: Stage) -> Stage:
    for option in options_at_table(stage.rules):
        stage = option.chase_turn_ended(stage)
    stage = stage if chase_of(stage).verdict else judged(stage)
    if verdict_of(stage):
        return stage
    for key in chase_of(stage).runners:
        stage = with_runner(stage, key, blinded=0, decoys=0)
    stage = with_chase(stage, turn=chase_of(stage).turn + 1, hardest=None)
    stage = _with_go(stage, running(stage, ChaseRole.QUARRY)[0])
    # A conflict that is on counts the turns for both.
    return stage if stage.scene.conflict else perils.strike_all(stage)


def kept_going(stage: Stage) -> Stage:
    """After any move, which may have put one runner of several out."""
    chase = stage.scene.chase
    if chase is None or not chase.others or verdict_of(stage):
        return stage
    stage = regrouped(stage)
    is_stuck = not (is_running(stage, chase.whose_go) or roll_in_hand(stage))
    return _next_runner(stage) if is_stuck else stage


def drop_out(stage: Stage, actor_id: str) -> Stage:
    """Someone who leaves the scene leaves the chase, and their go passes to the next."""
    key = key_of(stage, actor_id)
    if key is None or verdict_of(stage) or not is_running(stage, key):
        return stage
    check_taken(filter(needs_the_chase, stage.open_events))
    for roll in filter(needs_the_chase, stage.open_rolls):
        if actor_id in roll.parties:
            stage = call_off(stage, roll, "someone in it has left")
    outcome = "escaped" if role_of(key) is ChaseRole.QUARRY else "stopped"
    return kept_going(with_runner(stage, key, outcome=outcome))


def open_step(stage: Stage, about: str, difficulty: int) -> Stage:
    chase = chase_of(stage)
    key = chase.whose_go
    vehicle = vehicle_of(stage, key)
    skill = vehicle.held.article.skill or "drive" if vehicle else "athletics"
    figure = Figure.SPEED if chase.step in _SPEED_STEPS else Figure.MANOEUVRE
    driver = stage.actor(chase.runners[key].actor)
    attempt = attempt_by(driver, skill, *_vehicles_terms(stage, key, figure))
    roll = Roll(
        id=stage.unused_id(), aim=Aim.CHASE, about=about, attempts=(attempt,), difficulty=difficulty
    )
    return put_on_table(stage, roll)


def settle_step(stage: Stage, roll: Roll) -> Stage:
    chase, shifts = chase_of(stage), roll.shifts or 0
    key = chase.whose_go
    onward = 1 if role_of(key) is ChaseRole.QUARRY else -1
    if chase.step in _SPEED_STEPS:
        stage = moved_alone(stage, key, onward * max(shifts, 0))
    elif chase.step is Step.AVOID:
        obstacle = chase.obstacles_for(key)[0]
        stage = passed(stage, key, obstacle)
        stage = stage if roll.succeeds else run_into(stage, key, obstacle, -shifts)
    elif not roll.succeeds:
        stage = damage(stage, key, "A bungled manoeuvre", Blow(), -shifts)
    else:
        stage = moved_alone(stage, key, onward)
    if chase.step is Step.EVADE:
        difficulty = roll.difficulty or 0
        hardest = difficulty if chase.hardest is None else max(difficulty, chase.hardest)
        stage = with_chase(stage, hardest=hardest)
        if roll.succeeds:
            stage = in_the_way(stage, Obstacle(id=roll.id, name=roll.about, difficulty=difficulty))
    return _advance(stage)


def _check_apart(runners: list[Runner]) -> None:
    owned = [(each.owner, each.item) for each in runners if each.item]
    if len({each.actor for each in runners}) < len(runners) or len(set(owned)) < len(owned):
        raise Refusal("Everyone in a chase must differ, and so must their vehicles.")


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
    if not 0 < number < ESCAPE_DISTANCE:
        raise Refusal(f"A chase starts at a distance from 1 to {ESCAPE_DISTANCE - 1}.")
    chase = Chase(
        id=stage.key,
        quarry=runner_in(stage, quarry, quarrys_vehicle),
        pursuer=runner_in(stage, pursuer, pursuers_vehicle),
        distance=number,
    )
    _check_apart(list(chase.runners.values()))
    return stage.with_scene(chase=chase)


def join_chase(stage: Stage, actor: str, vehicle: str, role: str) -> Stage:
    """They come in level with the nearest of their side."""
    chase = chase_of(stage)
    if role not in list(ChaseRole):
        raise Refusal("They join as a quarry or as a pursuer.")
    number = len(side(stage, ChaseRole(role))) + 1
    if number > MOST_A_SIDE:
        raise Refusal(f"A chase has {MOST_A_SIDE} a side at most.")
    runners = chase.runners | {f"{role}-{number}": runner_in(stage, actor, vehicle)}
    _check_apart(list(runners.values()))
    return stage.with_scene(chase=chase.with_runners(runners))


def roll_step(stage: Stage, text: str, difficulty: int) -> Stage:
    """A manoeuvre needs its `text` and `difficulty`. The other steps know their own."""
    chase = _at_the_wheel(stage)
    about = text or "A manoeuvre"
    if chase.step in _SPEED_STEPS:
        about, difficulty = FOR_SPEED, 0
    elif chase.step is Step.AVOID:
        obstacle = chase.obstacles_for(chase.whose_go)[0]
        about, difficulty = obstacle.name, obstacle.difficulty
    elif chase.step is Step.CLOSE and chase.hardest is not None and difficulty < chase.hardest:
        raise Refusal(f"It must be at least as hard as the quarry’s, which was {chase.hardest}.")
    return open_step(stage, about, difficulty)


def pass_step(stage: Stage) -> Stage:
    """Control can pass over any step."""
    chase = _at_the_wheel(stage)
    if chase.step not in OPTIONAL_STEPS and not stage.participant.is_control:
        raise Refusal("That roll has to be made.")
    if chase.step is Step.AVOID:
        stage = passed(stage, chase.whose_go, chase.obstacles_for(chase.whose_go)[0])
    return _advance(stage)


def lay_hazard(stage: Stage, text: str, difficulty: int, track: str) -> Stage:
    """Control's own, or whatever a passenger has just contrived."""
    if track not in ("physical", "system"):
        raise Refusal("A vehicle takes physical or system stress.")
    laid = Obstacle(id=stage.key, name=text or "A hazard", difficulty=difficulty, track=track)
    stage = lay(stage, laid)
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
