"""Gadgets that Control issues for one mission."""

from collections.abc import Collection

from swing.rules.agents.agent import Agent
from swing.rules.agents.approvals import Approvals
from swing.rules.agents.items import SIGNATURE, Item
from swing.rules.basics.problems import Refusal
from swing.rules.catalogue.articles import Article, Kind
from swing.rules.house.house_rules import HouseRules
from swing.rules.kit.consents import grounds_of_making, requests_for
from swing.rules.kit.outfit import HeldItem, held_item, kit_held, with_item
from swing.rules.kit.stores import from_catalogue, from_design, remove_item


def new_gadget(agent: Agent, article: str, name: str, description: str, rules: HouseRules) -> Item:
    """One of the catalogue's articles, or with no `article`, a device that is only its words."""
    if article:
        return from_catalogue(agent, article, rules).but(name=name, description=description)
    if not name:
        raise Refusal("Name the gadget, or base it on something from the stores.")
    return from_design(agent, Article(name=name, kind=Kind.DEVICE)).but(description=description)


def issued_for(agent: Agent, missions: Collection[str]) -> list[Item]:
    return [item for item in agent.kit if item.issued_for in missions]


def without_naming_missions(agent: Agent) -> Agent:
    """For anyone but Control, since a gadget may be issued for a mission that is still secret."""
    kit = (item.but(issued_for="a mission") if item.issued_for else item for item in agent.kit)
    return agent.but(kit=tuple(kit))


def outlasts_its_mission(held: HeldItem, rules: HouseRules, approvals: Approvals) -> bool:
    """A Signature that the player has only asked for does not count."""
    if any(fitted.key == SIGNATURE and fitted.by_control for fitted in held.item.advances):
        return True
    return held.is_signature and all(map(approvals.answer_on, requests_for(held, rules)))


def _for_keeps(item: Item) -> Item:
    """This frees any stunt that paid for an advance, which then needs Control's consent."""
    return item.but(issued_for="", stunts=()) if item.issued_for else item


def settle(agent: Agent, item: Item, *, stays: bool) -> Agent:
    return with_item(agent, _for_keeps(item)) if stays else remove_item(agent, item.id)


def recall(
    agent: Agent, missions: Collection[str], rules: HouseRules, approvals: Approvals
) -> Agent:
    for item in issued_for(agent, missions):
        stays = outlasts_its_mission(held_item(agent, item.id, rules), rules, approvals)
        agent = settle(agent, item, stays=stays)
    return agent


def consents_in_keeping(before: Agent, after: Agent, rules: HouseRules) -> dict[str, bool]:
    """Control built each gadget that has been kept, and so need not be asked about it."""
    issued = {item.id for item in before.kit if item.issued_for}
    kept = (held for held in kit_held(after, rules) if held.id in issued)
    return {ground: True for held in kept for ground in grounds_of_making(held, rules)}


def away_from_the_table(agent: Agent) -> Agent:
    """No mission will recall the gadgets now, and the next Control has agreed to no gifts."""

    def as_own(item: Item) -> Item:
        advances = tuple(fitted.but(by_control=False) for fitted in item.advances)
        return _for_keeps(item).but(advances=advances)

    return agent.but(kit=tuple(map(as_own, agent.kit)))
