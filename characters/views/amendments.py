"""The choices on Control's form for amending an agent."""

from dataclasses import dataclass
from typing import Any

from swing.rules.agents.agent import Agent
from swing.rules.agents.aspects import aspect_slots
from swing.rules.agents.held_stunts import stunts_held
from swing.rules.agents.skills import open_skills
from swing.rules.careers.amending import NEW_ASPECT
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics import ladder


def aspect_options(agent: Agent, rules: HouseRules) -> list[tuple[str, str]]:
    written = (slot for slot in aspect_slots(agent, rules) if slot in agent.aspects)
    return [(slot, agent.aspects[slot]) for slot in written]


@dataclass(frozen=True)
class Amendment:
    """One kind of change that Control can make: what it is made to, and what it needs."""

    part: str
    name: str
    targets: list[tuple[Any, str]]
    value_label: str = ""
    values: list[tuple[Any, str]] | None = None


def amendments(agent: Agent, rules: HouseRules, chosen: str | None) -> dict[str, Any]:
    sections = [(number, section.title) for number, section in rules.sections.items()]
    skills = open_skills(agent, rules).keys() | agent.skills.keys()
    kinds = [
        Amendment(
            "skill",
            "Skill",
            [
                (key, f"{rules.skill_name(key)} {ladder.signed(agent.level(key))}")
                for key in sorted(skills)
            ],
            "Level",
            [(level, ladder.rung(level)) for level in range(ladder.TOP + 1)],
        ),
        Amendment(
            "aspect",
            "Aspect",
            [*aspect_options(agent, rules), (NEW_ASPECT, "A new aspect")],
            "It becomes (blank removes it)",
        ),
        Amendment(
            "add_stunt",
            "Give a stunt",
            [(each.key, each.name) for each in rules.stunts_on_offer],
            "Its choice, if it has one",
        ),
        Amendment(
            "drop_stunt",
            "Take a stunt",
            [(held.taken.id, held.name) for held in stunts_held(agent, rules)],
        ),
        Amendment(
            "section",
            "Section",
            sections,
            "Cover section, for Section 11",
            [("", "None"), *sections],
        ),
    ]
    return {
        "kinds": kinds,
        "chosen": next((each for each in kinds if each.part == chosen), kinds[0]),
    }
