"""Finding a stunt: by its words, by skill, or by what suits an agent."""

from dataclasses import dataclass
from itertools import chain, zip_longest

from swing.rules.agents.agent import Agent
from swing.rules.agents.skills import best_skills
from swing.rules.basics.text import fold, searchable
from swing.rules.catalogue.skills_and_stunts import Skill, Stunt
from swing.rules.house.house_rules import HouseRules


def search_stunts(rules: HouseRules, words: str = "", skill: str = "") -> list[Stunt]:
    """The stunts where every word starts a word: in the name, or else the effect, or the skill."""
    stunts = [stunt for stunt in rules.stunts_on_offer if not skill or skill in stunt.skills]
    wanted = [f" {word}" for word in searchable(words).split()]
    if not wanted:
        return stunts

    run_together = fold(words)

    def has_every_word(text: str) -> bool:
        return all(word in text for word in wanted)

    def closeness(stunt: Stunt) -> int:
        names = (stunt.name, *stunt.other_spellings)
        text = searchable(*names)
        if has_every_word(text) or any(fold(name).startswith(run_together) for name in names):
            return 3
        text += stunt.searchable_effect
        if has_every_word(text):
            return 2
        text += "".join(rules.skills[key].searchable_summary for key in stunt.skills[:1])
        return int(has_every_word(text))

    ranked = [(closeness(stunt), stunt) for stunt in stunts]
    return [stunt for rank, stunt in sorted(ranked, key=lambda each: -each[0]) if rank]


@dataclass(frozen=True)
class Fit:
    stunt: Stunt
    skill: Skill
    level: int


def stunts_that_fit(agent: Agent, rules: HouseRules) -> list[Fit]:
    """Ordinary stunts that the agent lacks, dealt in turn from each skill, best skill first."""
    offered = {taken.key for taken in agent.stunts}
    by_skill: dict[str, list[Stunt]] = {key: [] for key in best_skills(agent)}
    for stunt in rules.stunts_on_offer:
        if stunt.key not in offered and not stunt.superhuman:
            for key in by_skill.keys() & stunt.skills:
                by_skill[key].append(stunt)

    hands = [
        [Fit(stunt, rules.skills[key], agent.level(key)) for stunt in _closest_first(stunts, key)]
        for key, stunts in by_skill.items()
    ]
    fits = []
    for fit in chain.from_iterable(zip_longest(*hands)):
        if fit and fit.stunt.key not in offered:
            offered.add(fit.stunt.key)
            fits.append(fit)
    return fits


def _closest_first(stunts: list[Stunt], skill: str) -> list[Stunt]:
    return sorted(stunts, key=lambda stunt: (stunt.skills.index(skill), len(stunt.skills)))
