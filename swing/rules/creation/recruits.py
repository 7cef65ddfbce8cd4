"""Ready-made agents for a newcomer to pick from, dealt to fill a team's gaps."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from swing.rules.agents.agent import Agent
from swing.rules.agents.inspiration import Archetype, archetypes
from swing.rules.basics.fixtures import read_fixtures
from swing.rules.basics.frozen import Frozen
from swing.rules.creation.eric import fill_blanks
from swing.rules.house.house_rules import HouseRules
from swing.rules.kit.stores import claim_standard_issue

# A team with somebody this good at a skill has no need of another.
_WELL_COVERED = 3
# How far chance may outweigh need, so that a second deal brings new faces.
_LUCK_OF_THE_DRAW = 8


@dataclass(frozen=True)
class Recruit:
    """`why` is for strangers to read, so it speaks only of skills."""

    agent: Agent
    why: str


class _Strength(Frozen):
    line: str
    lack: str
    essential: bool = False


@cache
def _strengths() -> dict[str, _Strength]:
    tables = read_fixtures("inspiration/strengths.toml")
    return {skill: _Strength(**table) for skill, table in tables.items()}


def deal_recruits(
    team: Sequence[Agent], rules: HouseRules, seed: str, count: int = 3
) -> list[Recruit]:
    random = Random(seed)
    pack = [each for each in archetypes() if each.section in rules.sections]
    recruits: list[Recruit] = []
    while pack and len(recruits) < count:
        others = [*team, *(each.agent for each in recruits)]
        archetype = max(pack, key=lambda each: _appeal(each, others, random))
        pack.remove(archetype)
        draft = Agent(concept=archetype.concept, section=archetype.section)
        agent = claim_standard_issue(
            fill_blanks(draft, rules, random), "hand-gun", "motorbike", rules
        )
        recruits.append(Recruit(agent, _why(archetype, team)))
    return recruits


def _best(team: Sequence[Agent], skill: str) -> int:
    return max((agent.level(skill) for agent in team), default=0)


def _need(team: Sequence[Agent], skill: str) -> int:
    shortfall = max(_WELL_COVERED - _best(team, skill), 0)
    return shortfall * (2 if _strengths()[skill].essential else 1)


def _appeal(archetype: Archetype, team: Sequence[Agent], random: Random) -> float:
    first, second = (_need(team, skill) for skill in archetype.skills[:2])
    return first + second / 2 + random.uniform(0, _LUCK_OF_THE_DRAW)


def _why(archetype: Archetype, team: Sequence[Agent]) -> str:
    skill = max(archetype.skills[:2], key=lambda each: _need(team, each))
    strength = _strengths()[skill]
    return strength.lack if team and not _best(team, skill) else strength.line
