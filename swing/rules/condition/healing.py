"""Recovery: what time and treatment do to stress and consequences."""

from swing.rules.agents.agent import Agent, Consequence, Wear
from swing.rules.agents.figures import Slot, consequence_slots, marked_stress
from swing.rules.agents.held_stunts import effects_held
from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import counted
from swing.rules.catalogue.articles import Kind
from swing.rules.catalogue.effects import FasterHealing
from swing.rules.condition.ailments import a_day_on
from swing.rules.house.house_rules import HouseRules
from swing.rules.kit.outfit import kit_held
from swing.rules.kit.wear import severities_of, wear_of, with_wear
from swing.rules.mechanics.harm import Severity, Track

MOST_DAYS = 3650

# The time table from "a day" up, one step for each severity. Lower steps are only hours.
_DAYS_TO_HEAL = (1, 3, 7, 21)
MOST_STEPS_TREATED = len(_DAYS_TO_HEAL)
_SEVERITIES = list(Severity)


def days_to_heal(severity: Severity) -> int:
    """With no treatment, and no stunt to hurry it."""
    return _DAYS_TO_HEAL[_SEVERITIES.index(severity)]


def days_left(agent: Agent, slot: Slot, rules: HouseRules) -> int:
    consequence = agent.condition.consequences[slot.id]
    faster = sum(effect.steps for _, effect in effects_held(agent, FasterHealing, rules))
    step = _SEVERITIES.index(slot.severity) - faster - consequence.steps_treated
    return max((_DAYS_TO_HEAL[step] if step >= 0 else 0) - consequence.days_healed, 0)


def prognosis(agent: Agent, slot: Slot, rules: HouseRules) -> str:
    if slot.id not in agent.condition.consequences:
        return ""
    days = days_left(agent, slot, rules)
    return f"{counted(days, 'day')} left" if days else "Heals within hours"


def pass_days(agent: Agent, days: int, rules: HouseRules) -> Agent:
    """Someone who is ill goes a day at a time, since each may bring fresh harm."""
    while days > 0 and agent.condition.ailments:
        agent, days = a_day_on(_rest(agent, 1, rules), rules), days - 1
    return _rest(agent, days, rules)


def _rest(agent: Agent, days: int, rules: HouseRules) -> Agent:
    if days <= 0:
        return agent
    hurts = agent.condition.consequences
    unhealed = {
        slot.id: hurts[slot.id].but(days_healed=hurts[slot.id].days_healed + days)
        for slot in consequence_slots(agent, rules)
        if slot.id in hurts and days_left(agent, slot, rules) > days
    }
    stress = {n: _stress_after(marked_stress(agent, n, rules), days, rules) for n in Track}
    rested = agent.with_condition(consequences=unhealed, stress=stress)
    return _rest_companions(rested, days, rules) if agent.condition.wear else rested


def _stress_after(marked: int, days: int, rules: HouseRules) -> int:
    # If stress clears with the scene, then by the next day it has gone.
    return max(marked - days, 0) if rules.stress_recovery == "day" else 0


def _rest_companions(agent: Agent, days: int, rules: HouseRules) -> Agent:
    for held in kit_held(agent, rules):
        if held.article.kind is Kind.COMPANION:
            wear = wear_of(agent, held.id)
            slots = severities_of(held, wear)
            stress = {track: _stress_after(n, days, rules) for track, n in wear.stress.items()}
            unhealed = {
                slot: hurt.but(days_healed=hurt.days_healed + days)
                for slot, hurt in wear.consequences.items()
                if slot in slots and hurt.days_healed + days < days_to_heal(slots[slot])
            }
            agent = with_wear(agent, held.id, Wear(stress=stress, consequences=unhealed))
    return agent


def _suffered(agent: Agent, slot_id: str, rules: HouseRules) -> tuple[Slot, Consequence]:
    for slot in consequence_slots(agent, rules):
        if slot.id == slot_id and slot.id in agent.condition.consequences:
            return slot, agent.condition.consequences[slot.id]
    raise Refusal(f"{agent.known_as} no longer has that consequence.")


def treat(agent: Agent, slot_id: str, steps: int, rules: HouseRules) -> Agent:
    """Treatment has now taken this many steps off the time table in all."""
    _, consequence = _suffered(agent, slot_id, rules)
    if not 0 <= steps <= MOST_STEPS_TREATED:
        raise Refusal(f"Treatment takes off from 0 to {MOST_STEPS_TREATED} steps.")
    treated = {slot_id: consequence.but(steps_treated=steps)}
    return agent.with_condition(consequences=agent.condition.consequences | treated)


def lessen(agent: Agent, slot_id: str, rules: HouseRules) -> Agent:
    """The consequence moves down a size, and heals from there. A minor one goes."""
    slot, consequence = _suffered(agent, slot_id, rules)
    others = {id_: each for id_, each in agent.condition.consequences.items() if id_ != slot_id}
    if slot.severity is Severity.MINOR:
        return agent.with_condition(consequences=others)

    smaller = _SEVERITIES[_SEVERITIES.index(slot.severity) - 1]
    for room in consequence_slots(agent, rules):
        if room.severity is smaller and room.id not in others and room.track in (None, slot.track):
            moved = {room.id: Consequence(text=consequence.text)}
            return agent.with_condition(consequences=others | moved)
    raise Refusal(f"{agent.known_as}’s {smaller} slot is taken. Lessen or remove that one first.")
