from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from characters.actions import building
from characters.forms import intents
from characters.viewer import AgentViewer
from characters.views.builder import builder_context
from characters.views.framing import change, page
from characters.views.stunts import fits_for
from swing.rules.agents.agent import Agent
from swing.rules.agents.skills import open_skills
from swing.rules.catalogue.sections import book_sections
from swing.rules.catalogue.skills_and_stunts import Skill
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics import ladder
from swing.web.pages import page_with_form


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


def _listed(agent: Agent, rules: HouseRules) -> dict[str, Skill]:
    """A skill that the agent should not have is listed too, so that it can be lowered."""
    strays = {key: rules.skill_or_stray(key) for key in agent.skills}
    return open_skills(agent, rules) | strays


@page
def _skills(request: HttpRequest, viewer: AgentViewer) -> HttpResponse:
    agent = viewer.agent
    section = book_sections().get(agent.apparent_section or 0)
    suited = section.skills if section else ()
    context = builder_context(viewer, "skills") | {
        "rows": [
            SkillRow(key, skill.name, skill.summary, agent.level(key), key in suited)
            for key, skill in _listed(agent, viewer.rules).items()
        ],
        "suited_section": section,
        "settled": agent.commissioned,
        "fits": fits_for(agent, viewer.rules)[:3],
    }
    return TemplateResponse(request, "characters/skills.html", context)


skills = page_with_form(_skills, change(intents.SetSkill, building.set_skill))
