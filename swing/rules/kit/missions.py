"""Gadgets that Control issues for one mission."""

from collections.abc import Collection

from swing.rules.agent import Agent
from swing.rules.kit.items import Item
from swing.rules.kit.outfit import with_item
from swing.rules.kit.stores import remove_item


def issued_for(agent: Agent, missions: Collection[str]) -> list[Item]:
    return [item for item in agent.kit if item.issued_for in missions]


def for_keeps(item: Item) -> Item:
    """It is the agent's now, as Control's gift, and frees any stunt that paid for an advance."""
    gifts = tuple(fitted.but(by_control=True) for fitted in item.advances)
    return item.but(issued_for="", stunts=(), advances=gifts)


def recall(agent: Agent, missions: Collection[str]) -> Agent:
    for item in issued_for(agent, missions):
        stays = item.times_fitted("signature")
        agent = with_item(agent, for_keeps(item)) if stays else remove_item(agent, item.id)
    return agent


def keep_all_issued(agent: Agent) -> Agent:
    """For an agent who leaves the table, where no mission will ever end to recall them."""
    return agent.but(kit=tuple(for_keeps(item) if item.issued_for else item for item in agent.kit))
