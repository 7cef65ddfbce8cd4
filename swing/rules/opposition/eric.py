"""ERIC fills in what Control has left blank on a henchman, goons or a hazard."""

from collections.abc import Iterable, Mapping
from functools import cache
from random import Random
from typing import TypeVar

from swing.rules.basics.fixtures import read_fixtures
from swing.rules.basics.frozen import Frozen
from swing.rules.basics.shuffling import shuffled
from swing.rules.basics.text import alike, fold
from swing.rules.catalogue.skills_and_stunts import book_skills
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics.tables import Arena
from swing.rules.opposition.aspect_lists import slots_for
from swing.rules.opposition.hazards import Hazard
from swing.rules.opposition.minions import Goons, Henchman, arenas_for, set_stunt, with_quality
from swing.rules.opposition.opponent import Sheet, set_skill

_HENCHMAN_ASPECTS = 2
_GOON_ASPECTS = 1
_SHORTEST_TELLING_WORD = 4
_IDLE_WORDS = frozenset(
    {"from", "have", "into", "once", "only", "some", "than", "that", "their", "they", "very"}
    | {"what", "when", "which", "whose", "will", "with"}
)

_Minion = TypeVar("_Minion", Henchman, Goons)


class MinionArchetype(Frozen):
    """A henchman or a squad whose parts belong together. Arenas and skills run best first."""

    names: tuple[str, ...]
    concept: str
    aspects: tuple[str, ...]
    arenas: tuple[Arena, ...]
    skills: tuple[str, ...]
    stunts: tuple[str, ...]
    equipment: str


@cache
def archetypes(kind: str) -> tuple[MinionArchetype, ...]:
    return tuple(
        MinionArchetype(**table) for table in read_fixtures("inspiration/minions.toml")[kind]
    )


@cache
def stock_hazards(kind: str) -> tuple[Hazard, ...]:
    tables = read_fixtures("inspiration/hazards.toml")[kind]
    return tuple(Hazard.model_validate({"kind": kind, **table}) for table in tables)


def fill_blanks(sheet: Sheet, rules: HouseRules, random: Random) -> Sheet:
    if isinstance(sheet, Henchman):
        return _fill_henchman(sheet, rules, random)
    if isinstance(sheet, Goons):
        return _fill_goons(sheet, rules, random)
    return _fill_hazard(sheet, random)


def words_in_common(written: Iterable[str], stock: Iterable[str]) -> int:
    return len(_telling_words(written) & _telling_words(stock))


def _telling_words(texts: Iterable[str]) -> set[str]:
    words = set(map(fold, " ".join(texts).replace("-", " ").split())) - _IDLE_WORDS
    return {word.removesuffix("s") for word in words if len(word) >= _SHORTEST_TELLING_WORD}


def topped_up(aspects: Mapping[str, str], wanted: int, ideas: Iterable[str]) -> dict[str, str]:
    """Ideas go in the first free slots, unless they repeat what is written."""
    filled = dict(aspects)
    unused = (idea for idea in ideas if not any(alike(idea, text) for text in aspects.values()))
    free_slots = (slot for slot in slots_for(aspects, wanted) if slot not in aspects)
    for slot, idea in zip(free_slots, unused, strict=False):
        if len(filled) < wanted:
            filled[slot] = idea
    return filled


def _fill_henchman(henchman: Henchman, rules: HouseRules, random: Random) -> Henchman:
    quality = henchman.quality
    untouched = Henchman(quality=quality)
    if henchman in (untouched, with_quality(untouched, quality)):
        archetype = random.choice(archetypes(henchman.kind))
        henchman = henchman.but(arenas=arenas_for(quality, list(archetype.arenas)))
    else:
        best_arena = max(Arena, key=lambda arena: henchman.arenas[arena])
        archetype = _closest_archetype(henchman, best_arena, random)

    henchman = _fill_words(henchman, archetype, _HENCHMAN_ASPECTS, random)
    henchman = _fill_skills(henchman, archetype, rules, random)
    if henchman.stunts:
        return henchman
    # Each stunt costs a FATE point, and one point is kept to spend.
    affordable = henchman.fate.value - 1
    return _add_stunts(henchman, min(random.randint(1, 2), affordable), archetype, rules, random)


def _fill_goons(goons: Goons, rules: HouseRules, random: Random) -> Goons:
    if goons == Goons(quality=goons.quality, count=goons.count):
        archetype = random.choice(archetypes(goons.kind))
        goons = goons.but(arena=archetype.arenas[0])
    else:
        archetype = _closest_archetype(goons, goons.arena, random)

    goons = _fill_words(goons, archetype, _GOON_ASPECTS, random)
    # Goons may have fewer skills than their quality and no stunt, so neither is a blank by itself.
    if goons.skills:
        return goons
    goons = _fill_skills(goons, archetype, rules, random)
    if goons.stunts:
        return goons
    return _add_stunts(goons, random.randint(0, 1), archetype, rules, random)


def _closest_archetype(
    minion: Henchman | Goons, best_arena: Arena, random: Random
) -> MinionArchetype:
    """The one that shares most with what Control has written. Chance settles a tie."""
    written = [minion.name, minion.concept, minion.equipment, *minion.aspects.values()]

    def closeness(archetype: MinionArchetype) -> tuple[int, int, bool, float]:
        title = [*archetype.names, archetype.concept]
        story = [*archetype.aspects, archetype.equipment]
        skills = sum(skill in minion.skills for skill in archetype.skills[:3])
        stunts = sum(taken.key in archetype.stunts for taken in minion.stunts)
        return (
            3 * words_in_common(written, title) + words_in_common(written, story),
            skills + 2 * stunts,
            archetype.arenas[0] is best_arena,
            random.random(),
        )

    named = [each for each in archetypes(minion.kind) if minion.name in each.names]
    return max(named or archetypes(minion.kind), key=closeness)


def _fill_words(
    minion: _Minion, archetype: MinionArchetype, aspects: int, random: Random
) -> _Minion:
    return minion.but(
        name=minion.name or random.choice(archetype.names),
        concept=minion.concept or archetype.concept,
        aspects=topped_up(minion.aspects, aspects, shuffled(archetype.aspects, random)),
        equipment=minion.equipment or archetype.equipment,
    )


def _fill_skills(
    minion: _Minion, archetype: MinionArchetype, rules: HouseRules, random: Random
) -> _Minion:
    ordinary: list[str] = [key for key, skill in book_skills().items() if not skill.needs_stunt]
    for skill in [*archetype.skills, *shuffled(ordinary, random)]:
        if len(minion.skills) < minion.quality:
            minion = set_skill(minion, skill, True, rules)
    return minion


def _add_stunts(
    minion: _Minion, count: int, archetype: MinionArchetype, rules: HouseRules, random: Random
) -> _Minion:
    """The archetype's come first. If the table has banned those, any that suits a skill will do."""
    on_offer = {stunt.key: stunt for stunt in rules.stunts_on_offer}
    signature: list[str] = [key for key in archetype.stunts if key in on_offer]
    fitting: list[str] = [
        key
        for key, stunt in on_offer.items()
        if set(stunt.skills) & set(minion.skills) and not (stunt.superhuman or stunt.choice)
    ]
    for key in [*signature, *shuffled(fitting, random)]:
        if len(minion.stunts) < count:
            minion = set_stunt(minion, key, True, rules)
    return minion


def _fill_hazard(hazard: Hazard, random: Random) -> Hazard:
    def closeness(stock: Hazard) -> tuple[int, int, int, float]:
        written = [hazard.name, hazard.detail]
        return (
            3 * words_in_common(written, [stock.name]) + words_in_common(written, [stock.detail]),
            len(set(hazard.effects) & set(stock.effects)),
            len(set(hazard.skills) & set(stock.skills)),
            random.random(),
        )

    closest = max(stock_hazards(hazard.kind), key=closeness)
    return hazard.but(
        name=hazard.name or closest.name,
        ratings=closest.ratings | hazard.ratings,
        effects=hazard.effects or closest.effects,
        skills=hazard.skills or closest.skills,
        detail=hazard.detail or closest.detail,
    )
