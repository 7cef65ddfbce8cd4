from collections.abc import Mapping
from functools import partial
from typing import Any

from characters.dice.moves import Move
from swing.rules.mechanics import ladder
from swing.rules.mechanics.harm import LONGEST_TRACK
from swing.rules.options.infiltration import INFILTRATION, controls_moves, layout, sneaking
from swing.rules.options.infiltration.state import HIGHEST_THREAT, Cover
from swing.rules.table.state.stage import Stage
from swing.web.fields import LineField, NumberField, OneOfField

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


def _facilitys_name(stage: Stage, sent: Mapping[str, Any]) -> dict[str, str]:
    state = INFILTRATION.state_in(stage.top)
    return {"text": layout.facility_in(state, sent.get("facility", "")).name}


def _areas_words(stage: Stage, sent: Mapping[str, Any]) -> dict[str, str]:
    _, area = layout.area_in(INFILTRATION.state_in(stage.top), sent.get("area", ""))
    return {"text": area.name, "notes": area.notes, "guards": area.guards.name}


def _targets_name(stage: Stage, sent: Mapping[str, Any]) -> dict[str, str]:
    _, target = layout.target_in(INFILTRATION.state_in(stage.top), sent.get("target", ""))
    return {"text": target.name}


_SNEAKING = {
    "creep": Move(sneaking.creep, "{who} tried to creep closer", takes="actor target skill"),
    "rush": Move(sneaking.rush, "{who} tried to rush for a target", takes="actor target skill"),
    "hide": Move(sneaking.hide, "{who} tried to slip away", takes="actor skill"),
    "work": Move(sneaking.work, "{who} worked on a target", takes="actor target"),
    "take_down": Move(sneaking.take_down, "{who} tried a takedown", takes="actor target means"),
    "wait": Move(sneaking.wait, "{who} lay low", takes="actor"),
}
_RUNNING = {
    "enter": _for_control(controls_moves.enter, "Sent the team into an area", takes="area"),
    "leave": _for_control(controls_moves.leave, "Ended the raid"),
    "control_acts": _for_control(controls_moves.control_acts, "Control acted, and the round ended"),
    "set_threat": _for_control(controls_moves.set_threat, "Changed the Threat", takes="number"),
    "set_cover": _for_control(
        controls_moves.set_cover, "Changed the cover of {who}", takes="actor cover"
    ),
    "set_acted": _for_control(
        controls_moves.set_acted, "Changed whether {who} has acted", takes="actor on"
    ),
    "set_position": _for_control(
        controls_moves.set_position, "Changed the position of {who}", takes="actor target on"
    ),
    "set_done": _for_control(
        controls_moves.set_done, "Changed whether a target is dealt with", takes="target on"
    ),
}
_LAYOUT = {
    "add_facility": _for_control(layout.add_facility, "Added a facility", takes="text"),
    "rename_facility": _for_control(
        layout.rename_facility,
        "Renamed a facility",
        takes="facility text",
        rewrites=_facilitys_name,
    ),
    "remove_facility": _for_control(layout.remove_facility, "Removed a facility", takes="facility"),
    "add_area": _for_control(layout.add_area, "Added an area", takes="facility text"),
    "alter_area": _for_control(
        layout.alter_area,
        "Changed an area",
        takes="area text notes threat guards count quality weapon",
        rewrites=_areas_words,
    ),
    "move_area_up": _for_control(layout.move_area_up, "Moved an area", takes="area"),
    "remove_area": _for_control(layout.remove_area, "Removed an area", takes="area"),
    "add_target": _for_control(layout.add_target, "Added a target", takes="area text"),
    "alter_target": _for_control(
        layout.alter_target,
        "Changed a target",
        takes="target text skill difficulty",
        rewrites=_targets_name,
    ),
    "remove_target": _for_control(layout.remove_target, "Removed a target", takes="target"),
}

MOVES = {f"infiltration.{name}": move for name, move in (_SNEAKING | _RUNNING | _LAYOUT).items()}
