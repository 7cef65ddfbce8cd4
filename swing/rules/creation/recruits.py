"""Ready-made agents for a newcomer to pick from, dealt to fill a team's gaps."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from swing.rules.agents.agent import Agent
from swing.rules.agents.inspiration import Archetype, archetypes
from swing.rules.basics.fixtures import read_fixtures
from swing.rules.basics.frozen import Frozen
from swing.rules.basics.text import gist
from swing.rules.creation.casting import posting
from swing.rules.creation.eric import fill_blanks
from swing.rules.creation.review import review
from swing.rules.house.house_rules import HouseRules

# A team with somebody this good at a skill has no need of another.
_WELL_COVERED = 3
# A team with more lacks nearly everything, so any kind of agent will do.
_MOST_PRESSING_GAPS = 7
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
    """There are none under house rules that no agent can meet."""
    random = Random(seed)
    concepts = {gist(agent.concept) for agent in team}
    pack = [each for each in archetypes() if each.section in (None, *rules.sections)]
    pack = [each for each in pack if concepts.isdisjoint(map(gist, each.concepts))]
    recruits: list[Recruit] = []
    for _ in range(min(count, len(pack))):
        others = [*team, *(each.agent for each in recruits)]
        archetype = pack.pop(_most_wanted(pack, others, random))
        section = posting(archetype, rules, random)
        draft = Agent(concept=random.choice(archetype.concepts), section=section)
        agent = fill_blanks(draft, rules, random, others=others)
        if review(agent, rules).legal:
            recruits.append(Recruit(agent, _why(agent, archetype, team)))
    return recruits


def _best(team: Sequence[Agent], skill: str) -> int:
    return max((agent.level(skill) for agent in team), default=0)


def _needs(team: Sequence[Agent]) -> dict[str, int]:
    shortfalls = {skill: max(_WELL_COVERED - _best(team, skill), 0) for skill in _strengths()}
    gaps = [skill for skill, each in _strengths().items() if each.essential and shortfalls[skill]]
    pressing = gaps if len(gaps) <= _MOST_PRESSING_GAPS else []
    return shortfalls | {skill: shortfalls[skill] * 2 for skill in pressing}


def _most_wanted(pack: Sequence[Archetype], team: Sequence[Agent], random: Random) -> int:
    """Its place in the pack."""
    need = _needs(team)
    appeal = [
        need[each.skills[0]] + need[each.skills[1]] / 2 + random.uniform(0, _LUCK_OF_THE_DRAW)
        for each in pack
    ]
    return appeal.index(max(appeal))


def _why(agent: Agent, archetype: Archetype, team: Sequence[Agent]) -> str:
    best = filter(agent.level, archetype.skills[:2])
    skill = max(best, key=lambda each: agent.level(each) - _best(team, each))
    strength = _strengths()[skill]
    return strength.lack if team and not _best(team, skill) else strength.line
