"""A chase over a map that only Control sees."""

from swing.rules.options.chase_routes import route_turns
from swing.rules.options.chase_routes.base import ChaseRoutesBase
from swing.rules.options.chase_routes.pursuit import pursuit_on
from swing.rules.table.state.events import Roll
from swing.rules.table.state.stage import Stage


class ChaseRoutes(ChaseRoutesBase):
    name = "Chase routes"
    summary = (
        "Run a chase over a map that only Control sees. The quarry picks a way at each junction, "
        "and a pursuer who loses sight has to guess."
    )
    source = "The Adventures of Indiana Jones"

    def roll_accepted(self, stage: Stage, roll: Roll) -> Stage:
        return route_turns.settle_risk(stage, roll)

    def chase_awaits(self, stage: Stage) -> str:
        pursuit = pursuit_on(stage)
        return route_turns.AWAITED.get(pursuit.phase, "") if pursuit else ""

    def chase_turn_ended(self, stage: Stage) -> Stage:
        return route_turns.arrive(stage)


CHASE_ROUTES = ChaseRoutes()
