from functools import partial

from characters.dice.fields import DifficultyField, SwitchField
from characters.dice.moves import Move
from swing.rules.options.chase_routes import editing, route_turns
from swing.rules.options.chase_routes.maps import DIFFICULTIES, MapSetting
from swing.web.fields import LineField, OneOfField

_FIELDS = {
    "difficulty": DifficultyField(
        "Difficulty", min_value=DIFFICULTIES[0], max_value=DIFFICULTIES[-1], required=False
    ),
    "has_destination": SwitchField("A destination"),
    "junction": LineField("The junction"),
    "setting": OneOfField("The setting", [(each.value, each.value) for each in MapSetting]),
    "way": LineField("The way"),
}

_for_control = partial(Move, for_control=True, own_fields=_FIELDS)
_revealing = partial(Move, reveals=True, own_fields=_FIELDS)

_MOVES = {
    "pick_way": _revealing(route_turns.pick_way, "The quarry picked a way", takes="way"),
    "guess_way": _revealing(route_turns.guess_way, "The pursuer guessed the way", takes="way"),
    "take_risk": Move(route_turns.take_risk, "The quarry rolled for a hazard or a shortcut"),
    "spare_risk": _for_control(route_turns.spare_risk, "Spared the chase a hazard or a shortcut"),
    "restore_sight": _for_control(route_turns.restore_sight, "Put the pursuer back on the trail"),
    "generate": _for_control(
        editing.generate, "Generated a map for a chase", takes="setting has_destination"
    ),
    "join_map": _for_control(editing.join_map, "Put the chase on the map"),
    "leave_map": _for_control(editing.leave_map, "Took the chase off the map"),
    "set_start": _for_control(editing.set_start, "Moved the start of the route", takes="junction"),
    "set_destination": _for_control(
        editing.set_destination, "Changed the quarry’s destination", takes="junction"
    ),
    "set_knowledge": _for_control(
        editing.set_knowledge, "Said whether the quarry knows the area", takes="on"
    ),
    "set_sight": _for_control(editing.set_sight, "Changed a sight line", takes="way number"),
    "lay_hazard": _for_control(
        editing.lay_hazard, "Put a hazard on the map", takes="way text difficulty"
    ),
    "make_shortcut": _for_control(
        editing.make_shortcut, "Made a stretch into a shortcut", takes="way difficulty"
    ),
    "clear_risk": _for_control(editing.clear_risk, "Cleared a stretch of the map", takes="way"),
}
MOVES = {f"chase_routes.{name}": move for name, move in _MOVES.items()}
