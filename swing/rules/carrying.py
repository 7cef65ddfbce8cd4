"""Taking an agent from one table's house rules to another's."""

from swing.rules.agent import Agent, TakenStunt
from swing.rules.house_rules import HouseRules
from swing.rules.text import fold


def carry_over(agent: Agent, old: HouseRules, new: HouseRules) -> Agent:
    """Nothing is lost. A house stunt becomes the agent's own, and a house skill keeps its name."""
    keys = {fold(skill.name): key for key, skill in new.skills.items()}
    skills = {
        keys.get(fold(old.skill_name(skill)), old.skill_name(skill)): level
        for skill, level in agent.skills.items()
    }

    house_stunts = {(stunt.name, stunt.rule): stunt.key for stunt in new.extra_stunts}

    def carried(taken: TakenStunt) -> TakenStunt:
        entry = old.stunts.get(taken.key or "")
        if entry and new.stunts.get(entry.key) == entry:
            return taken
        name, rule = (entry.name, entry.summary) if entry else (taken.name, taken.rule)
        if key := house_stunts.get((name, rule)):
            return taken.but(key=key, name="", rule="")
        return taken.but(key=None, name=name, rule=rule) if entry else taken

    stunts = tuple(carried(taken) for taken in agent.stunts)
    return agent.but(skills=skills, stunts=stunts, asks_for_draft=False)
