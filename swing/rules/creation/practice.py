"""A first roll, with loaded dice: it just fails, so that an aspect has something to put right."""

from dataclasses import dataclass
from functools import cache

from swing.rules.agents import figures
from swing.rules.agents.agent import Agent
from swing.rules.agents.skills import best_skills
from swing.rules.basics.fixtures import read_fixtures
from swing.rules.mechanics.odds import Dice
from swing.rules.mechanics.tables import ASPECT_BONUS

LOADED_DICE = Dice(white=3, red=4)
ASPECTS_OFFERED = 3
_ANY_SKILL = "any"
_FOR_THE_UNSKILLED = "alertness"


@cache
def _predicaments() -> dict[str, dict[str, str]]:
    return dict(read_fixtures("inspiration/practice.toml"))


@dataclass(frozen=True)
class Practice:
    skill: str
    level: int
    predicament: str
    triumph: str
    aspects: tuple[str, ...]
    fate: int

    @property
    def difficulty(self) -> int:
        return self.level

    @property
    def effort(self) -> int:
        return self.level + LOADED_DICE.total

    @property
    def effort_with_an_aspect(self) -> int:
        return self.effort + ASPECT_BONUS


def practice_for(agent: Agent) -> Practice:
    skill = next(iter(best_skills(agent)), _FOR_THE_UNSKILLED)
    words = _predicaments().get(skill, _predicaments()[_ANY_SKILL])
    aspects = tuple(filter(None, agent.aspects.values()))[:ASPECTS_OFFERED]
    return Practice(
        skill, agent.level(skill), words["ask"], words["win"], aspects, figures.fate(agent)
    )
