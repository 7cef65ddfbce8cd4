"""Which skills an agent may have, and setting their levels."""

from swing.rules.agents.agent import Agent
from swing.rules.agents.held_stunts import effects_held
from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import did_you_mean
from swing.rules.catalogue.effects import OpensSkill
from swing.rules.catalogue.skills_and_stunts import Skill
from swing.rules.house.house_rules import HouseRules


def open_skills(agent: Agent, rules: HouseRules) -> dict[str, Skill]:
    """The ordinary skills, and those that this agent's stunts open."""
    opened = {effect.skill for _, effect in effects_held(agent, OpensSkill, rules)}
    withdrawn = rules.withdrawn_skills - agent.skills.keys()
    return {
        key: skill
        for key, skill in rules.skills.items()
        if key not in withdrawn and (key in opened or not skill.needs_stunt)
    }


def best_skills(agent: Agent) -> list[str]:
    return sorted(agent.skills, key=lambda skill: (-agent.level(skill), skill))


def stunts_that_open(skill: str, rules: HouseRules) -> list[str]:
    return [
        stunt.name
        for stunt in rules.stunts.values()
        if any(effect.skill == skill for effect in stunt.effects_of(OpensSkill))
    ]


def no_such_skill(name: str, rules: HouseRules) -> str:
    return f"There is no skill called “{name}”. {did_you_mean(name, rules.skills.values())}"


def why_closed(skill: str, rules: HouseRules) -> str:
    """For a skill that is not among an agent's open ones."""
    name = rules.skill_name(skill)
    if skill in rules.withdrawn_skills:
        return f"Control has withdrawn {name}."
    return f"{name} needs a stunt that opens it: {' or '.join(stunts_that_open(skill, rules))}."


def set_skill(agent: Agent, skill: str, level: int, rules: HouseRules) -> Agent:
    if skill not in rules.skills and skill not in agent.skills:
        raise Refusal(no_such_skill(skill, rules))
    skills = agent.skills | {skill: level}
    return agent.but(skills={skill: level for skill, level in skills.items() if level})
