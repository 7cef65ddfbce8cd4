"""What the Quartermaster took when a mission ended, kept in case it turns out not to be over."""

from pydantic import NonNegativeInt

from swing.rules.agents.agent import Agent, Wear
from swing.rules.agents.items import Item
from swing.rules.basics.frozen import Frozen
from swing.rules.house.house_rules import HouseRules
from swing.rules.kit.grants import grants_held
from swing.rules.kit.mission_gadgets import issued_for
from swing.rules.kit.outfit import with_item
from swing.rules.kit.wear import wear_of, with_wear


class Recalled(Frozen):
    """A gadget as it stood. One that `stayed`, being a Signature, became the agent's own."""

    agent: str
    item: Item
    wear: Wear = Wear()
    position: NonNegativeInt = 0
    stayed: bool = False


def what_was_recalled(agent_id: str, before: Agent, after: Agent, mission: str) -> list[Recalled]:
    kept = {item.id for item in after.kit}
    return [
        Recalled(
            agent=agent_id,
            item=item,
            wear=wear_of(before, item.id),
            position=before.kit.index(item),
            stayed=item.id in kept,
        )
        for item in issued_for(before, {mission})
    ]


def reissue(agent: Agent, recalled: Recalled, rules: HouseRules) -> Agent:
    """A stunt that has since gone to another item stays there."""
    item, grants = recalled.item, grants_held(agent, rules)
    free = tuple(key for key in item.stunts if key in grants and grants[key].spare_takes)
    item = item.but(stunts=free)

    if held := next((each for each in agent.kit if each.id == item.id), None):
        # Whatever the agent has done with a gadget that they kept makes it theirs for good.
        is_untouched = held == item.but(issued_for="", stunts=())
        return with_item(agent, item) if is_untouched else agent
    if recalled.stayed:
        return agent
    kit = (*agent.kit[: recalled.position], item, *agent.kit[recalled.position :])
    return with_wear(agent.but(kit=kit), item.id, recalled.wear)
