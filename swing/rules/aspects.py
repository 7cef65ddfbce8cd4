"""The slots that aspects go in: `section`, `past`, `cover`, then `free-1` and onwards."""

from itertools import count

from swing.rules.agent import FIXED_SLOTS, Agent
from swing.rules.budgets import rules_for
from swing.rules.house_rules import HouseRules
from swing.rules.problems import Refusal


def free_slot(number: int) -> str:
    return f"free-{number}"


def free_number(slot: str) -> int:
    return int(slot.removeprefix("free-"))


def required_slots(rules: HouseRules) -> list[str]:
    free_count = rules.aspect_count - len(FIXED_SLOTS)
    return [*FIXED_SLOTS, *(free_slot(number) for number in range(1, free_count + 1))]


def aspect_slots(agent: Agent, rules: HouseRules) -> list[str]:
    """The slots that the rules ask for, then any more that this agent has filled."""
    required = required_slots(rules_for(agent, rules))
    return required + sorted(agent.aspects.keys() - required, key=free_number)


def first_unused_slot(agent: Agent) -> str:
    return next(slot for number in count(1) if (slot := free_slot(number)) not in agent.aspects)


def slot_name(slot: str) -> str:
    if slot in FIXED_SLOTS:
        return f"{slot.capitalize()} aspect"
    return f"Free aspect {free_number(slot)}"


def write_aspect(agent: Agent, slot: str, text: str, rules: HouseRules) -> Agent:
    _check_slot(agent, slot, rules)
    aspects = agent.aspects | {slot: text}
    return agent.but(aspects={slot: text for slot, text in aspects.items() if text})


def keep_secret(agent: Agent, slot: str, secret: bool, rules: HouseRules) -> Agent:
    """A secret aspect is for the player and Control alone."""
    _check_slot(agent, slot, rules)
    others = [each for each in agent.secret_aspects if each != slot]
    return agent.but(secret_aspects=tuple(sorted([*others, slot] if secret else others)))


def _check_slot(agent: Agent, slot: str, rules: HouseRules) -> None:
    if slot not in aspect_slots(agent, rules):
        raise Refusal(f"There is no aspect slot called “{slot}”.")
