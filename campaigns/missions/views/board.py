"""A mission in play: Control's plot board, and at the same address the players' case file."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_safe

from campaigns.core.access import Access
from campaigns.core.pages import Page, page, query_of, seated
from campaigns.core.team import agent_names, serving
from campaigns.missions.actions.running import must_ask_about_fate
from campaigns.missions.plots import case_file_of, plot_of
from campaigns.missions.views.handouts import handouts_shown
from swing.downloads import download, paper_asked_for
from swing.printing.mission_sheet import print_briefing, print_mission
from swing.rules import figures, ladder, plot
from swing.rules.agent import Agent
from swing.rules.house_rules import HouseRules
from swing.rules.odds import percent
from swing.rules.plot_check import ASSUMPTIONS, best_attempt, chance_to_fill, check_plot
from swing.rules.text import fold

_TITLES = {
    "agent",
    "captain",
    "colonel",
    "dame",
    "dr",
    "lady",
    "lord",
    "major",
    "miss",
    "mr",
    "mrs",
    "ms",
    "professor",
    "sir",
    "the",
}


@dataclass(frozen=True)
class ClueLine:
    clue: plot.Clue
    roll: str
    findings: list[tuple[plot.Mark, str]]
    next_finding: int | None


def team_in_play(access: Access) -> list[Agent]:
    return [member.character.agent for member in serving(access)]


def roll_words(clue: plot.Clue, team: list[Agent], rules: HouseRules) -> str:
    attempt = best_attempt(clue, team)
    if attempt is None:
        return ""
    best = f" · best: {attempt.agent.known_as}," if attempt.agent else " ·"
    roll = f"{rules.skill_name(clue.skill)}, {ladder.rung(clue.difficulty)}"
    return f"{roll}{best} {percent(attempt.chance)}"


def plot_check(access: Access, mission: plot.Mission) -> dict[str, Any]:
    team = team_in_play(access)
    found = check_plot(mission, team, access.rules, len(team) or None)
    chances = [(act, chance_to_fill(act, team)) for act in mission.acts if not act.is_complete]
    return {
        "chances": [(act.name, percent(chance)) for act, chance in chances if chance is not None],
        "problems": found.problems,
        "notes": found.notes,
        "assumptions": ASSUMPTIONS,
    }


def _state(act: plot.Act, unlocked: list[str]) -> str:
    if act.is_complete or act.id in unlocked[:-1]:
        return "Played"
    if act.id not in unlocked:
        return "Locked"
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


def first_name(name: str) -> str:
    return next((word for word in name.split() if fold(word) not in _TITLES), name)


def _short_names(access: Access) -> list[dict[str, Any]]:
    """First names fit on a row of buttons, as long as they tell the agents apart."""
    members = serving(access)
    firsts = [first_name(member.name) for member in members]
    return [
        {
            "id": str(member.id),
            "name": first if firsts.count(first) == 1 else member.name,
            "fate": figures.fate(member.character.agent),
        }
        for member, first in zip(members, firsts, strict=True)
    ]


@page
def board(access: Access, request: HttpRequest, mission_id: UUID) -> Page:
    found = plot_of(access, mission_id)
    if not access.is_control:
        case = case_file_of(access, found)
        context = {"mission": case, "handouts": handouts_shown(access, mission_id)}
        return Page("missions/case_file.html", context)

    mission, query = found.whole, query_of(request)
    unlocked = [each.id for each in mission.unlocked]
    names = agent_names(access, found.finders)
    act = next((each for each in mission.acts if each.id == query.get("act")), mission.current_act)
    is_ending = "end" in query and mission.status is plot.Status.RUNNING
    return Page(
        "missions/board.html",
        {
            "mission": mission,
            "tabs": [(each, _state(each, unlocked)) for each in mission.acts],
            "act": act,
            "is_open": act and act.id in unlocked and not mission.status.is_over,
            "is_last": bool(mission.acts) and act is mission.acts[-1],
            "lines": _clue_lines(access, act, names) if act else [],
            "other_marks": [(m, names.get(m.agent or "")) for m in act.marks if not m.clue]
            if act
            else [],
            "agents": _short_names(access),
            "check": plot_check(access, mission),
            "is_ending": is_ending,
            "asks_about_fate": is_ending and must_ask_about_fate(access, mission_id),
        },
    )


@require_safe
@seated
def mission_pdf(request: HttpRequest, access: Access, mission_id: UUID) -> HttpResponse:
    access.require_control()
    mission, paper, today = (
        plot_of(access, mission_id).whole,
        paper_asked_for(request),
        timezone.localdate(),
    )
    pdf = print_mission(mission, access.rules, team=team_in_play(access), paper=paper, today=today)
    return download(pdf, mission.name, "pdf")


@require_safe
@seated
def briefing_pdf(request: HttpRequest, access: Access, mission_id: UUID) -> HttpResponse:
    case = case_file_of(access, plot_of(access, mission_id))
    pdf = print_briefing(case, paper=paper_asked_for(request), today=timezone.localdate())
    return download(pdf, f"{case.name} briefing", "pdf")
