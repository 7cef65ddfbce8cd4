"""Agents who arrive from a file, and may have been built under other rules than the table's."""

from datetime import date

from swing.rules import budgets
from swing.rules.advancement import Order, enter_in_ledger
from swing.rules.agent import Agent
from swing.rules.house_rules import HouseRules
from swing.rules.review import review


def on_arrival(agent: Agent, rules: HouseRules) -> Agent:
    """One who breaks the table's rules starts as a draft."""
    return agent if review(agent, rules).legal else budgets.return_to_draft(agent)


def as_veteran(agent: Agent, key: str, on: date) -> Agent:
    """Commissioned as they stand. The line in the ledger is what ends the creation budgets."""
    serving, order = budgets.commission(agent), Order(key, "Joined with a service record", on)
    return enter_in_ledger(serving, serving, order, "amendment", "veteran", "A veteran", price=0)


def as_recruit(agent: Agent) -> Agent:
    """A draft that is held to the creation budgets, unless it has earned its advances."""
    if has_unexplained_advances(agent):
        agent = agent.but(ledger=tuple(line for line in agent.ledger if line.is_earning))
    return budgets.return_to_draft(agent)


def has_unexplained_advances(agent: Agent) -> bool:
    """Free of the creation budgets, with no points earned that Control would be asked about."""
    return agent.has_advanced and agent.points_earned <= 0
