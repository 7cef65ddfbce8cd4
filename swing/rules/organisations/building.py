"""Changing an organisation's sheet. `review.vet_change` decides whether a change stands."""

from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import alike, did_you_mean
from swing.rules.mechanics.harm import Severity, Track
from swing.rules.organisations import figures
from swing.rules.organisations.catalogue import catalogue
from swing.rules.organisations.sheet import Holding, Organisation, SkillRating, skill_id

# Even with leave to go over budget.
LONGEST_LIST = 30


def no_such_skill(name: str) -> str:
    suggestion = did_you_mean(name, catalogue().skills.values())
    return f"Organisations have no skill called “{name}”. {suggestion}"


def rating_or_blank(organisation: Organisation, id_: str) -> SkillRating:
    """The skill as the organisation has it, or at no levels if it is one of the book's."""
    if rating := organisation.rating(id_):
        return rating
    if id_ not in catalogue().skills:
        raise Refusal(no_such_skill(id_))
    return SkillRating(id=id_, key=id_)


def set_skill(organisation: Organisation, id_: str, bought: int) -> Organisation:
    rating = rating_or_blank(organisation, id_).but(bought=bought)
    return organisation.with_rating(rating.but(lost=min(rating.lost, max(rating.at_best, 0))))


def add_labelled_skill(organisation: Organisation, key: str, label: str) -> Organisation:
    id_ = skill_id(rating_or_blank(organisation, key).key, label)
    if organisation.rating(id_):
        return organisation
    return organisation.with_rating(SkillRating(id=id_, key=key, label=label, bought=1))


def add_arena(organisation: Organisation, arena: str) -> Organisation:
    if any(alike(arena, each) for each in organisation.arenas):
        return organisation
    return organisation.but(arenas=(*organisation.arenas, arena))


def remove_arena(organisation: Organisation, arena: str) -> Organisation:
    return organisation.but(arenas=tuple(each for each in organisation.arenas if each != arena))


def add_holding(organisation: Organisation, id_: str, name: str, size: int) -> Organisation:
    if any(holding.id == id_ for holding in organisation.holdings):
        return organisation
    return organisation.with_holding(Holding(id=id_, name=name, size=size))


def _standing_holding(organisation: Organisation, id_: str) -> Holding:
    holding = organisation.holding(id_)
    if holding.destroyed:
        raise Refusal(f"{holding.name} is destroyed, and its points are lost. Rebuild it first.")
    return holding


def resize_holding(organisation: Organisation, id_: str, size: int) -> Organisation:
    return organisation.with_holding(_standing_holding(organisation, id_).but(size=size))


def set_quality(organisation: Organisation, id_: str, quality: str, wanted: bool) -> Organisation:
    holding = _standing_holding(organisation, id_)
    others = set(holding.qualities) - {quality}
    qualities = others | {quality} if wanted else others
    return organisation.with_holding(holding.but(qualities=tuple(sorted(qualities))))


def cash_in(organisation: Organisation, id_: str) -> Organisation:
    """Its points come back."""
    sold = _standing_holding(organisation, id_)
    return organisation.but(holdings=tuple(each for each in organisation.holdings if each != sold))


def set_destroyed(organisation: Organisation, id_: str, destroyed: bool) -> Organisation:
    return organisation.with_holding(organisation.holding(id_).but(destroyed=destroyed))


def mark_stress(organisation: Organisation, track: Track, marked: int) -> Organisation:
    circles = figures.stress_track(organisation, track).value
    if not 0 <= marked <= circles:
        raise Refusal(f"{track.capitalize()} stress runs from 0 to {circles}.")
    return organisation.but(stress=organisation.stress | {track: marked})


def write_consequence(organisation: Organisation, severity: Severity, text: str) -> Organisation:
    """Blank text clears the slot."""
    written = organisation.consequences | {severity: text}
    return organisation.but(consequences={slot: text for slot, text in written.items() if text})


def unscathed(organisation: Organisation) -> Organisation:
    """As it was built, before any war."""
    skills = (rating.but(won=0, lost=0) for rating in organisation.skills if rating.bought)
    return organisation.but(
        skills=tuple(skills),
        holdings=tuple(holding.but(destroyed=False) for holding in organisation.holdings),
        stress=Organisation().stress,
        consequences={},
    )
