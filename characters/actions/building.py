"""The builder's actions."""

from functools import partial
from random import Random

from characters.actions.changing import change_agent
from characters.models import Character
from characters.option_questions import Asked
from characters.standing import Standing
from swing.journal.models import Entry
from swing.journal.versions import check_not_stale, reconcile, with_text
from swing.rules.agents import aspects, budgets, skills, stunts
from swing.rules.agents.agent import Agent
from swing.rules.basics.problems import Refusal
from swing.rules.creation import eric, identity


def describe(
    character: Character, standing: Standing, field: str, text: str, began_from: str | None = None
) -> Entry | None:
    """Sets one of the agent's texts, such as `name` or `background`."""
    change = partial(with_text, field=field, text=text, began_from=began_from)
    return change_agent(character, standing, change, "agent.described", field=field)


def join_section(character: Character, standing: Standing, section: int | None) -> Entry | None:
    change = partial(identity.join_section, section=section)
    return change_agent(character, standing, change, "section.joined", section=section)


def choose_cover_section(
    character: Character, standing: Standing, section: int | None
) -> Entry | None:
    change = partial(Agent.but, cover_section=section)
    return change_agent(character, standing, change, "section.covered", section=section)


def answer(character: Character, standing: Standing, asked: Asked, text: str) -> Entry | None:
    """Answers one of an optional rule's questions."""

    def change(agent: Agent) -> Agent:
        return asked.option.answered(agent, asked.question.name, text, standing.rules)

    field = asked.question.label.lower()
    return change_agent(character, standing, change, "agent.described", field=field)


def write_aspect(character: Character, standing: Standing, slot: str, text: str) -> Entry | None:
    change = partial(aspects.write_aspect, slot=slot, text=text, rules=standing.rules)
    write = partial(change_agent, character, standing, change, blank=not text)
    if character.is_villain:
        return write("villain.aspect_written", villains_slot=slot)
    return write("aspect.written", slot=slot)


def set_skill(
    character: Character, standing: Standing, skill: str, level: int, was: int | None = None
) -> Entry | None:
    def change(agent: Agent) -> Agent:
        check_not_stale(standing.rules.skill_name(skill), agent.level(skill), was, level)
        return skills.set_skill(agent, skill, level, standing.rules)

    return change_agent(character, standing, change, "skill.set", skill=skill, level=level)


def take_stunt(character: Character, standing: Standing, key: str, times: int) -> Entry | None:
    """`times` says which take this is, so that a repeated request takes nothing more."""

    def change(agent: Agent) -> Agent:
        if times < 1:
            raise Refusal("Stunt must end in the number of this take, from 1.")
        if stunts.times_taken(agent, key) >= times:
            return agent
        return stunts.take_stunt(agent, key, standing.rules)

    return change_agent(character, standing, change, "stunt.taken", key=key)


def invent_stunt(character: Character, standing: Standing, name: str, rule: str) -> Entry | None:
    change = partial(stunts.invent_stunt, name=name, rule=rule)
    return change_agent(character, standing, change, "stunt.invented")


def reword_stunt(
    character: Character,
    standing: Standing,
    stunt_id: str,
    part: str,
    text: str,
    began_from: str | None = None,
) -> Entry | None:
    """`part` is `choice`, or the `name` or `rule` of the player's own stunt."""

    def change(agent: Agent) -> Agent:
        stored = getattr(stunts.taken_stunt(agent, stunt_id), part)
        return stunts.reword_stunt(agent, stunt_id, **{part: reconcile(stored, text, began_from)})

    key = _key_of(character, stunt_id)
    return change_agent(character, standing, change, "stunt.reworded", key=key)


def drop_stunt(character: Character, standing: Standing, stunt_id: str) -> Entry | None:
    change = partial(stunts.drop_stunt, stunt_id=stunt_id, rules=standing.rules)
    key = _key_of(character, stunt_id)
    has_kit = any(key in item.stunts for item in character.agent.kit)
    kind = "stunt.dropped_kit_kept" if has_kit else "stunt.dropped"
    return change_agent(character, standing, change, kind, key=key)


def _key_of(character: Character, stunt_id: str) -> str | None:
    return next((taken.key for taken in character.agent.stunts if taken.id == stunt_id), None)


def let_eric_choose(character: Character, standing: Standing, step: str = "") -> Entry | None:
    """Fills the blanks of one step, or of them all."""

    def change(agent: Agent) -> Agent:
        filled = eric.fill_blanks(agent, standing.rules, Random(), [step] if step else eric.STEPS)
        eric.check_filled(agent, filled)
        return filled

    return change_agent(character, standing, change, "eric.chose", step=step)


def keep_secret(character: Character, standing: Standing, slot: str, secret: int) -> Entry | None:
    change = partial(aspects.keep_secret, slot=slot, secret=bool(secret), rules=standing.rules)
    kind = "aspect.hidden" if secret else "aspect.revealed"
    return change_agent(character, standing, change, kind, slot=slot)


def commission(character: Character, standing: Standing) -> Entry | None:
    change = partial(budgets.commission, rules=standing.rules)
    return change_agent(character, standing, change, "agent.commissioned")


def return_to_draft(character: Character, standing: Standing) -> Entry | None:
    """A player whose agent has served can only ask."""
    if character.agent.has_served and standing.approvals.has_control and not standing.is_control:

        def ask(agent: Agent) -> Agent:
            return agent.but(asks_for_draft=agent.commissioned)

        return change_agent(character, standing, ask, "agent.asked_for_draft")
    return change_agent(character, standing, budgets.return_to_draft, "agent.redrafted")
