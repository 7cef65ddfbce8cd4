"""Who an agent is."""

from swing.rules.agents.agent import Agent
from swing.rules.agents.budgets import return_to_draft
from swing.rules.basics.text import LONGEST_LINE, fold
from swing.rules.catalogue.sections import INTERNAL_AFFAIRS
from swing.rules.condition.play import unharmed
from swing.rules.kit.mission_gadgets import away_from_the_table

_TITLES = {
    "agent", "captain", "colonel", "dame", "dr", "lady", "lord", "major",
    "miss", "mr", "mrs", "ms", "professor", "sir", "the",
}  # fmt: skip


def join_section(agent: Agent, section: int | None) -> Agent:
    """Only Internal Affairs has a cover section, so leaving it drops the cover."""
    cover = agent.cover_section if section == INTERNAL_AFFAIRS else None
    return agent.but(section=section, cover_section=cover)


def first_name(name: str) -> str:
    return next((word for word in name.split() if fold(word) not in _TITLES), name)


def copy_of(agent: Agent) -> Agent:
    """A fresh draft with the same build and career, named so that the two can be told apart."""
    suffix = " (copy)"
    name = agent.name and agent.name[: LONGEST_LINE - len(suffix)] + suffix
    return return_to_draft(unharmed(away_from_the_table(agent))).but(name=name)
