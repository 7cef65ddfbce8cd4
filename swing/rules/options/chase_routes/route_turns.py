"""A turn on the map: the quarry's choice, the pursuer's guess, the stretch's risk, and its end."""

from swing.rules.basics.problems import Refusal
from swing.rules.mechanics.tables import ESCAPE_DISTANCE
from swing.rules.options.chase_routes.base import figure, with_routes
from swing.rules.options.chase_routes.maps import LEGS_KEPT, Leg, RouteRun, Stretch
from swing.rules.options.chase_routes.pursuit import Phase, Pursuit, pursuit_of, pursuit_on
from swing.rules.table.conflicts import chases
from swing.rules.table.conflicts.obstacles import in_the_way
from swing.rules.table.state.events import ChaseRole, Roll
from swing.rules.table.state.runners import moved, moved_alone, nearest
from swing.rules.table.state.stage import Stage
from swing.rules.table.state.tabletop import Obstacle
from swing.rules.table.state.vehicles import chase_of, key_of, with_chase

AWAITED = {
    Phase.CHOOSING: "First the quarry picks a way, on the route below.",
    Phase.GUESSING: "First the pursuer guesses the way, on the route below.",
    Phase.RISKING: "This stretch is the quarry’s manoeuvre. Roll for it on the route below.",
}
ROLES = {
    Phase.CHOOSING: ChaseRole.QUARRY,
    Phase.GUESSING: ChaseRole.PURSUER,
    Phase.RISKING: ChaseRole.QUARRY,
}


def with_run(stage: Stage, run: RouteRun | None) -> Stage:
    """It signs the chase too, so that undo keeps the map's steps in order with the rolls."""
    return with_chase(with_routes(stage, run=run), last_move=stage.key)


def _with_leg(pursuit: Pursuit, **changes: object) -> Stage:
    *earlier, last = pursuit.run.legs
    return with_run(pursuit.stage, pursuit.run.but(legs=(*earlier, last.but(**changes))))


def chooser(pursuit: Pursuit, phase: Phase) -> str:
    """The nearest of a side picks or guesses for it. Each quarry takes the risk in turn."""
    chase = pursuit.chase
    key = chase.whose_go if phase is Phase.RISKING else nearest(pursuit.stage, ROLES[phase])
    return chase.runners[key].actor


def _due(stage: Stage, phase: Phase) -> Pursuit:
    pursuit = pursuit_of(stage)
    stage.played(chooser(pursuit, phase))
    if pursuit.phase is Phase.OVER:
        raise Refusal("The chase is over.")
    if pursuit.phase is not phase:
        raise Refusal(AWAITED.get(pursuit.phase, "That is settled. Go on with the chase’s rolls."))
    return pursuit


def _chosen(stage: Stage, ways: list[Stretch], way: str) -> Stretch:
    """With no `way`, chance decides: Control knows too much to choose for the opposition."""
    offered = [each for each in ways if way in ("", each.id)]
    if not offered:
        raise Refusal("That way is not open from here. Pick one of those shown.")
    return stage.random.choice(offered)


def settle_risk(stage: Stage, roll: Roll) -> Stage:
    """Adds to what the chase has already made of it, as a manoeuvre."""
    pursuit = pursuit_on(stage)
    if not (pursuit and pursuit.leg and pursuit.risk and pursuit.leg.roll == roll.id):
        return stage
    is_shortcut = pursuit.risk.kind == "shortcut"
    key = key_of(stage, roll.acting.id) or ChaseRole.QUARRY
    if roll.succeeds:
        return moved_alone(stage, key, figure(stage, "shortcut_gain")) if is_shortcut else stage
    if not is_shortcut:
        still_there = Obstacle(id=roll.id, name=roll.about, difficulty=roll.difficulty or 0)
        stage = in_the_way(stage, still_there)
    return moved_alone(stage, key, -figure(stage, "stumble_cost"))


def arrive(stage: Stage) -> Stage:
    """A quarry who is caught on the stretch never gets to its end."""
    pursuit = pursuit_on(stage)
    if not (pursuit and pursuit.leg and pursuit.chase.distance > 0):
        return stage
    if pursuit.run.at == pursuit.map.destination:
        return with_chase(stage, verdict="escaped")
    if pursuit.map.is_dead_end(pursuit.run.at):
        return moved(stage, -figure(stage, "dead_end_cost"))
    return stage


# Moves


def pick_way(stage: Stage, way: str) -> Stage:
    pursuit = _due(stage, Phase.CHOOSING)
    run, stretch = pursuit.run, _chosen(stage, pursuit.ways, way)
    leg = Leg(
        id=stage.key,
        turn=pursuit.chase.turn,
        origin=run.at,
        stretch=stretch.id,
        is_seen=pursuit.chase.distance <= stretch.sight or len(pursuit.ways) == 1,
    )
    return with_run(stage, run.but(at=stretch.beyond(run.at), legs=(*run.legs, leg)[-LEGS_KEPT:]))


def guess_way(stage: Stage, way: str) -> Stage:
    pursuit = _due(stage, Phase.GUESSING)
    leg, guess = pursuit.run.legs[-1], _chosen(stage, pursuit.untried, way)
    if guess.id == leg.stretch:
        return _with_leg(pursuit, is_seen=True)
    stage = _with_leg(pursuit, wrong=(*leg.wrong, guess.id))
    stage = moved(stage, figure(stage, "wrong_guess"))
    is_lost = chase_of(stage).distance >= ESCAPE_DISTANCE
    return with_chase(stage, verdict="escaped") if is_lost else stage


def take_risk(stage: Stage) -> Stage:
    pursuit = _due(stage, Phase.RISKING)
    stretch, risk = pursuit.stretch, pursuit.risk
    assert stretch is not None
    assert risk is not None
    stage = _with_leg(pursuit, roll=stage.unused_id())
    return chases.open_step(stage, risk.name or stretch.name, risk.difficulty)


def spare_risk(stage: Stage) -> Stage:
    return _with_leg(_due(stage, Phase.RISKING), is_spared=True)


def restore_sight(stage: Stage) -> Stage:
    """For a tracking device, a witness, or a good use of an aspect."""
    return _with_leg(_due(stage, Phase.GUESSING), is_seen=True)
