"""Harming an organisation, by an attack or by a mission."""

from swing.rules.basics.problems import Refusal
from swing.rules.mechanics.harm import Severity
from swing.rules.organisations import figures
from swing.rules.organisations.building import mark_stress, write_consequence
from swing.rules.organisations.sheet import Organisation
from swing.rules.wars.efforts import wear_down
from swing.rules.wars.turns_taken import Damage, WarHit


def inflict(victim: Organisation, damage: Damage) -> tuple[Organisation, WarHit]:
    track, skill = damage.track, victim.rating(damage.skill)
    worn = wear_down(victim, damage.skill, damage.levels) if damage.skill else victim
    hit = WarHit(
        target=damage.target,
        track=track,
        stress=damage.stress,
        room=figures.room_left(victim, track),
        skill=damage.skill,
        skill_name=skill.name if skill else "",
        levels_lost=victim.level(damage.skill) - worn.level(damage.skill),
    )
    return mark_stress(worn, track, figures.marked_stress(victim, track) + hit.marked), hit


def can_absorb(victim: Organisation, hit: WarHit) -> bool:
    """Only until more stress lands on the same track."""
    return bool(hit.marked) and figures.room_left(victim, hit.track) >= hit.room - hit.marked


def absorb(
    victim: Organisation, hit: WarHit, severity: Severity, text: str
) -> tuple[Organisation, WarHit]:
    """A consequence takes the place of some of a hit's stress. Several may meet one hit."""
    if victim.consequences.get(severity) == text:
        return victim, hit
    if severity in victim.consequences:
        raise Refusal(f"{victim.known_as} already has a {severity} consequence. Choose another.")
    if not hit.marked:
        raise Refusal("That hit has no stress left to absorb.")
    if not can_absorb(victim, hit):
        raise Refusal("That track has been hit again since. Take it against the later hit.")
    softened = hit.but(absorbed=hit.absorbed + severity.absorbs)
    marked = figures.marked_stress(victim, hit.track) - (hit.marked - softened.marked)
    spared = mark_stress(victim, hit.track, max(marked, 0))
    return write_consequence(spared, severity, text), softened
