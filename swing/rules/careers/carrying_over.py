"""Taking an agent from one table's house rules to another's."""

from swing.rules.agents.agent import Agent, TakenStunt
from swing.rules.basics.text import fold
from swing.rules.house.house_rules import HouseRules
from swing.rules.kit.fittings import decisions, options_for
from swing.rules.kit.mission_gadgets import away_from_the_table
from swing.rules.kit.outfit import kit_held, with_item
from swing.rules.kit.workshop import decide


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
    carried_over = away_from_the_table(agent).but(
        skills=skills, stunts=stunts, asks_for_draft=False
    )
    return _carry_kit(carried_over, old, new)


def _carry_kit(agent: Agent, old: HouseRules, new: HouseRules) -> Agent:
    """House kit keeps its latest design, and a choice from the old table's lists its name."""
    for held in kit_held(agent, old):
        design = old.house_design(held.item.key) or held.item.design
        agent = with_item(agent, held.item.but(design=design))
        for each in decisions(held):
            was, now = options_for(each.fitting, old), options_for(each.fitting, new)
            if each.chosen in was and each.chosen not in now:
                agent = decide(agent, held.id, each.id, was[each.chosen], old)
    return agent
