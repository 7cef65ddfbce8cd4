"""What one side of a war adds to its dice. A side is one organisation, or an alliance's members."""

from collections.abc import Mapping
from dataclasses import dataclass

from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import counted
from swing.rules.basics.totals import Part, Total
from swing.rules.catalogue.effects import LeadsOrganisation
from swing.rules.catalogue.skills_and_stunts import book_stunts
from swing.rules.mechanics.odds import Dice
from swing.rules.mechanics.tables import group_bonus
from swing.rules.organisations.building import no_such_skill
from swing.rules.organisations.catalogue import catalogue
from swing.rules.organisations.figures import is_broken
from swing.rules.organisations.sheet import Organisation, SkillRating

UNSKILLED = -3
OUTSIDE_ARENAS = -3
STANDING_IN = -3
FOR_A_SACRIFICE = 2
BORN_LEADER = book_stunts()["born-leader"].effects_of(LeadsOrganisation)[0].bonus

_STANDS_IN_FOR = {"arms": "security", "security": "arms"}

Members = Mapping[str, Organisation]


@dataclass(frozen=True)
class Effort:
    """Control's choices for one roll. Without `dice` from the table, they are rolled here."""

    skill: str
    outside_arenas: bool = False
    born_leader: bool = False
    sacrificed: int = 0
    modifier: int = 0
    dice: Dice | None = None


def still_standing(members: Members) -> dict[str, Organisation]:
    """Those in disgrace cannot attack, but can still defend and mend themselves."""
    return {id_: each for id_, each in members.items() if not is_broken(each)}


def pooled_skills(members: Members) -> dict[str, SkillRating]:
    """Each skill that any member has, at the best level among them."""
    ratings = (rating for member in members.values() for rating in member.skills)
    return {rating.id: rating for rating in sorted(ratings, key=lambda each: each.level)}


def sharing(members: Members, skill: str) -> list[str]:
    return [id_ for id_, member in members.items() if member.level(skill)]


def skill_bonus(members: Members, skill: str) -> Total:
    """The best that the side can do for that skill, which may be another standing in."""
    pool = pooled_skills(members)
    if skill not in pool and skill not in catalogue().skills:
        raise Refusal(no_such_skill(skill))
    key = pool[skill].key if skill in pool else skill

    def of(rating: SkillRating, *penalty: Part) -> Total:
        allies = Part("allies who share it", group_bonus(len(sharing(members, rating.id))))
        return Total.of(Part(f"for {rating.name}", rating.level), allies, *penalty)

    lacking = Total.of(Part(f"for having no {catalogue().skill_name(key)}", UNSKILLED))
    stand_ins = (
        of(rating, Part("standing in", STANDING_IN))
        for rating in pool.values()
        if rating.key == _STANDS_IN_FOR.get(key)
    )
    own = of(pool[skill]) if skill in pool else lacking
    return max([own, *stand_ins], key=lambda total: total.value)


def bonus(members: Members, effort: Effort) -> Total:
    _check_sacrifice(members, effort)
    return Total.of(
        *skill_bonus(members, effort.skill).parts,
        Part("acting outside its arenas", OUTSIDE_ARENAS * effort.outside_arenas),
        Part("Resources sacrificed", FOR_A_SACRIFICE * effort.sacrificed),
        Part("Born Leader", BORN_LEADER * effort.born_leader),
        Part("other reasons", effort.modifier),
    )


def resources_of(members: Members) -> int:
    return sum(member.level("resources") for member in members.values())


def _check_sacrifice(members: Members, effort: Effort) -> None:
    if effort.sacrificed and effort.skill == "resources":
        raise Refusal("Sacrificed Resources help only another skill.")
    held = resources_of(members)
    if not 0 <= effort.sacrificed <= held:
        raise Refusal(f"That side has {counted(held, 'level')} of Resources to sacrifice.")


def wear_down(organisation: Organisation, skill: str, levels: int) -> Organisation:
    """A skill stops at +0."""
    rating = organisation.rating(skill)
    if rating is None:
        raise Refusal(
            f"{organisation.known_as} does not have that skill. Choose another to damage."
        )
    return organisation.with_rating(rating.but(lost=rating.lost + min(levels, rating.level)))


def after_sacrifice(members: Members, effort: Effort) -> dict[str, Organisation]:
    """In an alliance, the richest member pays for each level."""
    poorer = dict(members)
    for _ in range(effort.sacrificed):
        richest = max(poorer, key=lambda id_: poorer[id_].level("resources"))
        poorer[richest] = wear_down(poorer[richest], "resources", 1)
    return poorer
