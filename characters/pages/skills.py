from dataclasses import dataclass
from typing import Any

from characters.pages.builder import builder_context
from characters.pages.stunts import fits_for
from characters.visit import Visit
from swing.rules import ladder
from swing.rules.skills import open_skills


@dataclass(frozen=True)
class SkillRow:
    key: str
    name: str
    summary: str
    level: int
    suits_section: bool

    @property
    def rung(self) -> str:
        return ladder.rung(self.level)

    @property
    def lowered(self) -> str:
        return f"{self.key}:{self.level - 1}"

    @property
    def raised(self) -> str:
        return f"{self.key}:{self.level + 1}"


def skills_context(visit: Visit) -> dict[str, Any]:
    context = builder_context(visit, "skills")
    agent, section = context["agent"], context["dossier"].section
    suited = section.skills if section else ()
    return context | {
        "rows": [
            SkillRow(key, skill.name, skill.summary, agent.level(key), key in suited)
            for key, skill in open_skills(agent, visit.rules).items()
        ],
        "settled": agent.commissioned,
        "points_left": visit.rules.skill_points - agent.skill_points,
        "fits": fits_for(agent, visit.rules)[:3],
    }
