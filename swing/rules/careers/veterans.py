"""Agents who arrive from a file, and may have been built under other rules than the table's."""

from datetime import date

from swing.rules.agents import budgets
from swing.rules.agents.agent import Agent
from swing.rules.careers import advancement
from swing.rules.careers.advancement import PurchaseOrder, enter_in_ledger
from swing.rules.creation.review import review
from swing.rules.house.house_rules import HouseRules


def as_newcomer(agent: Agent) -> Agent:
    """As a new table judges them: play elsewhere does not lift its budgets, as advances do."""
    return agent if agent.has_advanced else agent.but(commissioned=False)


def on_arrival(agent: Agent, rules: HouseRules) -> Agent:
    """One who breaks the table's rules starts as a draft."""
    return agent if review(as_newcomer(agent), rules).legal else budgets.return_to_draft(agent)


def as_veteran(agent: Agent, key: str, on: date) -> Agent:
    """Commissioned as they stand. The line in the ledger is what ends the creation budgets."""
    serving, order = (
        budgets.commission(agent),
        PurchaseOrder(key, "Joined with a service record", on),
    )
    return enter_in_ledger(serving, serving, order, "amendment", "veteran", "A veteran", price=0)


def as_recruit(agent: Agent, rules: HouseRules) -> Agent:
    """A draft that is held to the creation budgets, unless it has earned its advances."""
    if _has_unexplained_advances(agent, rules):
        agent = agent.but(ledger=tuple(line for line in agent.ledger if line.is_earning))
    return budgets.return_to_draft(agent)


def needs_controls_word(agent: Agent, rules: HouseRules) -> bool:
    """Whether having served elsewhere would excuse something that a recruit could not have."""
    as_serving, as_new = (review(each, rules).problems for each in (agent, as_newcomer(agent)))
    return len(as_new) > len(as_serving) or _has_unexplained_advances(agent, rules)


def _has_unexplained_advances(agent: Agent, rules: HouseRules) -> bool:
    """Free of the creation budgets, with more than the points that Control is told of could buy."""
    if not agent.has_advanced:
        return False
    spent = agent.points_earned - agent.banked_points
    return agent.points_earned <= 0 or spent < _least_price(agent, rules)


def _least_price(agent: Agent, rules: HouseRules) -> int:
    """Of all that the agent has, or as a draft may come back to, beyond a recruit."""
    own = budgets.rules_for(agent, rules)
    extras = (
        (own.skill_points - rules.skill_points, advancement.skill_price(1)),
        (own.stunt_count - rules.stunt_count, advancement.STUNT_PRICE),
        (own.aspect_count - rules.aspect_count, advancement.NEW_ASPECT_PRICE),
        (sum(line.kind == "refresh" for line in agent.ledger), advancement.REFRESH_PRICE),
    )
    return sum(max(number, 0) * price for number, price in extras)
