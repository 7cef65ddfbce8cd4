"""Writing a mission. One act or clue at a time opens in place, by `?edit=` its id."""

from functools import partial
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaigns.core.access import Access
from campaigns.core.pages import Page, page, save_typing, seated
from campaigns.missions import forms
from campaigns.missions.actions import planning
from campaigns.missions.plots import as_played, plot_of
from campaigns.missions.views.plot_check import plot_check, roll_words, team_in_play
from swing.addresses import query_of
from swing.autosave import AutosaveForm
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics import ladder
from swing.rules.table.hooks import options_in_the_plot


def _difficulties(rules: HouseRules) -> list[tuple[int, str]]:
    names = {level: ladder.rung(level) for level in range(ladder.BOTTOM, 2 * ladder.TOP + 1)}
    for option in options_in_the_plot(rules):
        names[0] = option.blank_difficulty or names[0]
    return list(names.items())


@page
def plan(access: Access, request: HttpRequest, mission_id: UUID) -> Page:
    access.require_control()
    found, editing = plot_of(access, mission_id), query_of(request).get("edit")
    mission, team = as_played(access, found), team_in_play(access)
    editors = [forms.act_form(act) for act in found.acts if str(act.id) == editing]
    editors += [forms.clue_form(clue) for clue in found.all_clues if str(clue.id) == editing]
    context = {
        "mission": mission,
        "mission_form": forms.mission_form(found.mission),
        "acts": [
            (act, [(clue, roll_words(clue, team, access.rules)) for clue in act.clues])
            for act in mission.acts
        ],
        "editing": editing,
        "editor": editors[0] if editors else None,
        "skills": [
            ("", "No roll"),
            *((key, each.name) for key, each in access.rules.skills.items()),
        ],
        "difficulties": _difficulties(access.rules),
        "check": plot_check(access, mission),
    }
    return Page("missions/plan.html", context)


@require_POST
@seated
def edit_mission(request: HttpRequest, access: Access, mission_id: UUID) -> HttpResponse:
    def form() -> AutosaveForm:
        return forms.mission_form(plot_of(access, mission_id).mission, request.POST)

    save = partial(planning.edit_mission, access, mission_id)
    return save_typing(request, access, form, save, shown_as="mission_form")


@require_POST
@seated
def edit_act(request: HttpRequest, access: Access, mission_id: UUID, act_id: UUID) -> HttpResponse:
    def form() -> AutosaveForm:
        return forms.act_form(plot_of(access, mission_id).act(act_id), request.POST)

    return save_typing(
        request, access, form, partial(planning.edit_act, access, mission_id, act_id)
    )


@require_POST
@seated
def edit_clue(
    request: HttpRequest, access: Access, mission_id: UUID, clue_id: UUID
) -> HttpResponse:
    def form() -> AutosaveForm:
        return forms.clue_form(plot_of(access, mission_id).clue(clue_id), request.POST)

    return save_typing(
        request, access, form, partial(planning.edit_clue, access, mission_id, clue_id)
    )
