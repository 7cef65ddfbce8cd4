"""ERIC, SWING's computer, fills in what a player has left blank and changes nothing else."""

from collections.abc import Collection, Iterable, Sequence
from itertools import chain
from math import ceil
from random import Random

from swing.rules.agents.agent import FIXED_SLOTS, Agent
from swing.rules.agents.aspects import free_slots, required_slots, write_aspect
from swing.rules.agents.budgets import rules_for
from swing.rules.agents.figures import languages
from swing.rules.agents.held_stunts import stunts_held
from swing.rules.agents.inspiration import (
    Outline,
    VillainArchetype,
    examples_for,
    villain_examples,
)
from swing.rules.agents.skills import open_skills, set_skill
from swing.rules.agents.stunt_search import stunts_that_fit
from swing.rules.agents.stunts import reword_stunt, take_stunt
from swing.rules.agents.villains import USUAL_ASPECTS
from swing.rules.basics.frozen import Frozen
from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import alike, fold, gist
from swing.rules.catalogue.effects import GrantsKit
from swing.rules.catalogue.sections import INTERNAL_AFFAIRS
from swing.rules.creation.casting import Casting, build_in_common, cast, posting
from swing.rules.creation.outfitting import claim_grants, draw_kit
from swing.rules.house.house_rules import HouseRules
from swing.rules.kit.answers import stunts_with_kit

STEPS = ("identity", "aspects", "skills", "stunts", "kit")

# Ways to spread twenty points, best skill first.
_SPREADS = (
    (5, 4, 3, 2, 2, 2, 1, 1),
    (4, 4, 3, 3, 2, 2, 1, 1),
    (4, 3, 3, 3, 2, 2, 2, 1),
    (5, 3, 3, 3, 2, 2, 1, 1),
    (6, 3, 3, 2, 2, 2, 1, 1),
)
# A villain outclasses any one agent, with 24 to 30 points.
_VILLAINS_SPREADS = (
    (5, 4, 4, 3, 3, 2, 2, 1),
    (6, 4, 4, 3, 3, 2, 2, 1, 1),
    (5, 5, 4, 4, 3, 2, 2, 1, 1),
    (6, 5, 4, 3, 3, 3, 2, 1, 1),
    (6, 5, 4, 4, 3, 3, 2, 2, 1),
)
_VILLAINS_STUNT_COUNTS = (3, 4)
_SHORTEST_TELLING_WORD = 4


def fill_blanks(
    agent: Agent,
    rules: HouseRules,
    random: Random,
    steps: Collection[str] = STEPS,
    *,
    others: Sequence[Agent] = (),
    seen: Agent | None = None,
) -> Agent:
    """The agent is made unlike the `others`. For `seen`, see `cast`."""
    rules = rules_for(agent, rules)
    if agent.villain:
        return _fill_villain(agent, rules, random, steps)
    casting = cast(agent, rules, random, others, seen)
    if "identity" in steps:
        agent = _fill_section(agent, casting, rules, random)
        agent = _fill_identity(agent, casting, random)
    if "aspects" in steps:
        agent = _fill_aspects(agent, casting, rules, random)
    if "skills" in steps:
        agent = spend_skill_points(agent, casting, rules, random)
    if "stunts" in steps:
        agent = pick_stunts(agent, casting, rules, random)
    if "kit" in steps:
        agent = draw_kit(agent, casting.archetype, rules, random)
    if "identity" in steps and "skills" in steps and not agent.languages:
        agent = agent.but(languages=languages_for(agent, casting, rules, random))
    return agent


def spend_skill_points(agent: Agent, casting: Casting, rules: HouseRules, random: Random) -> Agent:
    spread = _within(random.choice(_SPREADS), rules.skill_points)
    return _fill_skills(agent, casting.archetype, spread, rules, random)


def pick_stunts(agent: Agent, casting: Casting, rules: HouseRules, random: Random) -> Agent:
    """With their choices made, and whatever kit they grant."""
    agent = _fill_stunts(agent, casting.archetype, rules, random)
    agent = claim_grants(agent, casting.archetype, rules, random)
    return _make_choices(agent, casting.archetype, rules, random)


def languages_for(agent: Agent, casting: Casting, rules: HouseRules, random: Random) -> str:
    """None for a name that ERIC cannot place. Linguist's five are that stunt's own choice."""
    if not casting.origin:
        return ""
    learnt = " ".join(taken.choice for taken in agent.stunts)
    foreign = [each for each in casting.foreign_languages(random) if each not in learnt]
    spoken = list(dict.fromkeys([casting.origin.language, "English", *foreign]))
    return ", ".join(spoken[: languages(agent.but(stunts=()), rules).value])


def _within(spread: Sequence[int], points: int) -> list[int]:
    """A small budget keeps the spread's shape, or it would all go on two or three skills."""
    return [min(level, ceil(level * points / sum(spread))) for level in spread]


def _shuffled(items: Iterable[str], random: Random) -> list[str]:
    pile = list(items)
    random.shuffle(pile)
    return pile


def _telling_words(text: str) -> list[str]:
    return [fold(word) for word in text.split() if len(word) >= _SHORTEST_TELLING_WORD]


def _fill_section(agent: Agent, casting: Casting, rules: HouseRules, random: Random) -> Agent:
    """Section 11 is drawn apart from all else, so that nothing else on the sheet goes with it."""
    apparent = agent.apparent_section or posting(casting.archetype, rules, random)
    drawn = random.choice(list(rules.sections))
    if (agent.section or drawn) == INTERNAL_AFFAIRS:
        return agent.but(section=INTERNAL_AFFAIRS, cover_section=apparent)
    return agent.but(section=apparent)


def _fill_identity(agent: Agent, casting: Casting, random: Random) -> Agent:
    for field in ("name", "concept", "appearance", "background"):
        if not getattr(agent, field):
            agent = agent.but(**{field: casting.ideas(field, agent, random)[0]})
    return agent


def _fill_aspects(agent: Agent, casting: Casting, rules: HouseRules, random: Random) -> Agent:
    free_allowed = rules.aspect_count - len(FIXED_SLOTS)
    written = set(map(gist, agent.aspects.values()))
    for slot in required_slots(rules):
        free_are_full = len(agent.aspects.keys() - FIXED_SLOTS) >= free_allowed
        if slot in agent.aspects or (slot not in FIXED_SLOTS and free_are_full):
            continue
        # The player may have used up this slot's own ideas in other slots.
        ideas = chain(casting.aspect_ideas(slot, agent, random), examples_for("past", None))
        text = next(idea for idea in ideas if gist(idea) not in written)
        written.add(gist(text))
        agent = write_aspect(agent, slot, text, rules)
    return agent


def _fill_skills(
    agent: Agent, archetype: Outline, spread: Sequence[int], rules: HouseRules, random: Random
) -> Agent:
    """The archetype's two best come first, then those that stunts need, then its others."""
    available = open_skills(agent, rules)
    opened = [key for key, skill in available.items() if skill.needs_stunt]
    needed = [
        key for held in stunts_held(agent, rules) if held.entry for key in held.entry.skills[:1]
    ]
    best, rest = archetype.skills[:2], archetype.skills[2:]
    wanted = dict.fromkeys([*opened, *best, *needed, *rest, *_shuffled(available, random)])
    untouched = [key for key in wanted if key in available and key not in agent.skills]

    def raised(agent: Agent, skill: str, levels: int) -> Agent:
        room = min(
            rules.skill_points - agent.skill_points, rules.highest_skill - agent.level(skill)
        )
        return set_skill(agent, skill, agent.level(skill) + max(min(levels, room), 0), rules)

    for skill, levels in zip(untouched, spread[len(agent.skills) :], strict=False):
        agent = raised(agent, skill, levels)
    # What is left goes round a point at a time, and last to the skills that the player set.
    for skills in (untouched, list(available)):
        for skill in skills * rules.highest_skill:
            if agent.skill_points >= rules.skill_points:
                return agent
            agent = raised(agent, skill, 1)
    return agent


def _fill_stunts(agent: Agent, archetype: Outline, rules: HouseRules, random: Random) -> Agent:
    fitting = [fit.stunt.key for fit in stunts_that_fit(agent, rules)]
    ordinary = [stunt.key for stunt in rules.stunts_on_offer if not stunt.superhuman]
    # A gadget or a companion is of use whatever its owner's skills.
    signature = [
        key
        for key in archetype.stunts
        if key in ordinary
        and (key in fitting or not fitting or rules.stunts[key].effects_of(GrantsKit))
    ]
    for key in [*_shuffled(signature, random), *fitting, *_shuffled(ordinary, random)]:
        if len(agent.stunts) >= rules.stunt_count:
            break
        name = rules.stunts[key].name
        if not any(alike(held.name, name) for held in stunts_held(agent, rules)):
            agent = take_stunt(agent, key, rules)
    return agent


def _make_choices(agent: Agent, archetype: Outline, rules: HouseRules, random: Random) -> Agent:
    for held in stunts_with_kit(agent, rules):
        if held.entry and held.entry.choice and held.awaits_choice:
            suited = archetype.choices.get(held.entry.key)
            choice = suited or random.choice(held.entry.choice.options)
            agent = reword_stunt(agent, held.taken.id, choice=choice)
    return agent


def _fill_villain(
    villain: Agent, rules: HouseRules, random: Random, steps: Collection[str]
) -> Agent:
    """With no budget to meet, a step counts as filled once it has the least that ERIC gives."""
    archetype = _closest_villain(villain, random)
    spread = random.choice(_VILLAINS_SPREADS)
    aims = rules.but(skill_points=sum(spread), stunt_count=random.choice(_VILLAINS_STUNT_COUNTS))
    if "identity" in steps:
        villain = villain.but(
            name=villain.name or random.choice(archetype.names),
            concept=villain.concept or archetype.concept,
            appearance=villain.appearance or archetype.appearance,
            background=villain.background or archetype.background,
        )
    if "aspects" in steps:
        villain = _fill_villains_aspects(villain, archetype, rules)
    if "skills" in steps and villain.skill_points < min(map(sum, _VILLAINS_SPREADS)):
        villain = _fill_skills(villain, archetype, spread, aims, random)
    if "stunts" in steps:
        if len(villain.stunts) < min(_VILLAINS_STUNT_COUNTS):
            villain = _fill_stunts(villain, archetype, aims, random)
        villain = _make_choices(villain, archetype, rules, random)
    return villain


def _closest_villain(villain: Agent, random: Random) -> VillainArchetype:
    words = _telling_words(f"{villain.name} {villain.concept}")
    written = {villain.name, villain.concept, villain.background, *villain.aspects.values()}

    def closeness(archetype: VillainArchetype) -> tuple[int, int, int, float]:
        own = {*archetype.names, archetype.concept, archetype.background, *archetype.aspects}
        title, story = fold(archetype.concept), fold(archetype.background)
        return (
            len(written & own),
            sum(3 * (word in title) + (word in story) for word in words),
            build_in_common(villain, archetype),
            random.random(),
        )

    return max(villain_examples().archetypes.values(), key=closeness)


def _fill_villains_aspects(villain: Agent, archetype: VillainArchetype, rules: HouseRules) -> Agent:
    for slot, its_own in zip(free_slots(USUAL_ASPECTS), archetype.aspects, strict=True):
        if slot in villain.aspects or len(villain.aspects) >= USUAL_ASPECTS:
            continue
        unused = (
            idea
            for idea in (its_own, *archetype.aspects)
            if not any(alike(idea, written) for written in villain.aspects.values())
        )
        villain = write_aspect(villain, slot, next(unused), rules)
    return villain


def check_filled(before: Frozen, after: Frozen) -> None:
    """For any kind of sheet that ERIC has been asked to fill."""
    if after == before:
        raise Refusal("ERIC fills only what is blank. Clear something, and ask again.")
