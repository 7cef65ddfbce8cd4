"""A mission in play: Control's plot board, and at the same address the players' case file."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils import timezone
from django.views.decorators.http import require_safe

from campaigns.core.access import Access
from campaigns.core.option_panels import option_panels
from campaigns.core.pages import Page, live_page, seated
from campaigns.core.team import agent_names, serving, short_names
from campaigns.missions.actions.running import others_are_running
from campaigns.missions.plots import Plot, as_played, case_file_of, plot_of
from campaigns.missions.schemes import awaiting_damage, casts_of, leads_waiting_on, schemer_of
from campaigns.missions.views.gadgets import gadgets_due_back
from campaigns.missions.views.handouts import handouts_shown
from campaigns.missions.views.opposition import cast_context
from campaigns.missions.views.plot_check import plot_check, roll_words, team_in_play
from swing.addresses import query_of
from swing.downloads import download, paper_asked_for
from swing.printing.mission_sheet import print_briefing, print_mission
from swing.rules.agents import figures
from swing.rules.careers.service import ending_asks_about_fate
from swing.rules.plots import plot


@dataclass(frozen=True)
class ClueLine:
    clue: plot.Clue
    roll: str
    findings: list[tuple[plot.Mark, str]]
    next_finding: int | None


def _state(act: plot.Act, unlocked: list[str], status: plot.Status) -> str:
    if act.is_complete or act.id in unlocked[:-1]:
        return "Played"
    if act.id not in unlocked:
        return "Not reached" if status.is_over else "Locked"
    if status.is_over:
        return "Ended here"
    return f"{act.filled} of {act.stress}" if act.stress else "In play"


def _clue_lines(access: Access, act: plot.Act, names: dict[str, str]) -> list[ClueLine]:
    team = team_in_play(access)
    return [
        ClueLine(
            clue,
            roll_words(clue, team, access.rules),
            [(mark, names.get(mark.agent or "", "the team")) for mark in act.findings(clue)],
            len(act.findings(clue)) + 1 if act.times_left(clue) else None,
        )
        for clue in act.clues
    ]


def _agents(access: Access) -> list[dict[str, Any]]:
    members = serving(access)
    return [
        {"id": str(member.id), "name": name, "fate": figures.fate(member.character.agent)}
        for member, name in zip(members, short_names(members), strict=True)
    ]


def _just_filled(mission: plot.Mission, act: plot.Act) -> dict[str, Any] | None:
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
        "left": sum(filled.times_left(c) > 0 for c in filled.clues),
    }


def _act_context(
    access: Access, found: Plot, mission: plot.Mission, act: plot.Act
) -> dict[str, Any]:
    names = agent_names(access, found.finders)
    return {
        "act": act,
        "is_open": any(each is act for each in mission.unlocked) and not mission.status.is_over,
        "is_last": act is mission.acts[-1],
        "just_filled": _just_filled(mission, act),
        "lines": _clue_lines(access, act, names),
        "other_marks": [(mark, names.get(mark.agent or "")) for mark in act.marks if not mark.clue],
    }


def _would_open(access: Access, mission_id: UUID) -> list[str]:
    return list(leads_waiting_on(access, [mission_id]).values_list("target__name", flat=True))


@live_page
def board(access: Access, request: HttpRequest, mission_id: UUID) -> Page:
    found = plot_of(access, mission_id)
    if not access.is_control:
        case, handouts = case_file_of(access, found), handouts_shown(access, mission_id)
        schemer = schemer_of(access, mission_id, found.mission.organisation_id)
        case_context: dict[str, Any] = {"mission": case, "handouts": handouts, "schemer": schemer}
        case_context["option_panels"] = option_panels(access, request, "case_file", case)
        return Page("missions/case_file.html", case_context)

    mission, query = as_played(access, found), query_of(request)
    unlocked = [act.id for act in mission.unlocked]
    shown = [act for act in mission.acts if act.id == query.get("act")] or mission.unlocked
    agents = _agents(access)
    is_ending = "end" in query and mission.status is plot.Status.RUNNING
    context = {
        "mission": mission,
        "tabs": [(act, _state(act, unlocked, mission.status)) for act in mission.acts],
        "agents": agents,
        # The same row goes under every clue, so it is drawn once.
        "finders": render_to_string("missions/finders.html", {"agents": agents}),
        "check": plot_check(access, mission),
        "option_panels": option_panels(access, request, "board", mission, shown[-1]),
        "is_ending": is_ending,
        "asks_about_fate": ending_asks_about_fate(
            access.rules, others_running=is_ending and others_are_running(access, [found.mission])
        ),
        "recalled": gadgets_due_back(access, mission_id) if is_ending else [],
        "opens": _would_open(access, mission_id) if is_ending else [],
        "awaits_damage": mission.status.is_finished
        and awaiting_damage(access).filter(id=mission_id).exists(),
    }
    # No change on the board alters the cast, so the page keeps the one that it has.
    if request.method != "POST":
        context |= cast_context(access, shown[-1].id)
    return Page("missions/board.html", context | _act_context(access, found, mission, shown[-1]))


@require_safe
@seated
def mission_pdf(request: HttpRequest, access: Access, mission_id: UUID) -> HttpResponse:
    access.require_control()
    found = plot_of(access, mission_id)
    schemer = schemer_of(access, mission_id, found.mission.organisation_id)
    pdf = print_mission(
        as_played(access, found),
        access.rules,
        team=team_in_play(access),
        casts=casts_of(access, [found]),
        against=schemer[1] if schemer else "",
        paper=paper_asked_for(request),
        today=timezone.localdate(),
    )
    return download(pdf, found.mission.name, "pdf")


@require_safe
@seated
def briefing_pdf(request: HttpRequest, access: Access, mission_id: UUID) -> HttpResponse:
    case = case_file_of(access, plot_of(access, mission_id))
    pdf = print_briefing(case, paper=paper_asked_for(request), today=timezone.localdate())
    return download(pdf, f"{case.name} briefing", "pdf")
