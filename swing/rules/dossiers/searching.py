"""What a search reads of an agent."""

from swing.rules.agents.agent import Agent
from swing.rules.agents.held_stunts import stunts_held
from swing.rules.agents.option_records import record_in_words
from swing.rules.house.house_rules import HouseRules
from swing.rules.kit.outfit import HeldItem, kit_held


def story_of(agent: Agent) -> list[str]:
    """The texts that may name people and places."""
    return [
        agent.concept,
        *agent.aspects.values(),
        *(each.text for each in agent.condition.consequences.values()),
        *(each.text for each in agent.condition.temporary_aspects),
        agent.appearance,
        agent.background,
    ]


def details_of(agent: Agent, rules: HouseRules) -> list[str]:
    return [
        agent.player,
        *(f"{stunt.name} {stunt.taken.choice}" for stunt in stunts_held(agent, rules)),
        *map(rules.skill_name, sorted(agent.skills)),
        *(_words_of(held) for held in kit_held(agent, rules)),
        *(text for _, text in record_in_words(agent, rules)),
    ]


def texts_of(agent: Agent, rules: HouseRules) -> list[str]:
    return [*story_of(agent), *details_of(agent, rules), agent.notes]


def _words_of(held: HeldItem) -> str:
    advances = (f"{advance.name} {fitted.choice}" for fitted, advance in held.advances)
    return " ".join([held.item.name, held.article.name, *advances, held.item.description]).strip()


def house_names(rules: HouseRules) -> list[str]:
    return [*(n.name for n in rules.extra_skills), *(n.name for n in rules.extra_stunts)]
