"""The slots that aspects go in: `section`, `past`, `cover`, then `free-1` and onwards."""

from swing.rules.agent import Agent
from swing.rules.house_rules import HouseRules
from swing.rules.problems import Refusal

FIXED_SLOTS = ("section", "past", "cover")


def free_slot(number: int) -> str:
    return f"free-{number}"


def free_number(slot: str) -> int:
    return int(slot.removeprefix("free-"))


def required_slots(rules: HouseRules) -> list[str]:
    free_count = rules.aspect_count - len(FIXED_SLOTS)
    return [*FIXED_SLOTS, *(free_slot(number) for number in range(1, free_count + 1))]


def aspect_slots(agent: Agent, rules: HouseRules) -> list[str]:
    """The slots that the rules ask for, then any more that this agent has filled."""
    required = required_slots(rules)
    return required + sorted(agent.aspects.keys() - required, key=free_number)


def slot_name(slot: str) -> str:
    if slot in FIXED_SLOTS:
        return f"{slot.capitalize()} aspect"
    return f"Free aspect {free_number(slot)}"


def write_aspect(agent: Agent, slot: str, text: str, rules: HouseRules) -> Agent:
    if slot not in aspect_slots(agent, rules):
        raise Refusal(f"There is no aspect slot called “{slot}”.")
    aspects = agent.aspects | {slot: text}
    return agent.but(aspects={slot: text for slot, text in aspects.items() if text})
