"""Writing a mission. One act or clue at a time opens in place, by `?edit=` its id."""

from uuid import UUID

from django.http import HttpRequest, QueryDict
from django.template.response import TemplateResponse

from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import autosave, page
from campaigns.missions.actions import planning
from campaigns.missions.forms import missions as forms
from campaigns.missions.selectors.plots import as_played, plot_of
from campaigns.missions.views.plot_check import plot_check, roll_words, team_in_play
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics import ladder
from swing.rules.table.hooks import options_in_the_plot
from swing.web.autosave import AutosaveForm


def _difficulties(rules: HouseRules) -> list[tuple[int, str]]:
    names = {level: ladder.rung(level) for level in range(ladder.BOTTOM, 2 * ladder.TOP + 1)}
    for option in options_in_the_plot(rules):
        names[0] = option.blank_difficulty or names[0]
    return list(names.items())


@page
def plan(request: HttpRequest, viewer: Viewer, mission_id: UUID) -> TemplateResponse:
    viewer.require_control()
    found, editing = plot_of(viewer, mission_id), request.GET.get("edit")
    mission, team = as_played(viewer, found), team_in_play(viewer)
    editors = [forms.act_form(act) for act in found.acts if str(act.id) == editing]
    editors += [forms.clue_form(clue) for clue in found.all_clues if str(clue.id) == editing]
    context = {
        "mission": mission,
        "mission_form": forms.mission_form(found.mission),
        "acts": [
            (
                act,
                [(clue, roll_words(clue, team, viewer.rules)) for clue in act.clues],
                forms.act_form(found.act(act.id))["notes"] if act.notes else None,
            )
            for act in mission.acts
        ],
        "editing": editing,
        "editor": editors[0] if editors else None,
        "skills": [
            ("", "No roll"),
            *((key, each.name) for key, each in viewer.rules.skills.items()),
        ],
        "difficulties": _difficulties(viewer.rules),
        "check": plot_check(viewer, mission),
    }
    return TemplateResponse(request, "missions/plan.html", context)


def _mission_form(viewer: Viewer, posted: QueryDict, mission_id: UUID) -> AutosaveForm:
    return forms.mission_form(plot_of(viewer, mission_id).mission, posted)


def _act_form(viewer: Viewer, posted: QueryDict, mission_id: UUID, act_id: UUID) -> AutosaveForm:
    return forms.act_form(plot_of(viewer, mission_id).act(act_id), posted)


def _clue_form(viewer: Viewer, posted: QueryDict, mission_id: UUID, clue_id: UUID) -> AutosaveForm:
    return forms.clue_form(plot_of(viewer, mission_id).clue(clue_id), posted)


edit_mission = autosave(_mission_form, planning.edit_mission)
edit_act = autosave(_act_form, planning.edit_act)
edit_clue = autosave(_clue_form, planning.edit_clue)
