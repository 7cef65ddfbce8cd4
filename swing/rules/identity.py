"""Who an agent is, and who they seem to be."""

from swing.rules.agent import FIXED_SLOTS, Agent
from swing.rules.aspects import free_number, free_slot
from swing.rules.budgets import return_to_draft
from swing.rules.catalogue import INTERNAL_AFFAIRS
from swing.rules.kit.missions import away_from_the_table
from swing.rules.play import unharmed
from swing.rules.text import LONGEST_LINE, fold

_TITLES = {
    "agent", "captain", "colonel", "dame", "dr", "lady", "lord", "major",
    "miss", "mr", "mrs", "ms", "professor", "sir", "the",
}  # fmt: skip


def join_section(agent: Agent, section: int | None) -> Agent:
    """Only Internal Affairs has a cover section, so leaving it drops the cover."""
    cover = agent.cover_section if section == INTERNAL_AFFAIRS else None
    return agent.but(section=section, cover_section=cover)


def as_others_see(agent: Agent, *, unmasked: bool = False) -> Agent:
    """The agent without its secrets, and without any sign that there were some."""
    if agent.section == INTERNAL_AFFAIRS and not unmasked:
        agent = agent.but(section=agent.cover_section, cover_section=None)
    open_aspects = {s: text for s, text in agent.aspects.items() if s not in agent.secret_aspects}
    fixed = {slot: open_aspects.pop(slot) for slot in FIXED_SLOTS if slot in open_aspects}
    in_order = enumerate(sorted(open_aspects, key=free_number), start=1)
    free = {free_slot(number): open_aspects[slot] for number, slot in in_order}
    # The figures need the ledger, but its words may quote a secret.
    ledger = tuple(line.but(what="", reason="") for line in agent.ledger)
    return agent.but(aspects=fixed | free, secret_aspects=(), notes="", ledger=ledger)


def first_name(name: str) -> str:
    return next((word for word in name.split() if fold(word) not in _TITLES), name)


def copy_of(agent: Agent) -> Agent:
    """A fresh draft with the same build, named so that the two can be told apart."""
    suffix = " (copy)"
    name = agent.name and agent.name[: LONGEST_LINE - len(suffix)] + suffix
    return return_to_draft(unharmed(away_from_the_table(agent))).but(name=name, sessions_played=0)
