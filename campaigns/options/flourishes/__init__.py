from collections.abc import Mapping
from typing import ClassVar

from django.http import HttpRequest
from django.template.response import TemplateResponse
from django.urls import path

from campaigns.core.option_panels import Panel
from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import change
from campaigns.options.flourishes import buying
from campaigns.options.flourishes.editor import editor_page
from campaigns.options.flourishes.flourish_moves import MOVES
from campaigns.options.flourishes.panel import panel_for
from campaigns.options.screens import Screens, Urgency
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.stage import Stage


class FlourishScreens(Screens):
    moves = MOVES
    routes = (path("buy/", change(buying.Buy, buying.buy, players_too=True), name="buy_flourish"),)
    wording: ClassVar[Mapping[str, str]] = {buying.BOUGHT: "{who} bought the flourish “{name}”"}
    tab = "Flourishes"
    stylesheet = "options/flourishes.css"

    def page(self, request: HttpRequest, viewer: Viewer) -> TemplateResponse:
        return editor_page(request, viewer)

    def table(self, viewer: Viewer, stage: Stage, playing: Actor | None) -> Panel | None:
        return panel_for(viewer, stage, playing)

    def urgency(self, panel: Panel) -> Urgency:
        return Urgency.PRESSING if panel.shown["cards"] else Urgency.AT_HAND


SCREENS = FlourishScreens()
