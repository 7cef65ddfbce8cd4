"""Infiltration's pages: Control's facilities, and the raid's panel at the table."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from django.http import HttpRequest
from django.template.response import TemplateResponse
from django.urls import URLPattern, path

from campaigns.core.option_panels import Panel
from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import change
from campaigns.options.infiltration import actions, forms
from campaigns.options.infiltration.panel import raid_panel
from campaigns.options.infiltration.plans import plans_page
from campaigns.options.infiltration.raid_moves import MOVES
from campaigns.options.screens import Screens, Urgency
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.stage import Stage


class InfiltrationScreens(Screens):
    moves = MOVES
    routes: ClassVar[Sequence[URLPattern]] = (
        path("holding/", change(forms.FromHolding, actions.draft), name="draft_facility"),
        path("clue/", change(forms.LinkClue, actions.link_clue), name="link_target"),
        path("found/", change(forms.ClaimClue, actions.claim_clue), name="claim_target"),
    )
    wording: ClassVar[Mapping[str, str]] = {
        "table.infiltration.draft": "Drafted a facility from a holding",
        "table.infiltration.link_clue": "Changed the clue in a target",
    }
    tab = "Facilities"
    stylesheet = "options/infiltration.css"

    def page(self, request: HttpRequest, viewer: Viewer) -> TemplateResponse:
        return plans_page(request, viewer)

    def table(self, viewer: Viewer, stage: Stage, playing: Actor | None) -> Panel | None:
        return raid_panel(stage, playing)

    def urgency(self, panel: Panel) -> Urgency:
        return Urgency.FOLDED if "starts" in panel.shown else Urgency.IN_PLAY


SCREENS = InfiltrationScreens()
