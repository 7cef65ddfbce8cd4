"""Rising opposition on the pages: the running total, the clock, the rolls and the range."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest

from campaigns.core.access import Access
from campaigns.core.option_panels import Panel
from campaigns.core.pages import Page
from campaigns.core.tabletop import table_in
from campaigns.missions.plots import acts_in, outlines_of, plot_of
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
from swing.rules.table.actors import Actor
from swing.rules.table.stage import Stage

_TEMPLATES = "rising_opposition/"
_RULINGS = tuple((n, f"{abs(n)} {'harder' if n > 0 else 'easier'}") for n in (3, 2, 1, -1, -2, -3))


def _ledger(access: Access) -> RatingLedger:
    return BASE.state_in(table_in(access).top)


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

    def page(self, access: Access, request: HttpRequest) -> Page:
        ledger, ahead = _ledger(access), (Status.RUNNING, Status.PLANNED)
        missions = outlines_of(acts_in(access.campaign_id).filter(mission__status__in=ahead))
        missions.sort(key=lambda each: ahead.index(each.status))
        running = [each for each in missions if each.status is Status.RUNNING]
        chosen, listed = mission_at_table(running, ledger), {each.id for each in missions}
        context = {
            "missions": [_overview(each, ledger, access.rules) for each in missions],
            "at_table": chosen and chosen.id,
            "over": [each.id for each in ledger.dockets if each.id not in listed],
        }
        return Page(_TEMPLATES + "page.html", context)

    def table(self, access: Access, stage: Stage, playing: Actor | None) -> Panel | None:
        current, is_control = current_act_at(stage), stage.participant.is_control
        shown = _standing(current, stage.rules, for_control=is_control) | {"bands": _bands(stage)}
        if current and is_control:
            shown["board"] = access.url("board", UUID(current.mission.id))
        if playing and playing.is_team:
            shown["agent"] = playing.id
            shown["groundwork"] = current and groundwork_for(stage, playing, current)
            shown["requests"] = requests_for(playing)
        return Panel(_TEMPLATES + "table.html", shown) if any(shown.values()) else None

    def display(self, access: Access, stage: Stage) -> Panel | None:
        return self.table(access, stage, None)

    def board(self, access: Access, mission: Mission, act: Act) -> Panel:
        ledger = _ledger(access)
        rating = ratings_of(mission, ledger, access.rules)[act.id]
        shown = {
            "mission": mission.id,
            "act": act.id,
            "amounts": _RULINGS,
            "tally": tally_of(rating, access.rules, for_control=True),
            "clock": clock_of(ledger.docket(mission.id), for_control=True),
        }
        return Panel(_TEMPLATES + "board.html", shown)

    def case_file(self, access: Access, case: CaseFile) -> Panel | None:
        if case.status is not Status.RUNNING:
            return None
        current = current_act_of(
            plot_of(access, UUID(case.id)).whole, _ledger(access), access.rules
        )
        shown = _standing(current, access.rules, for_control=False)
        return Panel(_TEMPLATES + "case_file.html", shown)

    def urgency(self, panel: Panel) -> Urgency:
        return Urgency.IN_PLAY if panel.shown.get("bands") else Urgency.AT_HAND


SCREENS = RisingOppositionScreens()
