"""Who is still in a chase, and how far each is from the other side."""

from swing.rules.mechanics.tables import ESCAPE_DISTANCE
from swing.rules.table.state.events import ChaseRole
from swing.rules.table.state.stage import Stage
from swing.rules.table.state.tabletop import Runner, role_of
from swing.rules.table.state.vehicles import chase_of, vehicle_of, with_chase, with_runner


def side(stage: Stage, role: ChaseRole) -> dict[str, Runner]:
    return {key: each for key, each in chase_of(stage).runners.items() if role_of(key) is role}


def is_running(stage: Stage, key: str) -> bool:
    runner, vehicle = chase_of(stage).runners[key], vehicle_of(stage, key)
    is_down = stage.is_out(stage.actor(runner.actor)) or (vehicle and vehicle.is_wrecked)
    return not (runner.outcome or is_down)


def running(stage: Stage, role: ChaseRole) -> list[str]:
    return [key for key in side(stage, role) if is_running(stage, key)]


def nearest(stage: Stage, role: ChaseRole) -> str:
    """Whoever leads the pursuit, or brings up the quarry's rear."""
    runners = side(stage, role)
    return min(running(stage, role) or runners, key=lambda key: runners[key].spread)


def verdict_of(stage: Stage) -> str:
    """Blank while it is on. It ends at once if either side has nobody left."""
    chase, fleeing = chase_of(stage), running(stage, ChaseRole.QUARRY)
    if chase.verdict or (fleeing and running(stage, ChaseRole.PURSUER)):
        return chase.verdict
    quarries = side(stage, ChaseRole.QUARRY).items()
    are_free = all(key in fleeing or runner.outcome == "escaped" for key, runner in quarries)
    return "escaped" if are_free else "caught"


def moved(stage: Stage, change: int) -> Stage:
    """A whole side, further from the other."""
    return with_chase(stage, distance=chase_of(stage).distance + change)


def moved_alone(stage: Stage, key: str, change: int) -> Stage:
    """One runner, further from the other side."""
    return regrouped(with_runner(stage, key, spread=chase_of(stage).runners[key].spread + change))


def regrouped(stage: Stage) -> Stage:
    """Measures the distance between the nearest two who are still running."""
    for role in ChaseRole:
        runners = side(stage, role)
        if least := runners[nearest(stage, role)].spread:
            for key, runner in runners.items():
                stage = with_runner(stage, key, spread=runner.spread - least)
            stage = moved(stage, least)
    return stage


def judged(stage: Stage) -> Stage:
    """As a turn ends. Whoever catches one of several stops to deal with them."""
    chase = chase_of(stage)
    if not chase.others or chase.distance >= ESCAPE_DISTANCE:
        is_over = not 0 < chase.distance < ESCAPE_DISTANCE
        has_a_catch = any(each.outcome == "caught" for each in chase.runners.values())
        verdict = "escaped" if chase.distance > 0 and not has_a_catch else "caught"
        return with_chase(stage, verdict=verdict) if is_over else stage
    for role, outcome in ((ChaseRole.QUARRY, "escaped"), (ChaseRole.PURSUER, "left behind")):
        for key in running(stage, role):
            if chase.distance + chase.runners[key].spread >= ESCAPE_DISTANCE:
                stage = with_runner(stage, key, outcome=outcome)
    while chase_of(stage).distance <= 0 and not verdict_of(stage):
        caught, catcher = (nearest(stage, role) for role in ChaseRole)
        stage = with_runner(stage, caught, outcome="caught")
        stage = with_runner(stage, catcher, outcome="stopped")
        stage = stage if verdict_of(stage) else regrouped(stage)
    return stage
