"""A mission in play: Control's plot board, and at the same address the players' case file."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils import timezone
from django.views.decorators.http import require_safe

from campaigns.core.option_panels import option_panels
from campaigns.core.selectors.team import agent_names, serving, short_names
from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import page, seated
from campaigns.files.selectors.directory import subject_of
from campaigns.files.selectors.paper import album_of
from campaigns.files.views.story import story_context
from campaigns.missions.actions.running import others_are_running
from campaigns.missions.models import Mission
from campaigns.missions.selectors.naming import files_to_reveal
from campaigns.missions.selectors.plots import Plot, as_played, case_file_of, plot_of
from campaigns.missions.selectors.schemes import (
    awaiting_damage,
    casts_of,
    leads_waiting_on,
    schemer_of,
)
from campaigns.missions.views.gadgets import gadgets_due_back
from campaigns.missions.views.handouts import handouts_shown
from campaigns.missions.views.opposition import cast_context
from campaigns.missions.views.plot_check import roll_words, team_in_play
from swing.printing.mission_sheet import print_briefing, print_mission
from swing.prose.directory import Subject
from swing.prose.secrets import without_secrets
from swing.rules.agents import figures
from swing.rules.careers.service import ending_asks_about_fate
from swing.rules.plots import plot
from swing.web.downloads import download, paper_asked_for


@dataclass(frozen=True)
class ClueLine:
    clue: plot.Clue
    roll: str
    findings: list[tuple[plot.Mark, str]]
    next_finding: int | None
    # The files that it names, if it has been found and they have not been revealed.
    to_reveal: list[Subject]


def _state(act: plot.Act, unlocked: list[str], status: plot.Status) -> str:
    if act.is_complete or act.id in unlocked[:-1]:
        return "Played"
    if act.id not in unlocked:
        return "Not reached" if status.is_over else "Locked"
    if status.is_over:
        return "Ended here"
    return f"{act.filled} of {act.stress}" if act.stress else "In play"


def _clue_lines(viewer: Viewer, act: plot.Act, names: dict[str, str]) -> list[ClueLine]:
    team = team_in_play(viewer)
    to_reveal = files_to_reveal(viewer, [clue for clue in act.clues if act.findings(clue)])
    return [
        ClueLine(
            clue,
            roll_words(clue, team, viewer.rules),
            [(mark, names.get(mark.agent or "", "the team")) for mark in act.findings(clue)],
            len(act.findings(clue)) + 1 if act.times_left(clue) else None,
            to_reveal.get(clue.id, []),
        )
        for clue in act.clues
    ]


def _agents(viewer: Viewer) -> list[dict[str, Any]]:
    members = serving(viewer)
    return [
        {"id": str(member.id), "name": name, "fate": figures.fate(member.character.agent)}
        for member, name in zip(members, short_names(members), strict=True)
    ]


def _just_filled(viewer: Viewer, mission: plot.Mission, act: plot.Act) -> dict[str, Any] | None:
    """Control still has to read out the clue that has just moved the board on."""
    *behind, current = mission.unlocked
    if mission.status.is_over:
        return None
    if act is not current or act.marks or not behind or not behind[-1].stress:
        return None
    filled = behind[-1]
    last = next(
        (clue for clue in filled.clues if filled.marks and clue.id == filled.marks[-1].clue), None
    )
    return {
        "act": filled,
        "clue": last,
        "to_reveal": files_to_reveal(viewer, [last])[last.id] if last else [],
        "left": sum(filled.times_left(c) > 0 for c in filled.clues),
    }


def _act_context(
    viewer: Viewer, found: Plot, mission: plot.Mission, act: plot.Act
) -> dict[str, Any]:
    names = agent_names(viewer, found.finders)
    return {
        "act": act,
        "is_open": any(each is act for each in mission.unlocked) and not mission.status.is_over,
        "is_last": act is mission.acts[-1],
        "just_filled": _just_filled(viewer, mission, act),
        "lines": _clue_lines(viewer, act, names),
        "other_marks": [(mark, names.get(mark.agent or "")) for mark in act.marks if not mark.clue],
    }


def ending_context(viewer: Viewer, mission: Mission) -> dict[str, Any]:
    """What ending it would do."""
    others_running = others_are_running(viewer, [mission])
    return {
        "asks_about_fate": ending_asks_about_fate(viewer.rules, others_running=others_running),
        "recalled": gadgets_due_back(viewer, mission.id),
        "opens": list(
            leads_waiting_on(viewer, [mission.id]).values_list("target__name", flat=True)
        ),
    }


@page
def board(request: HttpRequest, viewer: Viewer, mission_id: UUID) -> TemplateResponse:
    found = plot_of(viewer, mission_id)
    if not viewer.is_control:
        case = case_file_of(viewer, found, without_secrets)
        handouts = handouts_shown(viewer, mission_id)
        schemer = schemer_of(viewer, mission_id, found.mission.organisation_id)
        case_context: dict[str, Any] = {"mission": case, "handouts": handouts, "schemer": schemer}
        case_context["option_panels"] = option_panels(request, viewer, "case_file", case)
        case_context |= story_context(request, viewer, subject_of(viewer, mission_id))
        return TemplateResponse(request, "missions/case_file.html", case_context)

    mission, query = as_played(viewer, found), request.GET
    unlocked = [act.id for act in mission.unlocked]
    shown = [act for act in mission.acts if act.id == query.get("act")] or mission.unlocked
    agents = _agents(viewer)
    is_ending = "end" in query and mission.status is plot.Status.RUNNING
    context = {
        "mission": mission,
        "tabs": [(act, _state(act, unlocked, mission.status)) for act in mission.acts],
        "agents": agents,
        "option_panels": option_panels(request, viewer, "board", mission, shown[-1]),
        "is_ending": is_ending,
        "awaits_damage": mission.status.is_finished
        and awaiting_damage(viewer).filter(id=mission_id).exists(),
    }
    context |= ending_context(viewer, found.mission) if is_ending else {}
    context |= cast_context(viewer, shown[-1].id)
    return TemplateResponse(
        request, "missions/board.html", context | _act_context(viewer, found, mission, shown[-1])
    )


@require_safe
@seated
def mission_pdf(request: HttpRequest, viewer: Viewer, mission_id: UUID) -> HttpResponse:
    viewer.require_control()
    found = plot_of(viewer, mission_id)
    schemer = schemer_of(viewer, mission_id, found.mission.organisation_id)
    pdf = print_mission(
        found.with_scenes(as_played(viewer, found)),
        viewer.rules,
        team=team_in_play(viewer),
        casts=casts_of(viewer, [found]),
        against=schemer[1] if schemer else "",
        album=album_of(viewer),
        paper=paper_asked_for(request),
        today=timezone.localdate(),
    )
    return download(pdf, found.mission.name, "pdf")


@require_safe
@seated
def briefing_pdf(request: HttpRequest, viewer: Viewer, mission_id: UUID) -> HttpResponse:
    case = case_file_of(viewer, plot_of(viewer, mission_id))
    pdf = print_briefing(
        case, paper=paper_asked_for(request), today=timezone.localdate(), album=album_of(viewer)
    )
    return download(pdf, f"{case.name} briefing", "pdf")
