"""The slots that aspects go in: `section`, `past`, `cover`, then `free-1` and onwards.

A villain has only the free ones.
"""

from itertools import count

from swing.rules.agents.agent import FIXED_SLOTS, Agent
from swing.rules.agents.budgets import rules_for
from swing.rules.agents.villains import MOST_ASPECTS, USUAL_ASPECTS
from swing.rules.basics.problems import Refusal
from swing.rules.house.house_rules import HouseRules


def free_slot(number: int) -> str:
    return f"free-{number}"


def free_number(slot: str) -> int:
    return int(slot.removeprefix("free-"))


def free_slots(how_many: int) -> list[str]:
    return [free_slot(number) for number in range(1, how_many + 1)]


def required_slots(rules: HouseRules) -> list[str]:
    return [*FIXED_SLOTS, *free_slots(rules.aspect_count - len(FIXED_SLOTS))]


def aspect_slots(agent: Agent, rules: HouseRules) -> list[str]:
    """The slots that the rules ask for, then any more that this agent has filled."""
    if agent.villain:
        return _villains_slots(agent)
    required = required_slots(rules_for(agent, rules))
    return required + sorted(agent.aspects.keys() - required, key=free_number)


def _villains_slots(villain: Agent) -> list[str]:
    """The usual few, and always one after the last that is written, while there is room."""
    last = max(map(free_number, villain.aspects.keys() - FIXED_SLOTS), default=0)
    return free_slots(max(USUAL_ASPECTS, last, min(last + 1, MOST_ASPECTS)))


def writable_slots(agent: Agent, rules: HouseRules) -> list[str]:
    """A villain's page may still show a box that clearing the one before has taken away."""
    slots = aspect_slots(agent, rules)
    return free_slots(max(len(slots), MOST_ASPECTS)) if agent.villain else slots


def first_unused_slot(agent: Agent) -> str:
    return next(slot for number in count(1) if (slot := free_slot(number)) not in agent.aspects)


def slot_name(slot: str, *, villain: bool = False) -> str:
    if slot in FIXED_SLOTS:
        return f"{slot.capitalize()} aspect"
    return f"{'Aspect' if villain else 'Free aspect'} {free_number(slot)}"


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
    if slot not in writable_slots(agent, rules):
        limit = f" A villain’s sheet holds {MOST_ASPECTS} aspects." if agent.villain else ""
        raise Refusal(f"There is no aspect slot called “{slot}”.{limit}")
