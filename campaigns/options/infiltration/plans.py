"""Control's page: the list of facilities, or one of them with an area open for changes."""

from typing import Any

from django.db.models import Q
from django.http import HttpRequest
from django.template.response import TemplateResponse

from campaigns.core.viewer import Viewer
from campaigns.missions.selectors.plots import plots_where
from campaigns.organisations.selectors.opposition import organisations
from campaigns.sessions.table.panels import arms_menus
from characters.dice.menus import DIFFICULTIES, Menu
from characters.dice.moves import values_in
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics import ladder
from swing.rules.mechanics.harm import LONGEST_TRACK
from swing.rules.options.infiltration import INFILTRATION
from swing.rules.options.infiltration.state import Area, Facility, InfiltrationState, Target
from swing.rules.plots.plot import Status

_HEADCOUNTS = (("0", "None"), *((str(n), str(n)) for n in range(1, LONGEST_TRACK + 1)))
_TO_COME = Q(mission__status__in=(Status.PLANNED, Status.RUNNING))


def plans_page(request: HttpRequest, viewer: Viewer) -> TemplateResponse:
    state, query = INFILTRATION.state_in(viewer.table.top), request.GET
    facility = next((n for n in state.facilities if n.id == query.get("facility")), None)
    if facility is None:
        return TemplateResponse(request, "infiltration/facilities.html", _facilities(viewer, state))
    context = _facility(viewer, state, facility, query.get("area", ""))
    # A refused form is drawn again from what it sent.
    return TemplateResponse(
        request, "infiltration/facility.html", context | {"sent": values_in(request.POST)}
    )


def _facilities(viewer: Viewer, state: InfiltrationState) -> dict[str, Any]:
    owners = (row for row in organisations(viewer) if not row.is_alliance)
    return {
        "facilities": state.facilities[::-1],
        "raided": state.raided,
        "holdings": [
            (row.id, str(row), holding)
            for row in owners
            for holding in row.organisation.holdings
            if not holding.destroyed
        ],
    }


def _facility(
    viewer: Viewer, state: InfiltrationState, facility: Facility, area_id: str
) -> dict[str, Any]:
    """With no area asked for, the newest is open."""
    areas, rules = facility.areas, viewer.rules
    opened = next((each for each in areas if each.id == area_id), areas[-1] if areas else None)
    raid = state.raid if state.raided is facility else None
    context = {
        "facility": facility,
        "is_raided": raid is not None,
        "areas": [
            {
                "plan": area,
                "is_here": raid and raid.area == area.id,
                "is_reached": raid and raid.visit_to(area.id) is not None,
            }
            for area in facility.in_order
        ],
    }
    if opened is None:
        return context
    return context | {
        "area": opened,
        "targets": _targets(viewer, opened),
        "threats": DIFFICULTIES,
        "qualities": DIFFICULTIES[1:],
        "headcounts": _HEADCOUNTS,
        "weapons": arms_menus(rules)["weapons"],
        "skills": (("", "No roll"), *((each.key, each.name) for each in rules.skills.values())),
    }


def _clues_to_find(viewer: Viewer) -> dict[str, str]:
    missions = (plot.whole for plot in plots_where(viewer, _TO_COME))
    return {
        f"{mission.id}/{clue.id}": f"{mission.name}: {clue.name}"
        for mission in missions
        for act in mission.acts
        for clue in act.clues
        if act.times_left(clue)
    }


def _roll_for(target: Target, rules: HouseRules) -> str:
    if not target.skill:
        return "No roll"
    return f"{rules.skill_name(target.skill)}, {ladder.rung(target.difficulty)}"


def _targets(viewer: Viewer, area: Area) -> list[tuple[Target, str, str, Menu]]:
    """Each with its roll, its clue's value and the menu of clues, which always has its own."""
    clues = _clues_to_find(viewer) if area.targets else {}
    targets = []
    for target in area.targets:
        own = {f"{n.mission}/{n.clue}": n.name for n in [target.clue] if n}
        menu = tuple(({"": "No clue"} | own | clues).items())
        targets.append((target, _roll_for(target, viewer.rules), next(iter(own), ""), menu))
    return targets
