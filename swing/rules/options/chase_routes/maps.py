"""A map and the way that a chase has come over it, as stored."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import Field

from swing.rules.basics.frozen import Frozen
from swing.rules.basics.text import Line
from swing.rules.mechanics import ladder
from swing.rules.mechanics.tables import ESCAPE_DISTANCE

COLUMNS, ROWS = 3, 5
MOST_STRETCHES = 30
LEGS_KEPT = 12
SIGHT_LINES = range(ESCAPE_DISTANCE)
DIFFICULTIES = range(ladder.TOP + 1)


class MapSetting(StrEnum):
    STREETS = "streets"
    COUNTRYSIDE = "countryside"
    BUILDING = "building"
    ROOFTOPS = "rooftops"


class Junction(Frozen):
    id: str
    name: Line
    column: Annotated[int, Field(ge=0, lt=COLUMNS)]
    row: Annotated[int, Field(ge=0, lt=ROWS)]


class Risk(Frozen):
    """A shortcut is plain to see from the junction. A hazard is not, and has its own `name`."""

    kind: Literal["hazard", "shortcut"]
    name: Line = ""
    difficulty: Annotated[int, Field(ge=0, le=DIFFICULTIES[-1])]


class Stretch(Frozen):
    """It runs both ways. Players' buttons carry its id, which says no more than its name."""

    id: str
    name: Line
    ends: tuple[str, str]
    sight: Annotated[int, Field(ge=0, le=SIGHT_LINES[-1])]
    risk: Risk | None = None

    @property
    def is_shortcut(self) -> bool:
        return self.risk is not None and self.risk.kind == "shortcut"

    def beyond(self, junction_id: str) -> str:
        return self.ends[1] if junction_id == self.ends[0] else self.ends[0]


class Map(Frozen):
    setting: MapSetting
    junctions: Annotated[tuple[Junction, ...], Field(max_length=COLUMNS * ROWS)]
    stretches: Annotated[tuple[Stretch, ...], Field(max_length=MOST_STRETCHES)]
    start: str
    destination: str = ""

    def junction(self, junction_id: str) -> Junction | None:
        return next((each for each in self.junctions if each.id == junction_id), None)

    def name_of(self, junction_id: str) -> str:
        junction = self.junction(junction_id)
        return junction.name if junction else "Off the map"

    def stretch(self, stretch_id: str) -> Stretch | None:
        return next((each for each in self.stretches if each.id == stretch_id), None)

    def ways_from(self, junction_id: str) -> list[Stretch]:
        """By name, so that their order says nothing of where they lead."""
        ways = (each for each in self.stretches if junction_id in each.ends)
        return sorted(ways, key=lambda each: each.name)

    def is_dead_end(self, junction_id: str) -> bool:
        return sum(junction_id in each.ends for each in self.stretches) == 1


class Leg(Frozen):
    """One turn's stretch, from `origin`. `wrong` has the ways that the pursuer tried in vain."""

    id: str
    turn: int
    origin: str
    stretch: str
    is_seen: bool = True
    wrong: Annotated[tuple[str, ...], Field(max_length=MOST_STRETCHES)] = ()
    # The roll for the stretch's risk, unless Control has spared them it.
    roll: str = ""
    is_spared: bool = False


class RouteRun(Frozen):
    """One `chase` on the map. It is `at` the junction that its last leg leads to."""

    chase: str
    at: str
    legs: Annotated[tuple[Leg, ...], Field(max_length=LEGS_KEPT)] = ()


class Routes(Frozen):
    version: Literal[1] = 1
    map: Map | None = None
    run: RouteRun | None = None
    quarry_knows_the_way: bool = False


def steps_from(origin: str, links: Iterable[tuple[str, str]]) -> dict[str, int]:
    """How many stretches away each junction is, of those that can be reached."""
    both_ways = [pair for ends in links for pair in (ends, ends[::-1])]
    steps, reached = {origin: 0}, [origin]
    for here in reached:
        for near, far in both_ways:
            if near == here and far not in steps:
                steps[far] = steps[here] + 1
                reached.append(far)
    return steps
