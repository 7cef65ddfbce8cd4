"""ERIC fills in what Control has left blank on an organisation, and changes nothing else."""

from collections.abc import Iterator
from functools import cache
from random import Random

from swing.rules.basics.fixtures import read_fixtures
from swing.rules.basics.frozen import Frozen
from swing.rules.basics.shuffling import shuffled
from swing.rules.basics.text import alike
from swing.rules.mechanics import ladder
from swing.rules.opposition.eric import topped_up, words_in_common
from swing.rules.organisations import figures
from swing.rules.organisations.building import add_arena
from swing.rules.organisations.catalogue import catalogue
from swing.rules.organisations.sheet import Holding, Organisation, SkillRating, skill_id

_SCALE_FOR_A_HOLDING = 2
_SCALE_FOR_TWO_HOLDINGS = 4
# Middling ones make the best enemies, so they come up most.
_SCALES = (1, 2, 2, 3, 3, 3, 4, 4, 5, 6)
_OPPOSITES = {"secrecy": "reputation", "reputation": "secrecy"}


class StockHolding(Frozen):
    """The most telling quality comes first, since a poor organisation cannot pay for all."""

    name: str
    size: int
    qualities: tuple[str, ...]
    aspect: str = ""


class OrganisationArchetype(Frozen):
    """A kind of organisation whose parts belong together. Arenas and skills run best first."""

    names: tuple[str, ...]
    concept: str
    aspects: tuple[str, ...]
    arenas: tuple[str, ...]
    skills: tuple[str, ...]
    labels: dict[str, str] = {}
    holdings: tuple[StockHolding, ...]


class Stock(Frozen):
    ancient_aspects: tuple[str, ...]
    archetypes: tuple[OrganisationArchetype, ...]


@cache
def stock() -> Stock:
    return Stock(**read_fixtures("inspiration/organisations.toml"))


def invent(random: Random) -> Organisation:
    scale = random.choice(_SCALES)
    # The rules let a million members keep to one village, but it would take some explaining.
    scope = random.randint(scale, len(catalogue().scopes))
    return fill_blanks(Organisation(scale=scale, scope=scope), random)


def fill_blanks(organisation: Organisation, random: Random) -> Organisation:
    archetype = _closest_archetype(organisation, random)
    ideas = shuffled(archetype.aspects, random)
    organisation = organisation.but(
        name=organisation.name or random.choice(archetype.names),
        concept=organisation.concept or archetype.concept,
        aspects=topped_up(organisation.aspects, organisation.scale, ideas),
    )
    organisation = _fill_arenas(organisation, archetype)
    organisation = _fill_holdings(organisation, archetype, random)
    organisation = _fill_skills(organisation, archetype, random)
    return _fill_ancient_aspects(_fill_labels(organisation, archetype, random), random)


def _closest_archetype(organisation: Organisation, random: Random) -> OrganisationArchetype:
    """The one that shares most with what Control has written. Chance settles a tie."""
    written = [
        organisation.name,
        organisation.concept,
        *organisation.aspects.values(),
        *(holding.name for holding in organisation.holdings),
    ]

    def closeness(archetype: OrganisationArchetype) -> tuple[int, float]:
        title = [*archetype.names, archetype.concept]
        story = [*archetype.aspects, *archetype.arenas, *(each.name for each in archetype.holdings)]
        words = 3 * words_in_common(written, title) + words_in_common(written, story)
        arenas = words_in_common(organisation.arenas, archetype.arenas[:4])
        skills = sum(rating.key in archetype.skills[:3] for rating in organisation.skills)
        return 2 * words + arenas + skills, random.random()

    every = stock().archetypes
    named = [each for each in every if any(alike(organisation.name, name) for name in each.names)]
    return max(named or every, key=closeness)


def _points_left(organisation: Organisation) -> int:
    return figures.points_allowed(organisation) - organisation.points_spent


def _fill_arenas(organisation: Organisation, archetype: OrganisationArchetype) -> Organisation:
    """A list that Control has begun grows only as far as it must."""
    fewest = figures.arenas_allowed(organisation).start
    wanted = fewest if organisation.arenas else organisation.scope
    for arena in archetype.arenas:
        if len(organisation.arenas) < wanted:
            organisation = add_arena(organisation, arena)
    return organisation


def _fill_holdings(
    organisation: Organisation, archetype: OrganisationArchetype, random: Random
) -> Organisation:
    if organisation.holdings or organisation.scale < _SCALE_FOR_A_HOLDING:
        return organisation
    most = 2 if organisation.scale >= _SCALE_FOR_TWO_HOLDINGS else 1
    # About a third of the points, which leaves enough for skills.
    budget = min(organisation.scale + 1, _points_left(organisation))
    for idea in random.sample(archetype.holdings, most):
        if budget > 0:
            # A new id each time, or it would be as well known as a holding that it replaces.
            holding = _within_budget(idea, random.randbytes(6).hex(), budget)
            organisation = organisation.with_holding(holding)
            budget -= holding.cost
    return organisation


def _within_budget(idea: StockHolding, id_: str, budget: int) -> Holding:
    qualities = tuple(sorted(idea.qualities[:budget]))
    bare = Holding(
        id=id_,
        name=idea.name,
        qualities=qualities,
        aspect=idea.aspect if "ancient" in qualities else "",
    )
    return bare.but(size=min(idea.size, budget - bare.cost))


def _fill_skills(
    organisation: Organisation, archetype: OrganisationArchetype, random: Random
) -> Organisation:
    held = {rating.key for rating in organisation.skills}
    ordinary = [key for key, skill in catalogue().skills.items() if not skill.special]
    fresh = [
        SkillRating(id=key, key=key)
        for key in dict.fromkeys([*archetype.skills, *shuffled(ordinary, random)])
        if key not in held and _OPPOSITES.get(key) not in held
    ]
    added = [rating for rating in _raised(fresh, _points_left(organisation)) if rating.bought]
    # Control's own levels are raised only when the points have nowhere else to go.
    spare = _points_left(organisation) - sum(rating.bought for rating in added)
    return organisation.but(skills=(*_raised(list(organisation.skills), spare), *added))


def _raised(best_first: list[SkillRating], points: int) -> list[SkillRating]:
    ratings = list(best_first)
    for place in _pyramid(len(ratings)):
        rating = ratings[place]
        if points > 0 and rating.bought >= 0 and rating.at_best < ladder.TOP:
            ratings[place] = rating.but(bought=rating.bought + 1)
            points -= 1
    return ratings


def _pyramid(skills: int) -> Iterator[int]:
    """Which skill gets each point. Every round takes in two more, so nine make 3, 2, 2, 1, 1."""
    for round_ in range(skills + ladder.TOP):
        yield from range(min(2 * round_ + 1, skills))


def _fill_labels(
    organisation: Organisation, archetype: OrganisationArchetype, random: Random
) -> Organisation:
    ratings = list(organisation.skills)
    for place, rating in enumerate(ratings):
        skill = catalogue().skills.get(rating.key)
        # A label changes the id, which would make an old breach look like a new one.
        is_on_ladder = rating.bought >= 0 and rating.at_best <= ladder.TOP
        if rating.label or not skill or not is_on_ladder:
            continue
        own = [archetype.labels[rating.key]] if rating.key in archetype.labels else []
        for label in [*own, *shuffled(skill.labels, random)]:
            id_ = skill_id(rating.key, label)
            if all(other.id != id_ for other in ratings):
                ratings[place] = rating.but(id=id_, label=label)
                break
    return organisation.but(skills=tuple(ratings))


def _fill_ancient_aspects(organisation: Organisation, random: Random) -> Organisation:
    for holding in organisation.holdings:
        if "ancient" in holding.qualities and not holding.aspect:
            used = {each.aspect for each in organisation.holdings}
            ideas = shuffled(stock().ancient_aspects, random)
            aspect = min(ideas, key=lambda idea: idea in used)
            organisation = organisation.with_holding(holding.but(aspect=aspect))
    return organisation
