"""Rising opposition on the pages: the running total, the clock, the rolls and the range."""

from typing import Any
from uuid import UUID

from django.db.models import Q
from django.http import HttpRequest
from django.template.response import TemplateResponse

from campaigns.core.option_panels import Panel
from campaigns.core.viewer import Viewer
from campaigns.missions.selectors.plots import outlines_where, plot_of
from campaigns.options.rising_opposition.offers import groundwork_for, requests_for
from campaigns.options.rising_opposition.rating_moves import MOVES
from campaigns.options.rising_opposition.tallies import clock_of, tally_of
from campaigns.options.screens import Screens, Urgency
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics import ladder
from swing.rules.options.rising_opposition.bands import BANDS, band_at
from swing.rules.options.rising_opposition.ledger import BASE, RatingLedger
from swing.rules.options.rising_opposition.ratings import (
    CurrentAct,
    current_act_at,
    current_act_of,
    mission_at_table,
    ratings_of,
)
from swing.rules.plots.case_file import CaseFile
from swing.rules.plots.plot import Act, Mission, Status
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.stage import Stage

_RULINGS = tuple((n, f"{abs(n)} {'harder' if n > 0 else 'easier'}") for n in (3, 2, 1, -1, -2, -3))


def _ledger(viewer: Viewer) -> RatingLedger:
    return BASE.state_in(viewer.table.top)


def _standing(
    current: CurrentAct | None, rules: HouseRules, *, for_control: bool
) -> dict[str, Any]:
    if current is None:
        return {}
    return {
        "act_name": current.act.name,
        "tally": tally_of(current.rating, rules, for_control=for_control),
        "clock": clock_of(current.docket, for_control=for_control),
    }


def _bands(stage: Stage) -> tuple[tuple[str, str, bool], ...]:
    now = band_at(stage)
    bands = BANDS if now else ()
    return tuple((n.name, ladder.signed(n.modifier(stage.rules)), n is now) for n in bands)


def _overview(mission: Mission, ledger: RatingLedger, rules: HouseRules) -> dict[str, Any]:
    ratings = ratings_of(mission, ledger, rules)
    now = mission.current_act if mission.status is Status.RUNNING else None
    return {
        "id": mission.id,
        "name": mission.name,
        "is_running": now is not None,
        "clock": clock_of(ledger.docket(mission.id), for_control=True),
        "acts": [
            (act.id, act.name, act is now, tally_of(ratings[act.id], rules, for_control=True))
            for act in mission.acts
        ],
    }


class RisingOppositionScreens(Screens):
    moves = MOVES
    tab = "Ratings"
    stylesheet = "options/rising_opposition.css"

    def page(self, request: HttpRequest, viewer: Viewer) -> TemplateResponse:
        ledger, ahead = _ledger(viewer), (Status.RUNNING, Status.PLANNED)
        missions = outlines_where(viewer, Q(mission__status__in=ahead))
        missions.sort(key=lambda each: ahead.index(each.status))
        running = [each for each in missions if each.status is Status.RUNNING]
        chosen, listed = mission_at_table(running, ledger), {each.id for each in missions}
        context = {
            "missions": [_overview(each, ledger, viewer.rules) for each in missions],
            "at_table": chosen and chosen.id,
            "over": [each.id for each in ledger.dockets if each.id not in listed],
        }
        return TemplateResponse(request, "rising_opposition/page.html", context)

    def table(self, viewer: Viewer, stage: Stage, playing: Actor | None) -> Panel | None:
        current, is_control = current_act_at(stage), stage.participant.is_control
        shown = _standing(current, stage.rules, for_control=is_control) | {"bands": _bands(stage)}
        if current and is_control:
            shown["board"] = viewer.url("board", UUID(current.mission.id))
        if playing and playing.is_agent:
            shown["agent"] = playing.id
            shown["groundwork"] = current and groundwork_for(stage, playing, current)
            shown["requests"] = requests_for(playing)
        return Panel("rising_opposition/table.html", shown) if any(shown.values()) else None

    def board(self, viewer: Viewer, mission: Mission, act: Act) -> Panel:
        ledger = _ledger(viewer)
        rating = ratings_of(mission, ledger, viewer.rules)[act.id]
        shown = {
            "mission": mission.id,
            "act": act.id,
            "amounts": _RULINGS,
            "tally": tally_of(rating, viewer.rules, for_control=True),
            "clock": clock_of(ledger.docket(mission.id), for_control=True),
        }
        return Panel("rising_opposition/board.html", shown)

    def case_file(self, viewer: Viewer, case: CaseFile) -> Panel | None:
        if case.status is not Status.RUNNING:
            return None
        current = current_act_of(
            plot_of(viewer, UUID(case.id)).whole, _ledger(viewer), viewer.rules
        )
        shown = _standing(current, viewer.rules, for_control=False)
        return Panel("rising_opposition/case_file.html", shown)

    def urgency(self, panel: Panel) -> Urgency:
        return Urgency.IN_PLAY if panel.shown.get("bands") else Urgency.AT_HAND


SCREENS = RisingOppositionScreens()
