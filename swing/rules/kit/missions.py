"""Gadgets that Control issues for one mission."""

from collections.abc import Collection

from swing.rules.agent import Agent
from swing.rules.house_rules import HouseRules
from swing.rules.kit.articles import Article, Kind
from swing.rules.kit.items import Item
from swing.rules.kit.outfit import with_item
from swing.rules.kit.stores import from_catalogue, from_design, remove_item
from swing.rules.problems import Refusal


def new_gadget(agent: Agent, article: str, name: str, description: str, rules: HouseRules) -> Item:
    """One of the catalogue's articles, or with no `article`, a device that is only its words."""
    if article:
        return from_catalogue(agent, article, rules).but(name=name, description=description)
    if not name:
        raise Refusal("Name the gadget, or base it on something from the stores.")
    return from_design(agent, Article(name=name, kind=Kind.DEVICE)).but(description=description)


def issued_for(agent: Agent, missions: Collection[str]) -> list[Item]:
    return [item for item in agent.kit if item.issued_for in missions]


def for_keeps(item: Item) -> Item:
    """It is the agent's now, as Control's gift, and frees any stunt that paid for an advance."""
    gifts = tuple(fitted.but(by_control=True) for fitted in item.advances)
    return item.but(issued_for="", stunts=(), advances=gifts)


def hand_back(agent: Agent, item: Item) -> Agent:
    stays = item.times_fitted("signature")
    return with_item(agent, for_keeps(item)) if stays else remove_item(agent, item.id)


def recall(agent: Agent, missions: Collection[str]) -> Agent:
    for item in issued_for(agent, missions):
        agent = hand_back(agent, item)
    return agent


def keep_all_issued(agent: Agent) -> Agent:
    """For an agent who leaves the table, where no mission will ever end to recall them."""
    return agent.but(kit=tuple(for_keeps(item) if item.issued_for else item for item in agent.kit))
