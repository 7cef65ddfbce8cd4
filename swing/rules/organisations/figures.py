"""An organisation's budgets and stress tracks."""

from swing.rules.agents.figures import BASE_STRESS
from swing.rules.basics.totals import Part, Total
from swing.rules.mechanics.harm import Track
from swing.rules.organisations.sheet import Organisation, SkillRating

POINTS_A_SCALE = 4
ARENA_LEEWAY = 2

_STRESS_SKILLS = {
    Track.PHYSICAL: ("security", "arms"),
    Track.COMPOSURE: ("sway", "control"),
    Track.SOCIAL: ("reputation",),
}


def points_allowed(organisation: Organisation) -> int:
    return POINTS_A_SCALE * organisation.scale


def arenas_allowed(organisation: Organisation) -> range:
    scope = organisation.scope
    return range(max(scope - ARENA_LEEWAY, 0), scope + ARENA_LEEWAY + 1)


def stress_skill(organisation: Organisation, track: Track) -> SkillRating | None:
    held = (rating for rating in organisation.skills if rating.key in _STRESS_SKILLS[track])
    return max(held, key=lambda rating: rating.at_best, default=None)


def stress_track(organisation: Organisation, track: Track) -> Total:
    """Levels lost in a war never shrink it."""
    base, skill = Part("to start", BASE_STRESS), stress_skill(organisation, track)
    return Total.of(base, Part(skill.name, max(skill.at_best, 0))) if skill else Total.of(base)


def marked_stress(organisation: Organisation, track: Track) -> int:
    return min(organisation.stress[track], stress_track(organisation, track).value)


def room_left(organisation: Organisation, track: Track) -> int:
    return stress_track(organisation, track).value - marked_stress(organisation, track)


def full_tracks(organisation: Organisation) -> list[Track]:
    marked = (track for track in Track if organisation.stress[track])
    return [track for track in marked if not room_left(organisation, track)]


def is_broken(organisation: Organisation) -> bool:
    """A ruined reputation takes it out only for a time."""
    return any(track is not Track.SOCIAL for track in full_tracks(organisation))
