"""A clue's odds, and the plan's warnings."""

from typing import Any

from django.conf import settings
from django.utils.module_loading import import_string

from campaigns.core.selectors.team import serving
from campaigns.core.viewer import Viewer
from swing.rules.agents.agent import Agent
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics import ladder
from swing.rules.mechanics.odds import percent
from swing.rules.plots import plot
from swing.rules.plots.plot_check import assumptions_under, best_attempt, chance_to_fill, check_plot
from swing.rules.table.state.hooks import options_in_the_plot


def team_in_play(viewer: Viewer) -> list[Agent]:
    return [member.character.agent for member in serving(viewer)]


def roll_words(clue: plot.Clue, team: list[Agent], rules: HouseRules) -> str:
    attempt = best_attempt(clue, team)
    if attempt is None:
        return ""
    best = f" · best: {attempt.agent.known_as}," if attempt.agent else " ·"
    roll = f"{rules.skill_name(clue.skill)}, {ladder.rung(clue.difficulty)}"
    return f"{roll}{best} {percent(attempt.chance)}"


def plot_check(viewer: Viewer, mission: plot.Mission) -> dict[str, Any]:
    expected = import_string(settings.SWING_EXPECTED_NEXT)(viewer)
    team = [member.character.agent for member in expected]
    found = check_plot(mission, team, viewer.rules, len(team) or None)
    notes = list(found.notes)
    for option in options_in_the_plot(viewer.rules):
        notes += option.plot_notes(mission, viewer.table.top, viewer.rules)
    chances = [(act, chance_to_fill(act, team)) for act in mission.acts if not act.is_complete]
    return {
        "chances": [(act.name, percent(chance)) for act, chance in chances if chance is not None],
        "problems": found.problems,
        "notes": notes,
        "absent": [member.name for member in serving(viewer) if member not in expected],
        "assumptions": assumptions_under(viewer.rules),
    }
