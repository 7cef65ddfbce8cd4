"""The whole map, laid out for Control's SVG."""

from collections.abc import Iterator
from dataclasses import dataclass
from textwrap import wrap
from typing import NamedTuple

from campaigns.options.chase_routes.trail import risk_on
from swing.rules.options.chase_routes.generating import place_names
from swing.rules.options.chase_routes.maps import COLUMNS, ROWS, Junction, Map, MapSetting, Stretch
from swing.rules.options.chase_routes.pursuit import Pursuit

_MARGIN_ACROSS, _MARGIN_DOWN = 50, 38
_PITCH_ACROSS, _PITCH_DOWN = 126, 92
_LETTERS_ACROSS = 10
_LINE_HEIGHT = 14
# How far the middle of a country road strays from the straight line.
_BEND = 9

WIDTH = 2 * _MARGIN_ACROSS + (COLUMNS - 1) * _PITCH_ACROSS
HEIGHT = 2 * _MARGIN_DOWN + (ROWS - 1) * _PITCH_DOWN


class MapPoint(NamedTuple):
    x: int
    y: int


class NamePlate(NamedTuple):
    """A junction. Each of its `lines` has its height from the middle."""

    at: MapPoint
    lines: tuple[tuple[int, str], ...]
    kind: str
    flag: str


class MapRoad(NamedTuple):
    path: str
    middle: MapPoint
    sight: int
    kind: str
    title: str


@dataclass(frozen=True)
class Drawing:
    setting: MapSetting
    summary: str
    plates: dict[str, NamePlate]
    roads: dict[str, MapRoad]

    width, height = WIDTH, HEIGHT


class ChaseProgress(NamedTuple):
    """The paths that a chase has taken, and the junction where its choice lies or that it nears."""

    paths: tuple[str, ...]
    at: MapPoint | None


def _plate(drawn: Map, junction: Junction) -> NamePlate:
    at = MapPoint(
        _MARGIN_ACROSS + junction.column * _PITCH_ACROSS, _MARGIN_DOWN + junction.row * _PITCH_DOWN
    )
    words = wrap(
        junction.name, _LETTERS_ACROSS, max_lines=2, placeholder="…", break_long_words=False
    )
    top = -(len(words) - 1) * _LINE_HEIGHT // 2
    lines = tuple((top + number * _LINE_HEIGHT, text) for number, text in enumerate(words))
    if junction.id == drawn.destination:
        return NamePlate(at, lines, "destination", "Goal")
    if junction.id == drawn.start:
        return NamePlate(at, lines, "start", "Start")
    if drawn.is_dead_end(junction.id):
        return NamePlate(at, lines, "dead-end", "Dead end")
    return NamePlate(at, lines, "open", "")


def _road(stretch: Stretch, start: MapPoint, end: MapPoint, bend: int) -> MapRoad:
    x, y = (start.x + end.x) // 2, (start.y + end.y) // 2
    across, down = (0, bend) if start.y == end.y else (bend, 0)
    path = f"M{start.x} {start.y}Q{x + 2 * across} {y + 2 * down} {end.x} {end.y}"
    title = ". ".join(filter(None, (stretch.name, risk_on(stretch))))
    kind = stretch.risk.kind if stretch.risk else "plain"
    return MapRoad(path, MapPoint(x + across, y + down), stretch.sight, kind, title)


def _roads(drawn: Map, plates: dict[str, NamePlate]) -> Iterator[tuple[str, MapRoad]]:
    for number, stretch in enumerate(drawn.stretches):
        if all(end in plates for end in stretch.ends):
            start, end = (plates[each].at for each in stretch.ends)
            bend = _BEND * (-1) ** number if drawn.setting is MapSetting.COUNTRYSIDE else 0
            yield stretch.id, _road(stretch, start, end, bend)


def drawing_of(drawn: Map) -> Drawing:
    plates = {each.id: _plate(drawn, each) for each in drawn.junctions}
    goal = f" to {drawn.name_of(drawn.destination)}" if drawn.destination else ""
    summary = f"{place_names()[drawn.setting].name}, from {drawn.name_of(drawn.start)}{goal}"
    return Drawing(drawn.setting, summary, plates, dict(_roads(drawn, plates)))


def progress_of(pursuit: Pursuit, drawing: Drawing) -> ChaseProgress:
    roads = (drawing.roads.get(leg.stretch) for leg in pursuit.run.legs)
    plate = drawing.plates.get(pursuit.run.at)
    return ChaseProgress(tuple(road.path for road in roads if road), plate.at if plate else None)
