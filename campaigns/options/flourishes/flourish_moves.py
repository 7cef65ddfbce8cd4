from collections.abc import Mapping
from functools import partial
from typing import Any

from django import forms

from characters.dice.moves import Move
from swing.rules.options.flourishes import FLOURISHES, editing, spending
from swing.rules.options.flourishes.menus import MOST_STRENGTH, FlourishEffect, MenuKind
from swing.rules.table.state.stage import Stage
from swing.web.fields import LineField, NumberField, OneOfField, ProseField, TickField

_FIELDS: dict[str, forms.Field] = {
    "cost": LineField("The cost", required=True),
    "effect": OneOfField(
        "The effect", [(n.value, n.value) for n in FlourishEffect], required=False
    ),
    "flourish": LineField("The flourish"),
    "is_core": TickField("Core"),
    "menu": OneOfField("The menu", [(each.value, each.label) for each in MenuKind]),
    "modifier": LineField("The bonus"),
    "name": LineField("The name", required=True),
    "repeats": TickField("Repeats"),
    "replaces": TickField("Replaces"),
    "strength": NumberField("By how much", min_value=1, max_value=MOST_STRENGTH, required=False),
    "text": ProseField("The text"),
}
_for_control = partial(Move, for_control=True, own_fields=_FIELDS)


def _words_of_one(stage: Stage, sent: Mapping[str, Any]) -> dict[str, str]:
    state = FLOURISHES.state_in(stage.top)
    for flourish in (
        each for kind in MenuKind if kind == sent.get("menu") for each in state.menu(kind)
    ):
        if flourish.id == sent.get("flourish"):
            return {"name": flourish.name, "cost": str(flourish.cost), "text": flourish.text}
    return {}


MOVES = {
    "flourishes.finish": Move(
        spending.finish, "{who} has done with flourishes", takes="event actor"
    ),
    "flourishes.choose_menu": _for_control(
        spending.choose_menu, "Chose a menu of flourishes", takes="event menu"
    ),
    "flourishes.set_spare": _for_control(
        spending.set_spare, "Changed a roll’s spare shifts", takes="event number"
    ),
    "flourishes.drop_modifier": _for_control(
        spending.drop_modifier, "Cancelled a flourish", takes="modifier"
    ),
    "flourishes.write": _for_control(
        editing.write,
        "Saved a flourish",
        takes="menu flourish name cost text effect strength repeats is_core",
        rewrites=_words_of_one,
    ),
    "flourishes.remove": _for_control(editing.remove, "Removed a flourish", takes="menu flourish"),
    "flourishes.reset": _for_control(editing.reset, "Reset a menu of flourishes", takes="menu"),
    "flourishes.paste": _for_control(
        editing.paste, "Pasted a list of flourishes", takes="menu text replaces"
    ),
    "flourishes.clear_report": _for_control(editing.clear_report, "Put away the report on a list"),
}
