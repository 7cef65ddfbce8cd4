from functools import partial

from characters.dice.moves import Move
from swing.fields import LineField, NumberField, OneOfField
from swing.rules.mechanics import ladder
from swing.rules.mechanics.harm import LONGEST_TRACK
from swing.rules.options.infiltration import controls_moves, layout, sneaking
from swing.rules.options.infiltration.state import HIGHEST_THREAT, Cover

_FIELDS = {
    "area": LineField("Area"),
    "count": NumberField("The number of guards", min_value=0, max_value=LONGEST_TRACK),
    "cover": OneOfField("Cover", [(each.value, each.value) for each in Cover]),
    "difficulty": NumberField("Difficulty", min_value=0, max_value=ladder.TOP),
    "facility": LineField("Facility"),
    "guards": LineField("The guards’ name"),
    "notes": LineField("The note"),
    "threat": NumberField("Threat", min_value=0, max_value=HIGHEST_THREAT),
}
_for_control = partial(Move, for_control=True, own_fields=_FIELDS)

_SNEAKING = {
    "creep": Move(sneaking.creep, "{who} tried to creep closer"),
    "rush": Move(sneaking.rush, "{who} tried to rush for a target"),
    "hide": Move(sneaking.hide, "{who} tried to slip away"),
    "work": Move(sneaking.work, "{who} worked on a target"),
    "take_down": Move(sneaking.take_down, "{who} tried a takedown"),
    "wait": Move(sneaking.wait, "{who} lay low"),
}
_RUNNING = {
    "enter": _for_control(controls_moves.enter, "Sent the team into an area"),
    "leave": _for_control(controls_moves.leave, "Ended the raid"),
    "control_acts": _for_control(controls_moves.control_acts, "Control acted, and the round ended"),
    "set_threat": _for_control(controls_moves.set_threat, "Changed the Threat"),
    "set_cover": _for_control(controls_moves.set_cover, "Changed the cover of {who}"),
    "set_acted": _for_control(controls_moves.set_acted, "Changed whether {who} has acted"),
    "set_position": _for_control(controls_moves.set_position, "Changed the position of {who}"),
    "set_done": _for_control(controls_moves.set_done, "Changed whether a target is dealt with"),
}
_LAYOUT = {
    "add_facility": _for_control(layout.add_facility, "Added a facility"),
    "rename_facility": _for_control(layout.rename_facility, "Renamed a facility"),
    "remove_facility": _for_control(layout.remove_facility, "Removed a facility"),
    "add_area": _for_control(layout.add_area, "Added an area"),
    "alter_area": _for_control(layout.alter_area, "Changed an area"),
    "move_area_up": _for_control(layout.move_area_up, "Moved an area"),
    "remove_area": _for_control(layout.remove_area, "Removed an area"),
    "add_target": _for_control(layout.add_target, "Added a target"),
    "alter_target": _for_control(layout.alter_target, "Changed a target"),
    "remove_target": _for_control(layout.remove_target, "Removed a target"),
}

MOVES = {f"infiltration.{name}": move for name, move in (_SNEAKING | _RUNNING | _LAYOUT).items()}
