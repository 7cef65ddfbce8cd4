"""The route at the table and on the display, and Control's page for the map."""

from typing import Any

from django.http import HttpRequest
from django.template.response import TemplateResponse

from campaigns.core.option_panels import Panel
from campaigns.core.viewer import Viewer
from campaigns.options.chase_routes.drawing import drawing_of, progress_of
from campaigns.options.chase_routes.listing import listing_of
from campaigns.options.chase_routes.route_moves import MOVES
from campaigns.options.chase_routes.trail import trail_of
from campaigns.options.screens import Screens, Urgency
from campaigns.sessions.table.staging import stage_of
from swing.rules.options.chase_routes.base import routes_on
from swing.rules.options.chase_routes.generating import place_names
from swing.rules.options.chase_routes.pursuit import pursuit_on
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.stage import Stage


def _for_control(stage: Stage) -> dict[str, Any]:
    drawn, pursuit = routes_on(stage).map, pursuit_on(stage)
    drawing = drawn and drawing_of(drawn)
    return {
        "settings": [(key.value, each.name) for key, each in place_names().items()],
        "has_destination": drawn is None or bool(drawn.destination),
        "drawing": drawing,
        "progress": progress_of(pursuit, drawing) if pursuit and drawing else None,
    }


class RouteScreens(Screens):
    moves = MOVES
    tab = "Routes"
    stylesheet = "options/chase_routes.css"

    def page(self, request: HttpRequest, viewer: Viewer) -> TemplateResponse:
        stage = stage_of(viewer)
        routes = routes_on(stage)
        shown = _for_control(stage) | {
            "is_chase_on": stage.scene.chase is not None,
            "knows_the_way": routes.quarry_knows_the_way,
            "listing": routes.map and listing_of(routes.map),
        }
        return TemplateResponse(request, "chase_routes/page.html", {"shown": shown})

    def table(self, viewer: Viewer, stage: Stage, playing: Actor | None) -> Panel | None:
        pursuit = pursuit_on(stage)
        shown = _for_control(stage) if stage.participant.is_control and stage.scene.chase else {}
        if pursuit:
            return Panel("chase_routes/route.html", shown | {"trail": trail_of(pursuit)})
        return Panel("chase_routes/offer.html", shown) if shown else None

    def urgency(self, panel: Panel) -> Urgency:
        return Urgency.PRESSING


SCREENS = RouteScreens()
