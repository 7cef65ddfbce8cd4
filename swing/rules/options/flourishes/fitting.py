"""How many of a roll's shifts are spare, and which menu suits it."""

from swing.rules.mechanics.harm import Track
from swing.rules.mechanics.tables import Arena
from swing.rules.options.flourishes.menus import MOST_SHIFTS, MenuKind, shipped
from swing.rules.table.conflicts.chases import FOR_SPEED
from swing.rules.table.state.events import Aim, Roll
from swing.rules.table.state.hooks import options_at_table
from swing.rules.table.state.stage import Stage

# The shifts of a sprint or a search are spoken for, and a fall is no time to show off.
_MAY_FLOURISH = (Aim.TASK, Aim.ATTACK, Aim.MANOEUVRE, Aim.CHASE)
_BY_ARENA = {
    Arena.PHYSICAL: MenuKind.MELEE,
    Arena.MENTAL: MenuKind.INVESTIGATION,
    Arena.SOCIAL: MenuKind.SOCIAL,
}
_SNEAKING = ("alertness", "athletics", "deceit", "engineering")


def spare_shifts(roll: Roll) -> int:
    """A secret roll has none, since spending them would give it away."""
    is_for_distance = roll.aim is Aim.CHASE and roll.about == FOR_SPEED
    if roll.aim not in _MAY_FLOURISH or is_for_distance or roll.is_secret:
        return 0
    return min(max(roll.shifts or 0, 0), MOST_SHIFTS)


def has_threat(stage: Stage) -> bool:
    return any(option.has_threat(stage) for option in options_at_table(stage.rules))


def menu_for(stage: Stage, roll: Roll) -> MenuKind:
    """It never looks at a roll's clue, which the menu would then betray."""
    skill, conflict = roll.acting.skill, stage.scene.conflict
    usual = next((kind for kind, menu in shipped().items() if skill in menu.skills), None)
    if roll.blow:
        return _for_an_attack(roll)
    if roll.aim is Aim.CHASE:
        return MenuKind.EXPLORATION if usual is MenuKind.EXPLORATION else MenuKind.VEHICLES
    if skill in _SNEAKING and has_threat(stage):
        return MenuKind.INFILTRATION
    if conflict and usual in (None, MenuKind.EXPLORATION):
        return _BY_ARENA[conflict.arena]
    return usual or MenuKind.EXPLORATION


def _for_an_attack(roll: Roll) -> MenuKind:
    assert roll.blow
    if roll.blow.vehicle:
        return MenuKind.VEHICLES
    if roll.blow.attack:
        return MenuKind.MELEE
    return MenuKind.REPUTATION if roll.blow.track == Track.SOCIAL else MenuKind.ATTITUDE
