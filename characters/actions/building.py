"""The builder's actions."""

from functools import partial
from random import Random
from typing import Any

from characters.actions.changing import change_agent
from characters.forms.option_questions import Asked, questions_for
from characters.models import Character
from characters.selectors.colleagues import colleagues_of
from characters.viewer import AgentViewer
from swing.journal.models import Entry
from swing.journal.versions import check_not_stale
from swing.rules.agents import aspects, budgets, skills, stunts
from swing.rules.agents.agent import Agent
from swing.rules.basics.problems import Refusal
from swing.rules.creation import eric, identity, second_thoughts


def describe(viewer: AgentViewer, *, field: str, value: str) -> Entry | None:
    """Sets one of the agent's texts, such as `name` or `background`."""
    return change_agent(
        viewer, lambda agent: agent.but(**{field: value}), "agent.described", field=field
    )


def write_identity(viewer: AgentViewer, *, field: str, value: Any) -> Entry | None:
    """Any one box of the first step."""
    if asked := questions_for(viewer.agent, viewer.standing).get(field):
        return _answer(viewer, asked, value)
    if field == "section":
        change = partial(identity.join_section, section=value)
        return change_agent(viewer, change, "section.joined", section=value)
    if field == "cover_section":
        change = partial(Agent.but, cover_section=value)
        return change_agent(viewer, change, "section.covered", section=value)
    return describe(viewer, field=field, value=value)


def _answer(viewer: AgentViewer, asked: Asked, text: str) -> Entry | None:
    """Answers one of an optional rule's questions."""

    def change(agent: Agent) -> Agent:
        return asked.option.answered(agent, asked.question.name, text, viewer.rules)

    field = asked.question.label.lower()
    return change_agent(viewer, change, "agent.described", field=field)


def write_aspect(viewer: AgentViewer, *, field: str, value: str) -> Entry | None:
    change = partial(aspects.write_aspect, slot=field, text=value, rules=viewer.rules)
    write = partial(change_agent, viewer, change, blank=not value)
    if viewer.character.is_villain:
        return write("villain.aspect_written", villains_slot=field)
    return write("aspect.written", slot=field)


def set_skill(
    viewer: AgentViewer, *, skill: str, level: int, was: int | None = None
) -> Entry | None:
    def change(agent: Agent) -> Agent:
        check_not_stale(viewer.rules.skill_name(skill), agent.level(skill), was, level)
        return skills.set_skill(agent, skill, level, viewer.rules)

    return change_agent(viewer, change, "skill.set", skill=skill, level=level)


def take_stunt(viewer: AgentViewer, *, key: str, times: int) -> Entry | None:
    """`times` says which take this is, so two people who ask together take one."""

    def change(agent: Agent) -> Agent:
        if times < 1:
            raise Refusal("Stunt must end in the number of this take, from 1.")
        if stunts.times_taken(agent, key) >= times:
            return agent
        return stunts.take_stunt(agent, key, viewer.rules)

    return change_agent(viewer, change, "stunt.taken", key=key)


def invent_stunt(viewer: AgentViewer, *, name: str, rule: str) -> Entry | None:
    change = partial(stunts.invent_stunt, name=name, rule=rule)
    return change_agent(viewer, change, "stunt.invented")


def reword_stunt(viewer: AgentViewer, *, field: str, value: str) -> Entry | None:
    """`field` is a part and a stunt's id: its `choice`, or the `name` or `rule` of one's own."""
    part, _, stunt_id = field.partition("-")

    def change(agent: Agent) -> Agent:
        return stunts.reword_stunt(agent, stunt_id, **{part: value})

    return change_agent(viewer, change, "stunt.reworded", key=_key_of(viewer.character, stunt_id))


def drop_stunt(viewer: AgentViewer, *, stunt: str) -> Entry | None:
    change = partial(stunts.drop_stunt, stunt_id=stunt, rules=viewer.rules)
    key = _key_of(viewer.character, stunt)
    has_kit = any(key in item.stunts for item in viewer.character.agent.kit)
    kind = "stunt.dropped_kit_kept" if has_kit else "stunt.dropped"
    return change_agent(viewer, change, kind, key=key)


def _key_of(character: Character, stunt_id: str) -> str | None:
    return next((taken.key for taken in character.agent.stunts if taken.id == stunt_id), None)


def let_eric_choose(viewer: AgentViewer, *, step: str = "") -> Entry | None:
    """Fills the blanks of one step, or of them all."""

    def change(agent: Agent) -> Agent:
        steps = [step] if step else eric.STEPS
        filled = eric.fill_blanks(agent, viewer.rules, Random(), steps, **_known_to_eric(viewer))
        eric.check_filled(agent, filled)
        return filled

    return change_agent(viewer, change, "eric.chose", step=step)


def deal_again(viewer: AgentViewer, *, line: str) -> Entry | None:
    def change(agent: Agent) -> Agent:
        known = _known_to_eric(viewer)
        return second_thoughts.deal_again(agent, line, viewer.rules, Random(), **known)

    return change_agent(viewer, change, "eric.dealt", line=line)


def _known_to_eric(viewer: AgentViewer) -> dict[str, Any]:
    character = viewer.character
    return {"others": colleagues_of(character), "seen": viewer.standing.public_view_of(character)}


def keep_secret(viewer: AgentViewer, *, slot: str, secret: int) -> Entry | None:
    change = partial(aspects.keep_secret, slot=slot, secret=bool(secret), rules=viewer.rules)
    kind = "aspect.hidden" if secret else "aspect.revealed"
    return change_agent(viewer, change, kind, slot=slot)


def commission(viewer: AgentViewer) -> Entry | None:
    change = partial(budgets.commission, rules=viewer.rules)
    return change_agent(viewer, change, "agent.commissioned")


def return_to_draft(viewer: AgentViewer) -> Entry | None:
    """A player whose agent has served can only ask."""
    if (
        viewer.character.agent.has_served
        and viewer.standing.approvals.has_control
        and not viewer.standing.is_control
    ):

        def ask(agent: Agent) -> Agent:
            return agent.but(asks_for_draft=agent.commissioned)

        return change_agent(viewer, ask, "agent.asked_for_draft")
    return change_agent(viewer, budgets.return_to_draft, "agent.redrafted")
