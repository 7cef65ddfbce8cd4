"""Writing a mission. Words are edited where they stand, and `?edit=` opens a part's figures."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest, QueryDict
from django.template.response import TemplateResponse

from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import autosave, page
from campaigns.files.declaring import faces_of
from campaigns.files.selectors.directory import address_of
from campaigns.missions.actions import planning, preparing
from campaigns.missions.forms import missions as forms
from campaigns.missions.selectors.plots import Plot, as_played, plot_of
from campaigns.missions.selectors.scenes import roles_in, strangers_in
from campaigns.missions.views.plot_check import plot_check, roll_words, team_in_play
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics import ladder
from swing.rules.plots import plot
from swing.rules.table.state.hooks import options_in_the_plot
from swing.web.autosave import AutosaveForm

Part = dict[str, Any]


def _difficulties(rules: HouseRules) -> list[tuple[int, str]]:
    names = {level: ladder.rung(level) for level in range(ladder.BOTTOM, 2 * ladder.TOP + 1)}
    for option in options_in_the_plot(rules):
        names[0] = option.blank_difficulty or names[0]
    return list(names.items())


def _clues(viewer: Viewer, found: Plot, act: plot.Act, clues: list[plot.Clue]) -> list[Part]:
    """`earlier` and `later` are the places in its act of its neighbours in this list."""
    team, handouts = team_in_play(viewer), {str(each.id): each.name for each in found.handouts}
    places = [None, *(act.clues.index(clue) for clue in clues), None]
    return [
        {
            "clue": clue,
            "form": forms.clue_form(found.clue(clue.id)),
            "roll": roll_words(clue, team, viewer.rules),
            "handout": handouts.get(clue.handout),
            "earlier": places[number],
            "later": places[number + 2],
        }
        for number, clue in enumerate(clues)
    ]


def _scene(viewer: Viewer, found: Plot, act: plot.Act, scene: plot.PreparedScene) -> Part:
    roles = roles_in(viewer, scene.cast)
    return {
        "scene": scene,
        "form": forms.scene_form(found.scene(scene.id)),
        "clues": _clues(viewer, found, act, act.clues_in(scene)),
        "roles": [(role, address_of(viewer.campaign_id, role.subject)) for role in roles],
        "strangers": strangers_in(viewer, scene.cast),
    }


def _act(viewer: Viewer, found: Plot, act: plot.Act) -> Part:
    return {
        "act": act,
        "form": forms.act_form(found.act(act.id)),
        "scenes": [_scene(viewer, found, act, scene) for scene in act.scenes],
        "clues": _clues(viewer, found, act, act.clues_in(None)),
        "scene_choices": [("", "The act alone"), *((n.id, n.name) for n in act.scenes)],
    }


@page
def plan(request: HttpRequest, viewer: Viewer, mission_id: UUID) -> TemplateResponse:
    viewer.require_control()
    found = plot_of(viewer, mission_id)
    mission = found.with_scenes(as_played(viewer, found))
    acts = [_act(viewer, found, act) for act in mission.acts]
    cast = [role.subject for act in acts for each in act["scenes"] for role, _ in each["roles"]]
    context = {
        "mission": mission,
        "mission_form": forms.mission_form(found.mission),
        "acts": acts,
        "faces": faces_of(viewer, cast),
        "editing": request.GET.get("edit"),
        "skills": [
            ("", "No roll"),
            *((key, each.name) for key, each in viewer.rules.skills.items()),
        ],
        "difficulties": _difficulties(viewer.rules),
        "handout_choices": [("", "Nothing"), *mission.handouts],
        "check": plot_check(viewer, mission),
    }
    return TemplateResponse(request, "missions/plan.html", context)


def _mission_form(viewer: Viewer, posted: QueryDict, mission_id: UUID) -> AutosaveForm:
    return forms.mission_form(plot_of(viewer, mission_id).mission, posted)


def _act_form(viewer: Viewer, posted: QueryDict, mission_id: UUID, act_id: UUID) -> AutosaveForm:
    return forms.act_form(plot_of(viewer, mission_id).act(act_id), posted)


def _scene_form(
    viewer: Viewer, posted: QueryDict, mission_id: UUID, scene_id: UUID
) -> AutosaveForm:
    return forms.scene_form(plot_of(viewer, mission_id).scene(scene_id), posted)


def _clue_form(viewer: Viewer, posted: QueryDict, mission_id: UUID, clue_id: UUID) -> AutosaveForm:
    return forms.clue_form(plot_of(viewer, mission_id).clue(clue_id), posted)


edit_mission = autosave(_mission_form, planning.edit_mission)
edit_act = autosave(_act_form, planning.edit_act)
edit_scene = autosave(_scene_form, preparing.edit_scene)
edit_clue = autosave(_clue_form, planning.edit_clue)
