"""Diseases and slow poisons, which go on attacking as time passes."""

from random import Random
from typing import NamedTuple

from swing.rules.agents import figures
from swing.rules.agents.agent import Agent, Ailment
from swing.rules.agents.held_stunts import effects_held
from swing.rules.basics.problems import Refusal
from swing.rules.catalogue.occasions import Occasion
from swing.rules.catalogue.roll_effects import RollBonus
from swing.rules.condition import play
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics.ladder import rung
from swing.rules.mechanics.odds import Dice
from swing.rules.mechanics.tables import book_tables

RESISTED_BY = "endurance"
SHIFTS_TO_TAKE_HOLD = 3
SHIFTS_TO_THROW_OFF = 3
MOST_AILMENTS = 6


class Strike(NamedTuple):
    agent: Agent
    news: str


def described(ailment: Ailment) -> str:
    if ailment.kind == "poison":
        return f"A slow poison, {rung(ailment.potency)}"
    state = "A disease" if ailment.has_taken_hold else "Carries a disease"
    return f"{state}, {rung(ailment.potency)}"


def in_brief(ailment: Ailment) -> str:
    return ": ".join(filter(None, [described(ailment), ", ".join(ailment.aspects)]))


def cure(agent: Agent, ailment_id: str) -> Agent:
    kept = tuple(each for each in agent.condition.ailments if each.id != ailment_id)
    return agent.with_condition(ailments=kept)


def _with_ailment(agent: Agent, ailment: Ailment) -> Agent:
    held = {each.id: each for each in agent.condition.ailments} | {ailment.id: ailment}
    if len(held) > max(MOST_AILMENTS, len(agent.condition.ailments)):
        raise Refusal(f"A sheet holds {MOST_AILMENTS} diseases and poisons. Cure one first.")
    return agent.with_condition(ailments=tuple(held.values()))


def exposed(agent: Agent, ailment: Ailment, shifts: int, rules: HouseRules) -> Strike:
    """`shifts` are the ailment's. A poison is in the blood even if it fails at first."""
    if ailment.kind == "disease" and -SHIFTS_TO_THROW_OFF < shifts < 0:
        return Strike(agent, "It is not caught.")
    return _struck(agent, ailment, shifts, rules)


def _struck(agent: Agent, ailment: Ailment, shifts: int, rules: HouseRules) -> Strike:
    if shifts <= -SHIFTS_TO_THROW_OFF:
        news = "Immune to it." if ailment.kind == "disease" else "It is thrown off."
        return Strike(cure(agent, ailment.id), news)
    ailment = ailment.but(strikes=ailment.strikes + 1)
    if shifts < 0:
        return Strike(_with_ailment(agent, ailment), "It is held off, for now.")
    if ailment.kind == "disease" and not ailment.has_taken_hold and shifts < SHIFTS_TO_TAKE_HOLD:
        return Strike(_with_ailment(agent, ailment), "A carrier, but not ill.")
    shown = min(ailment.symptoms_shown + 1, len(ailment.symptoms))
    worse = ailment.but(has_taken_hold=True, symptoms_shown=shown)
    return Strike(_harmed(_with_ailment(agent, worse), worse, shifts, rules), "It takes hold.")


def _harmed(agent: Agent, ailment: Ailment, shifts: int, rules: HouseRules) -> Agent:
    """With no slot left for a consequence, they are taken out."""
    track, marks = ailment.track, shifts if ailment.harm == "stress" else 0
    circles = figures.stress_track(agent, track, rules).value
    if ailment.harm == "consequence":
        if slots := figures.empty_slots(agent, track, rules):
            words = book_tables().wounds[ailment.kind][slots[0].severity]
            return play.write_consequence(agent, slots[0].id, words, rules)
        marks = circles
    marked = min(figures.marked_stress(agent, track, rules) + marks, circles)
    return play.mark_stress(agent, track, marked, rules)


def _resistance(agent: Agent, ailment: Ailment, rules: HouseRules) -> int:
    """Nobody is there to be asked, so only the stunts that are sure to apply count."""
    bonuses = (effect for _, effect in effects_held(agent, RollBonus, rules))
    against = frozenset([Occasion.POISONED] if ailment.kind == "poison" else [])
    sure = (each for each in bonuses if each.is_certain or not (each.when or each.costs_fate))
    helping = (each for each in sure if each.covers(RESISTED_BY) and each.suits(against))
    return agent.level(RESISTED_BY) + sum(each.bonus for each in helping)


def strike(agent: Agent, ailment: Ailment, rules: HouseRules) -> Strike:
    """Its dice are seeded, so that correcting an earlier night gives the same illness again."""
    random = Random(f"{ailment.id} {ailment.strikes}")
    attack = ailment.potency + Dice.rolled(random).total
    defence = _resistance(agent, ailment, rules) + Dice.rolled(random).total
    return _struck(agent, ailment, attack - defence, rules)


def a_day_on(agent: Agent, rules: HouseRules) -> Agent:
    for ailment in agent.condition.ailments:
        older = ailment.but(days=ailment.days + 1)
        agent = _with_ailment(agent, older)
        if older.days % older.every_days == 0:
            agent = strike(agent, older, rules).agent
    return agent
