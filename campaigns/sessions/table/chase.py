"""A chase as one viewer may see it."""

from typing import Any

from characters.dice.menus import DIFFICULTIES
from swing.rules.mechanics import ladder
from swing.rules.mechanics.tables import ESCAPE_DISTANCE, book_tables
from swing.rules.table.conflicts import chases
from swing.rules.table.conflicts.obstacles import defences_at_hand
from swing.rules.table.state.events import ChaseRole
from swing.rules.table.state.runners import is_running, side, verdict_of
from swing.rules.table.state.stage import Stage
from swing.rules.table.state.tabletop import Chase, Step, role_of
from swing.rules.table.state.vehicles import vehicle_of


def terrains() -> dict[int, str]:
    """By modifier, best first."""
    roads = {road.modifier: road.name for road in book_tables().roads} | {0: "Open road"}
    return dict(sorted(roads.items(), reverse=True))


def _standing(stage: Stage, chase: Chase, key: str) -> str:
    """With one a side, the track says it all."""
    runner = chase.runners[key]
    if not chase.others:
        return ""
    if not is_running(stage, key):
        return runner.outcome or "out"
    where = "ahead" if role_of(key) is ChaseRole.QUARRY else "behind"
    return f"{chase.distance + runner.spread} {where}"


def _runner(stage: Stage, chase: Chase, key: str) -> dict[str, Any]:
    vehicle = vehicle_of(stage, key)
    return {
        "role": role_of(key).value,
        "standing": _standing(stage, chase, key),
        "name": stage.actor(chase.runners[key].actor).name,
        "vehicle": vehicle.held.name if vehicle else "On foot",
        "tracks": vehicle.tracks.values() if vehicle else (),
        "damage": [each.text for each in vehicle.wear.consequences.values()] if vehicle else (),
    }


def chase_context(stage: Stage) -> dict[str, Any] | None:
    chase = stage.scene.chase
    if chase is None:
        return None
    verdict, participant = verdict_of(stage), stage.participant
    at_the_wheel = chase.runners[chase.whose_go].actor
    awaited = chases.awaited(stage)
    is_held = verdict or awaited or chases.roll_in_hand(stage)
    easiest = chase.hardest or 0 if chase.step is Step.CLOSE else 0
    return {
        "turn": chase.turn,
        "distance": chase.distance,
        "marker": max(0, min(chase.distance, ESCAPE_DISTANCE)),
        "track": range(ESCAPE_DISTANCE + 1),
        "verdict": verdict,
        "runners": [
            _runner(stage, chase, key) for role in reversed(ChaseRole) for key in side(stage, role)
        ],
        "steps": [(words, step is chase.step) for step, words in chases.STEP_NAMES.items()],
        "obstacles": [(each.name, ladder.rung(each.difficulty)) for each in chase.obstacles],
        "terrain": chase.terrain,
        "terrain_name": terrains().get(chase.terrain, "Rough going"),
        "awaited": awaited,
        "may_go": participant.plays(at_the_wheel) and not is_held,
        "driver": stage.actor(at_the_wheel).name,
        "is_optional": chase.step in chases.OPTIONAL_STEPS,
        "difficulties": [each for each in DIFFICULTIES if int(each[0]) >= easiest]
        or [(easiest, ladder.rung(easiest))],
        "defences": [defence for _, defence in defences_at_hand(stage).values()],
    }
