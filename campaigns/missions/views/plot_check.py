"""The odds and warnings that both the board and the plan show."""

from typing import Any

from campaigns.core.access import Access
from campaigns.core.tabletop import table_in
from campaigns.core.team import serving
from swing.rules.agents.agent import Agent
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics import ladder
from swing.rules.mechanics.odds import percent
from swing.rules.plots import plot
from swing.rules.plots.plot_check import assumptions_under, best_attempt, chance_to_fill, check_plot
from swing.rules.table.hooks import options_in_the_plot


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
    notes = list(found.notes)
    for option in options_in_the_plot(access.rules):
        notes += option.plot_notes(mission, table_in(access).top, access.rules)
    chances = [(act, chance_to_fill(act, team)) for act in mission.acts if not act.is_complete]
    return {
        "chances": [(act.name, percent(chance)) for act, chance in chances if chance is not None],
        "problems": found.problems,
        "notes": notes,
        "assumptions": assumptions_under(access.rules),
    }
