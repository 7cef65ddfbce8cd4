"""Who an agent is, and who they seem to be."""

from swing.rules.agent import Agent
from swing.rules.catalogue import INTERNAL_AFFAIRS
from swing.rules.play import unharmed
from swing.rules.text import LONGEST_LINE


def join_section(agent: Agent, section: int | None) -> Agent:
    """Only Internal Affairs has a cover section, so leaving it drops the cover."""
    cover = agent.cover_section if section == INTERNAL_AFFAIRS else None
    return agent.but(section=section, cover_section=cover)


def as_others_see(agent: Agent) -> Agent:
    """The agent without its secrets: no private notes, and no trace of Section 11."""
    section = agent.cover_section if agent.section == INTERNAL_AFFAIRS else agent.section
    return agent.but(section=section, cover_section=None, notes="")


def copy_of(agent: Agent) -> Agent:
    """A fresh draft with the same build, named so that the two can be told apart."""
    suffix = " (copy)"
    name = agent.name and agent.name[: LONGEST_LINE - len(suffix)] + suffix
    return unharmed(agent).but(name=name, commissioned=False, sessions_played=0)
