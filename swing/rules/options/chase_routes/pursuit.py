"""A chase and its map together: where the runners are, and what they must do next."""

from dataclasses import dataclass
from enum import Enum, auto

from swing.rules.basics.problems import Refusal
from swing.rules.options.chase_routes.base import routes_on
from swing.rules.options.chase_routes.maps import Leg, Map, Risk, RouteRun, Stretch, steps_from
from swing.rules.table.conflicts import chases
from swing.rules.table.state.runners import verdict_of
from swing.rules.table.state.stage import Stage
from swing.rules.table.state.tabletop import Chase, Step


class Phase(Enum):
    CHOOSING = auto()
    GUESSING = auto()
    RISKING = auto()
    RUNNING = auto()
    OVER = auto()


@dataclass(frozen=True)
class Pursuit:
    stage: Stage
    chase: Chase
    map: Map
    run: RouteRun

    @property
    def leg(self) -> Leg | None:
        """This turn's, once the quarry has picked it."""
        last = self.run.legs[-1] if self.run.legs else None
        return last if last and last.turn == self.chase.turn else None

    @property
    def stretch(self) -> Stretch | None:
        return self.map.stretch(self.leg.stretch) if self.leg else None

    @property
    def risk(self) -> Risk | None:
        is_spared = self.leg and self.leg.is_spared
        return self.stretch.risk if self.stretch and not is_spared else None

    @property
    def is_out_of_sight(self) -> bool:
        return self.leg is not None and not self.leg.is_seen

    @property
    def junction(self) -> str:
        """Where this turn's choice lies."""
        return self.leg.origin if self.leg else self.run.at

    @property
    def ways(self) -> list[Stretch]:
        """There is no turning back into the pursuer, except out of a dead end."""
        earlier = self.run.legs[:-1] if self.leg else self.run.legs
        came_by = earlier[-1].stretch if earlier else None
        ways = self.map.ways_from(self.junction)
        return [each for each in ways if each.id != came_by] or ways

    @property
    def untried(self) -> list[Stretch]:
        wrong = self.leg.wrong if self.leg else ()
        return [each for each in self.ways if each.id not in wrong]

    @property
    def best_way(self) -> Stretch | None:
        """The quickest to the destination, and a safe one if there is a tie."""
        if not self.map.destination:
            return None
        steps = steps_from(self.map.destination, (each.ends for each in self.map.stretches))

        def cost(way: Stretch) -> tuple[bool, int, bool]:
            far = way.beyond(self.junction)
            is_blind = self.map.is_dead_end(far) and far != self.map.destination
            return is_blind, steps.get(far, len(steps)), way.risk is not None

        return min(self.ways, key=cost, default=None)

    @property
    def phase(self) -> Phase:
        """A chase that joins the map in mid-turn makes its first choice in the next."""
        if verdict_of(self.stage):
            return Phase.OVER
        if chases.roll_in_hand(self.stage):
            return Phase.RUNNING
        if self.leg is None and self.chase.step is Step.FLEE and self.ways:
            return Phase.CHOOSING
        if self.is_out_of_sight:
            return Phase.GUESSING
        return Phase.RISKING if self.risk and self.chase.step is Step.EVADE else Phase.RUNNING


def pursuit_on(stage: Stage) -> Pursuit | None:
    """A run outlasts its chase, so that undoing the end of one brings back both."""
    chase = stage.scene.chase
    if chase is None:
        return None
    routes = routes_on(stage)
    if routes.map is None or routes.run is None or routes.run.chase != chase.id:
        return None
    return Pursuit(stage, chase, routes.map, routes.run)


def pursuit_of(stage: Stage) -> Pursuit:
    pursuit = pursuit_on(stage)
    if pursuit is None:
        raise Refusal("No chase is running over a map. Control can put one on it, at the table.")
    return pursuit
