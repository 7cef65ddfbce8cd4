"""Which budgets an agent is held to."""

from swing.rules.agents.agent import FIXED_SLOTS, Agent, Totals
from swing.rules.agents.option_records import records_on
from swing.rules.agents.villains import rules_for_villains
from swing.rules.catalogue.sections import CLASSIFIED
from swing.rules.house.house_rules import BY_THE_BOOK, HouseRules
from swing.rules.mechanics import ladder


def totals(agent: Agent) -> Totals:
    return Totals(
        aspect_count=len(agent.aspects.keys() | FIXED_SLOTS),
        skill_points=agent.skill_points,
        stunt_count=len(agent.stunts),
    )


def rules_for(agent: Agent, rules: HouseRules) -> HouseRules:
    """Creation rules do not bind an agent who has served.

    In draft again, one who has advanced keeps its totals, and any other starts afresh.
    """
    if agent.villain:
        return rules_for_villains(rules)
    if agent.commissioned and agent.has_served:
        section_13 = rules.section_13 or CLASSIFIED in (agent.section, agent.cover_section)
        return rules.but(**dict(totals(agent)), highest_skill=ladder.TOP, section_13=section_13)
    if not agent.has_advanced:
        for option in records_on(agent, rules):
            rules = option.budgets(agent, rules)
        return rules
    held_to = agent.redraft_totals or totals(agent)
    return rules.but(**dict(held_to), highest_skill=ladder.TOP)


def commission(agent: Agent, rules: HouseRules = BY_THE_BOOK) -> Agent:
    for option in () if agent.commissioned else records_on(agent, rules):
        agent = option.commissioned(agent)
    return agent.but(commissioned=True, asks_for_draft=False)


def return_to_draft(agent: Agent) -> Agent:
    if not agent.commissioned:
        return agent
    kept = totals(agent) if agent.has_advanced else None
    return agent.but(commissioned=False, asks_for_draft=False, redraft_totals=kept)
