"""What all the steps share: the tabs, and the dossier beside them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from django.urls import reverse

from characters.viewer import AgentViewer
from swing.rules.agents.agent import Agent
from swing.rules.agents.budgets import rules_for
from swing.rules.basics.problems import Problem
from swing.rules.basics.text import counted
from swing.rules.creation.eric import STEPS
from swing.rules.creation.review import review


@dataclass(frozen=True)
class Tab:
    step: str
    url: str
    progress: str
    done: bool


@dataclass(frozen=True)
class Budget:
    name: str
    spent: int
    allowed: int


@dataclass(frozen=True)
class ToDo:
    message: str
    url: str


def to_do(viewer: AgentViewer, problem: Problem) -> ToDo:
    """With a link to where it is put right."""
    place, _, field = problem.place.partition(".")
    if place == "kit" and field:
        return ToDo(problem.message, viewer.url("workshop", field.partition(".")[0]))
    if place not in STEPS:
        return ToDo(problem.message, viewer.url("advancement"))
    return ToDo(problem.message, f"{viewer.url(place)}#{f'field-{field}' if field else 'step'}")


def _progress(budgets: dict[str, Budget], open_steps: list[str]) -> dict[str, str]:
    progress = {each: f"{budget.spent} of {budget.allowed}" for each, budget in budgets.items()}
    for each, budget in budgets.items():
        if budget.spent == budget.allowed and each in open_steps:
            progress[each] = f"{open_steps.count(each)} to fix"
    return progress


def _totals(villain: Agent) -> dict[str, str]:
    return {
        "aspects": f"{len(villain.aspects)} written",
        "skills": counted(villain.skill_points, "point"),
        "stunts": f"{len(villain.stunts)} taken",
    }


def _left_to_do(step: str, problems: Sequence[Problem], progress: dict[str, str]) -> str:
    """For the bar that stays in view."""
    if step not in STEPS:
        return f"{counted(len(problems), 'thing')} to do first" if problems else "Happy with them?"
    here = [each for each in problems if each.place.partition(".")[0] == step]
    blank = [each for each in here if each.code in ("blank_aspect", "too_few_aspects")]
    if blank:
        return f"{progress[step]} aspects written"
    return here[0].message if here else f"{step.capitalize()}: {progress[step].lower()}"


def _about_eric(viewer: AgentViewer) -> str:
    links = viewer.standing.campaign_links
    return f"{links.rules_url if links else reverse('rules:front')}basics/eric/"


def builder_context(viewer: AgentViewer, step: str) -> dict[str, Any]:
    agent = viewer.agent
    found = review(agent, viewer.rules, viewer.standing.approvals)
    # A villain's totals are shown beside what the table's agents start with.
    rules = viewer.rules if agent.villain else rules_for(agent, viewer.rules)
    urls = {each: viewer.url(each) for each in STEPS}
    open_steps = [problem.place.partition(".")[0] for problem in found.problems]
    to_identify = open_steps.count("identity")
    budgets = {
        "aspects": Budget("Aspects", len(agent.aspects), rules.aspect_count),
        "skills": Budget("Skill points", agent.skill_points, rules.skill_points),
        "stunts": Budget("Stunts", len(agent.stunts), rules.stunt_count),
    }
    if agent.villain:
        progress = _totals(agent)
        open_steps += [each for each, budget in budgets.items() if not budget.spent]
    else:
        progress = _progress(budgets, open_steps)
    progress["identity"] = f"{to_identify} to do" if to_identify else "Done"
    progress["kit"] = counted(len(agent.kit), "item")
    if not agent.kit:
        open_steps.append("kit")
    tabs = [Tab(each, urls[each], progress[each], each not in open_steps) for each in STEPS]

    notes = [to_do(viewer, note) for note in found.notes]
    if not (agent.kit or agent.villain):
        reminder = "The standard issue, with a gun and a vehicle, is unclaimed."
        notes.append(ToDo(reminder, f"{urls['kit']}#step"))

    return {
        "budgets": budgets.values(),
        "step": step,
        "about_eric": _about_eric(viewer),
        "tabs": tabs,
        "has_blanks": not all(tab.done for tab in tabs),
        "next_tab": next((after for tab, after in pairwise(tabs) if tab.step == step), None),
        "left_to_do": _left_to_do(step, found.problems, progress),
        "to_do_template": f"characters/{'villain' if agent.villain else 'builder'}/to_do.html",
        "review": found,
        "problems": [to_do(viewer, problem) for problem in found.problems],
        "notes": notes,
    }
