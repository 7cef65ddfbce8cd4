"""The rolls that an agent is offered at the table, each with its chance."""

from typing import Any

from characters.dice.menus import Menu, skill_menu
from swing.rules.basics.text import counted
from swing.rules.mechanics import ladder
from swing.rules.mechanics.odds import chance_of_success, percent
from swing.rules.options.rising_opposition import legwork, requests
from swing.rules.options.rising_opposition.ledger import BASE, Work
from swing.rules.options.rising_opposition.ratings import CurrentAct
from swing.rules.table.state.actors import Actor
from swing.rules.table.state.stage import Stage


def _chance(agent: Actor, skill: str, difficulty: int) -> str:
    return percent(chance_of_success(agent.level(skill) - difficulty, 0))


def _skills(agent: Actor, rating: int, tried: frozenset[str]) -> Menu:
    untried = ((key, name) for key, name in skill_menu(agent) if key not in tried)
    return tuple((key, f"{name} · {_chance(agent, key, rating)}") for key, name in untried)


def groundwork_for(stage: Stage, agent: Actor, current: CurrentAct) -> dict[str, Any]:
    """Control is offered everything, whatever the limits.

    With no `skills` there is no time for legwork, and with no `plan` that has been made.
    """
    rating, is_limited = current.rating.value, not stage.participant.is_control
    tried = frozenset(legwork.skills_tried(stage, current, Work.LEGWORK) if is_limited else ())
    is_late = is_limited and legwork.is_out_of_time(stage, current)
    is_planned = is_limited and legwork.skills_tried(stage, current, Work.PLAN)
    skill, days = legwork.planning_skill(agent), BASE.figure(stage.rules, "legwork_days")
    plan = f"{stage.rules.skill_name(skill)} · {_chance(agent, skill, rating)}"
    return {
        "act": current.act.id,
        "skills": () if is_late else _skills(agent, rating, tried),
        "takes": counted(days, "day") if days else "no time",
        "plan": "" if is_planned else plan,
    }


def requests_for(agent: Actor) -> tuple[tuple[str, str, str], ...]:
    """The key, name and odds of each."""

    def odds(difficulty: int) -> str:
        return f"{ladder.rung(difficulty)} · {_chance(agent, requests.SKILL, difficulty)}"

    return tuple((n.key, n.name, odds(n.difficulty(agent.rules))) for n in requests.REQUESTS)
