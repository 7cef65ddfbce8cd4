"""A stunt that grants kit asks what it is. Once there is an item, that is the answer."""

from dataclasses import replace

from swing.rules.agents.agent import Agent
from swing.rules.agents.held_stunts import HeldStunt, stunts_held
from swing.rules.house.house_rules import HouseRules
from swing.rules.kit.grants import Grant, grants_held
from swing.rules.kit.outfit import HeldItem, kit_held


def stunts_with_kit(agent: Agent, rules: HouseRules) -> list[HeldStunt]:
    """The stunts held, each with what its item has to say about its choice."""
    stunts, grants = stunts_held(agent, rules), grants_held(agent, rules)
    kit = kit_held(agent, rules) if grants else []
    for key, grant in grants.items():
        takes = [index for index, stunt in enumerate(stunts) if stunt.taken.key == key]
        items = [held for held in kit for _ in range(grant.takes_on.get(held.id, 0))]
        for number, index in enumerate(takes):
            held = items[number] if number < len(items) else None
            is_shared = held in items[:number] or (number > 0 and not grant.terms.takes_part)
            stunts[index] = replace(
                stunts[index],
                item_name=_answer(grant, held, stunts[index].taken.choice) if held else "",
                is_further_take=is_shared,
            )
    return stunts


def _answer(grant: Grant, held: HeldItem, written: str) -> str:
    """Unnamed, a Sword still says which gadget, but a Lieutenant does not say who."""
    return held.item.name if written or grant.terms.article else held.name
