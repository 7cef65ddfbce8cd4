"""What a search reads of an agent."""

from swing.rules.agents.agent import Agent
from swing.rules.agents.held_stunts import stunts_held
from swing.rules.agents.option_records import record_in_words
from swing.rules.basics.text import has_every_word
from swing.rules.house.house_rules import HouseRules
from swing.rules.kit.outfit import HeldItem, kit_held


def texts_of(agent: Agent, rules: HouseRules) -> list[str]:
    return [
        agent.concept,
        agent.player,
        *agent.aspects.values(),
        *(each.text for each in agent.condition.consequences.values()),
        *(each.text for each in agent.condition.temporary_aspects),
        *(f"{stunt.name} {stunt.taken.choice}" for stunt in stunts_held(agent, rules)),
        *map(rules.skill_name, sorted(agent.skills)),
        *(_words_of(held) for held in kit_held(agent, rules)),
        *(text for _, text in record_in_words(agent, rules)),
        agent.appearance,
        agent.background,
        agent.notes,
    ]


def _words_of(held: HeldItem) -> str:
    advances = (f"{advance.name} {fitted.choice}" for fitted, advance in held.advances)
    return " ".join([held.item.name, held.article.name, *advances, held.item.description]).strip()


def without_house_names(words: list[str], rules: HouseRules) -> list[str]:
    """Those that a sheet must hold itself. It knows a house skill or stunt only by its key."""
    names = [skill.name for skill in rules.extra_skills]
    names += [stunt.name for stunt in rules.extra_stunts]
    return [word for word in words if not has_every_word([word], *names)]
