"""Control's moves: making a map, changing it, and putting a chase on it."""

from swing.rules.basics.problems import Refusal
from swing.rules.options.chase_routes.base import routes_on, with_routes
from swing.rules.options.chase_routes.generating import MapGenerator
from swing.rules.options.chase_routes.maps import SIGHT_LINES, Map, MapSetting, Risk, RouteRun
from swing.rules.options.chase_routes.pursuit import pursuit_of, pursuit_on
from swing.rules.options.chase_routes.route_turns import with_run
from swing.rules.table.state.stage import Stage
from swing.rules.table.state.vehicles import chase_of


def _map_of(stage: Stage) -> Map:
    drawn = routes_on(stage).map
    if drawn is None:
        raise Refusal("There is no map yet. Generate one first.")
    return drawn


def _on_the_map(stage: Stage, junction: str) -> str:
    if _map_of(stage).junction(junction) is None:
        raise Refusal("Choose a junction that is on the map.")
    return junction


def _with_stretch(stage: Stage, way: str, **changes: object) -> Stage:
    drawn = _map_of(stage)
    if drawn.stretch(way) is None:
        raise Refusal("Choose a stretch that is on the map.")
    stretches = tuple(each.but(**changes) if each.id == way else each for each in drawn.stretches)
    return with_routes(stage, map=drawn.but(stretches=stretches))


def generate(stage: Stage, setting: str, has_destination: bool) -> Stage:
    """A chase that is on goes straight onto the new map."""
    generator = MapGenerator(MapSetting(setting), stage.rules, stage.random)
    stage = with_routes(stage, map=generator.generate(has_destination=has_destination), run=None)
    return join_map(stage) if stage.scene.chase else stage


def join_map(stage: Stage) -> Stage:
    return with_run(stage, RouteRun(chase=chase_of(stage).id, at=_map_of(stage).start))


def leave_map(stage: Stage) -> Stage:
    """The chase goes on by the book."""
    return with_run(pursuit_of(stage).stage, None)


def set_start(stage: Stage, junction: str) -> Stage:
    """A chase that is on the map moves there, and begins a fresh trail."""
    stage = with_routes(stage, map=_map_of(stage).but(start=_on_the_map(stage, junction)))
    return join_map(stage) if pursuit_on(stage) else stage


def set_destination(stage: Stage, junction: str) -> Stage:
    """With no junction, there is none."""
    destination = junction and _on_the_map(stage, junction)
    return with_routes(stage, map=_map_of(stage).but(destination=destination))


def set_knowledge(stage: Stage, on: bool) -> Stage:
    return with_routes(stage, quarry_knows_the_way=on)


def set_sight(stage: Stage, way: str, number: int) -> Stage:
    if number not in SIGHT_LINES:
        raise Refusal(f"A sight line runs from {SIGHT_LINES[0]} to {SIGHT_LINES[-1]}.")
    return _with_stretch(stage, way, sight=number)


def lay_hazard(stage: Stage, way: str, text: str, difficulty: int) -> Stage:
    hazard = Risk(kind="hazard", name=text or "A hazard", difficulty=difficulty)
    return _with_stretch(stage, way, risk=hazard)


def make_shortcut(stage: Stage, way: str, difficulty: int) -> Stage:
    return _with_stretch(stage, way, risk=Risk(kind="shortcut", difficulty=difficulty))


def clear_risk(stage: Stage, way: str) -> Stage:
    return _with_stretch(stage, way, risk=None)
