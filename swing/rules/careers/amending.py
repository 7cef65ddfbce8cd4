"""Control's changes to a commissioned agent. They cost nothing, and the reason goes on record."""

from swing.rules.agents import figures
from swing.rules.agents.agent import Agent
from swing.rules.agents.aspects import first_unused_slot, slot_name, write_aspect
from swing.rules.agents.held_stunts import stunts_held
from swing.rules.agents.skills import set_skill
from swing.rules.agents.stunts import drop_stunt, take_stunt, taken_stunt
from swing.rules.basics.problems import Refusal
from swing.rules.careers.advancement import PurchaseOrder, enter_in_ledger
from swing.rules.creation.identity import join_section
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics import ladder

PARTS = ("skill", "aspect", "add_stunt", "drop_stunt", "section")
NEW_ASPECT = "new"


def amend(
    agent: Agent, order: PurchaseOrder, part: str, target: str, value: str, rules: HouseRules
) -> Agent:
    if not order.reason:
        raise Refusal("An amendment needs a reason, for the ledger.")
    amended, what = _amended(agent, part, target, value, rules)
    if amended == agent:
        raise Refusal("The sheet says that already, so there is nothing to amend.")
    return enter_in_ledger(agent, amended, order, "amendment", part, what, price=0)


def _amended(
    agent: Agent, part: str, target: str, value: str, rules: HouseRules
) -> tuple[Agent, str]:
    match part:
        case "skill":
            level = _number("Level", value)
            amended = set_skill(agent, target, level, rules)
            return amended, f"{rules.skill_name(target)} to {ladder.rung(level)}"
        case "aspect" if target == NEW_ASPECT:
            if len(agent.aspects) >= (most := max(figures.most_aspects(agent), rules.aspect_count)):
                raise Refusal(f"Aspects stop at refresh plus stunts, which is {most}.")
            added = {first_unused_slot(agent): value} if value else {}
            return agent.but(aspects=agent.aspects | added), f"New aspect: “{value}”"
        case "aspect":
            amended = write_aspect(agent, target, value, rules)
            return amended, f"{slot_name(target)} was “{agent.aspects.get(target, '')}”"
        case "add_stunt":
            amended = take_stunt(agent, target, rules, choice=value)
            return amended, f"New stunt: {rules.stunts[target].name}"
        case "drop_stunt":
            taken = taken_stunt(agent, target)
            name = next(held.name for held in stunts_held(agent, rules) if held.taken == taken)
            return drop_stunt(agent, target, rules), f"Dropped {name}"
    moved = join_section(agent, _number("Section", target))
    cover = _number("Cover section", value) if value else None
    return moved.but(cover_section=cover), f"Moved to Section {moved.section}"


def _number(name: str, text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise Refusal(f"{name} must be a whole number.") from None
