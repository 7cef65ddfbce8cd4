"""How many of a roll's shifts are spare, and which menu suits it."""

from swing.rules.harm import Track
from swing.rules.hooks import options_on
from swing.rules.live.chases import FOR_SPEED
from swing.rules.live.events import Aim, Roll
from swing.rules.live.stage import Stage
from swing.rules.opposition.minions import Arena
from swing.rules.options.flourishes.menus import MOST_SHIFTS, Kind, shipped

THREAT = "threat"

# The shifts of a sprint or a search are spoken for, and a fall is no time to show off.
_MAY_FLOURISH = (Aim.TASK, Aim.ATTACK, Aim.MANOEUVRE, Aim.CHASE)
_BY_ARENA = {
    Arena.PHYSICAL: Kind.MELEE,
    Arena.MENTAL: Kind.INVESTIGATION,
    Arena.SOCIAL: Kind.SOCIAL,
}
_SNEAKING = ("alertness", "athletics", "deceit", "engineering")


def spare_shifts(roll: Roll) -> int:
    """A secret roll has none, since spending them would give it away."""
    is_for_distance = roll.aim is Aim.CHASE and roll.about == FOR_SPEED
    if roll.aim not in _MAY_FLOURISH or is_for_distance or roll.is_secret:
        return 0
    return min(max(roll.shifts or 0, 0), MOST_SHIFTS)


def has_threat(stage: Stage) -> bool:
    return any(THREAT in option.gauges(stage) for option in options_on(stage.rules))


def menu_for(stage: Stage, roll: Roll) -> Kind:
    """It never looks at a roll's clue, which the menu would then betray."""
    skill, conflict = roll.acting.skill, stage.scene.conflict
    usual = next((kind for kind, menu in shipped().items() if skill in menu.skills), None)
    if roll.blow:
        return _for_an_attack(roll)
    if roll.aim is Aim.CHASE:
        return Kind.EXPLORATION if usual is Kind.EXPLORATION else Kind.VEHICLES
    if skill in _SNEAKING and has_threat(stage):
        return Kind.INFILTRATION
    if conflict and usual in (None, Kind.EXPLORATION):
        return _BY_ARENA[conflict.arena]
    return usual or Kind.EXPLORATION


def _for_an_attack(roll: Roll) -> Kind:
    assert roll.blow
    if roll.blow.vehicle:
        return Kind.VEHICLES
    if roll.blow.attack:
        return Kind.MELEE
    return Kind.REPUTATION if roll.blow.track == Track.SOCIAL else Kind.ATTITUDE
