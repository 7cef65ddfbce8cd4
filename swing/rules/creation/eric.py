"""ERIC, SWING's computer, fills in what a player has left blank and changes nothing else."""

from collections.abc import Collection, Iterable, Sequence
from math import ceil
from random import Random

from swing.rules.agents.agent import FIXED_SLOTS, Agent
from swing.rules.agents.aspects import free_slots, required_slots, write_aspect
from swing.rules.agents.budgets import rules_for
from swing.rules.agents.figures import languages
from swing.rules.agents.held_stunts import stunts_held
from swing.rules.agents.inspiration import (
    Archetype,
    Outline,
    VillainArchetype,
    archetypes,
    examples_for,
    name_stocks,
    section_aspects,
    villain_examples,
)
from swing.rules.agents.skills import open_skills, set_skill
from swing.rules.agents.stunt_search import stunts_that_fit
from swing.rules.agents.stunts import reword_stunt, take_stunt
from swing.rules.agents.villains import USUAL_ASPECTS
from swing.rules.basics.frozen import Frozen
from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import alike, fold
from swing.rules.catalogue.sections import INTERNAL_AFFAIRS
from swing.rules.house.house_rules import HouseRules
from swing.rules.kit.answers import stunts_with_kit

STEPS = ("identity", "aspects", "skills", "stunts")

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
    agent: Agent, rules: HouseRules, random: Random, steps: Collection[str] = STEPS
) -> Agent:
    rules = rules_for(agent, rules)
    if agent.villain:
        return _fill_villain(agent, rules, random, steps)
    archetype = _closest_archetype(agent, rules, random)
    if "identity" in steps:
        agent = _fill_section(agent, archetype, rules, random)
        agent = _fill_identity(agent, archetype, random)
    if "aspects" in steps:
        agent = _fill_aspects(agent, archetype, rules, random)
    if "skills" in steps:
        spread = _within(random.choice(_SPREADS), rules.skill_points)
        agent = _fill_skills(agent, archetype, spread, rules, random)
    if "stunts" in steps:
        agent = _fill_stunts(agent, archetype, rules, random)
        agent = _make_choices(agent, archetype, rules, random)
    if "identity" in steps and "skills" in steps:
        agent = _fill_languages(agent, rules, random)
    return agent


def _within(spread: Sequence[int], points: int) -> list[int]:
    """A small budget keeps the spread's shape, or it would all go on two or three skills."""
    return [min(level, ceil(level * points / sum(spread))) for level in spread]


def _shuffled(items: Iterable[str], random: Random) -> list[str]:
    pile = list(items)
    random.shuffle(pile)
    return pile


def _telling_words(text: str) -> list[str]:
    return [fold(word) for word in text.split() if len(word) >= _SHORTEST_TELLING_WORD]


def _build_in_common(agent: Agent, outline: Outline) -> int:
    skills = sum(agent.level(skill) for skill in outline.skills[:4])
    stunts = sum(taken.key in outline.stunts for taken in agent.stunts)
    return skills + 2 * stunts


def _is_at_home(agent: Agent, archetype: Archetype) -> bool:
    if archetype.section is None:
        return archetype.concept == agent.concept
    return archetype.section == agent.apparent_section


def _closest_archetype(agent: Agent, rules: HouseRules, random: Random) -> Archetype:
    """The one that shares most with what the player has chosen. Chance settles a tie."""
    words = _telling_words(agent.concept)
    written = set(agent.aspects.values())

    def closeness(archetype: Archetype) -> tuple[bool, int, int, int, float]:
        own_aspects = {archetype.past, archetype.cover, *section_aspects(archetype.section)}
        title = fold(" ".join([archetype.concept, *archetype.stunts]))
        story = fold(" ".join([archetype.past, archetype.cover, archetype.background]))
        return (
            _is_at_home(agent, archetype),
            len(written & own_aspects) + 3 * (archetype.concept == agent.concept),
            sum(3 * (word in title) + (word in story) for word in words),
            _build_in_common(agent, archetype),
            random.random(),
        )

    sections = (None, *rules.sections)
    return max((each for each in archetypes() if each.section in sections), key=closeness)


def _fill_section(agent: Agent, archetype: Archetype, rules: HouseRules, random: Random) -> Agent:
    """Section 11 is drawn apart from all else, so that nothing else on the sheet goes with it."""
    covers = [number for number in rules.sections if number != INTERNAL_AFFAIRS]
    apparent = agent.apparent_section or archetype.section or random.choice(covers)
    drawn = random.choice(list(rules.sections))
    if (agent.section or drawn) == INTERNAL_AFFAIRS:
        return agent.but(section=INTERNAL_AFFAIRS, cover_section=apparent)
    return agent.but(section=apparent)


def _fill_identity(agent: Agent, archetype: Archetype, random: Random) -> Agent:
    names = random.choice(name_stocks())
    return agent.but(
        name=agent.name or f"{random.choice(names.given)} {random.choice(names.family)}",
        concept=agent.concept or archetype.concept,
        appearance=agent.appearance or archetype.appearance,
        background=agent.background or archetype.background,
    )


def _fill_languages(agent: Agent, rules: HouseRules, random: Random) -> Agent:
    """The native tongue follows the family name. Linguist's five are that stunt's own choice."""
    family = agent.name.rpartition(" ")[2]
    native = [stock.language for stock in name_stocks() if family in stock.family]
    if agent.languages or not native:
        return agent
    others = _shuffled(sorted({stock.language for stock in name_stocks()}), random)
    spoken = list(dict.fromkeys([native[0], "English", *others]))
    count = languages(agent.but(stunts=()), rules).value
    return agent.but(languages=", ".join(spoken[:count]))


def _fill_aspects(agent: Agent, archetype: Archetype, rules: HouseRules, random: Random) -> Agent:
    section = agent.apparent_section or archetype.section
    suited = section_aspects(section if archetype.section else None)
    first_choices = {
        "section": _shuffled(suited, random),
        "past": [archetype.past],
        "cover": [archetype.cover],
    }
    free_allowed = rules.aspect_count - len(FIXED_SLOTS)
    for slot in required_slots(rules):
        free_are_full = len(agent.aspects.keys() - FIXED_SLOTS) >= free_allowed
        if slot in agent.aspects or (slot not in FIXED_SLOTS and free_are_full):
            continue
        examples = examples_for(slot, section)
        unused = (
            idea
            for idea in first_choices.get(slot, []) + _shuffled(examples, random)
            if not any(alike(idea, written) for written in agent.aspects.values())
        )
        # The player may have used up this slot's own examples in other slots.
        agent = write_aspect(
            agent, slot, next(unused, f"{archetype.concept} through and through"), rules
        )
    return agent


def _fill_skills(
    agent: Agent, archetype: Outline, spread: Sequence[int], rules: HouseRules, random: Random
) -> Agent:
    """Skills that the player's stunts need come first, then the archetype's, then any."""
    available = open_skills(agent, rules)
    opened = [key for key, skill in available.items() if skill.needs_stunt]
    needed = [
        key for held in stunts_held(agent, rules) if held.entry for key in held.entry.skills[:1]
    ]
    wanted = dict.fromkeys([*opened, *needed, *archetype.skills, *_shuffled(available, random)])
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
            if agent.skill_points < rules.skill_points:
                agent = raised(agent, skill, 1)
    return agent


def _fill_stunts(agent: Agent, archetype: Outline, rules: HouseRules, random: Random) -> Agent:
    fitting = [fit.stunt.key for fit in stunts_that_fit(agent, rules)]
    ordinary = [stunt.key for stunt in rules.stunts_on_offer if not stunt.superhuman]
    signature = [key for key in archetype.stunts if key in (fitting or ordinary)]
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
            _build_in_common(villain, archetype),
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
