from functools import partial

from django import forms

from characters.dice.moves import Move
from swing.fields import LineField, NumberField, OneOfField, ProseField, TickField
from swing.rules.options.flourishes import editing, spending
from swing.rules.options.flourishes.menus import MOST_STRENGTH, FlourishEffect, MenuKind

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

MOVES = {
    "flourishes.finish": Move(spending.finish, "{who} has done with flourishes"),
    "flourishes.choose_menu": _for_control(spending.choose_menu, "Chose a menu of flourishes"),
    "flourishes.set_spare": _for_control(spending.set_spare, "Changed a roll’s spare shifts"),
    "flourishes.drop_modifier": _for_control(spending.drop_modifier, "Cancelled a flourish"),
    "flourishes.write": _for_control(editing.write, "Saved a flourish"),
    "flourishes.remove": _for_control(editing.remove, "Removed a flourish"),
    "flourishes.reset": _for_control(editing.reset, "Reset a menu of flourishes"),
    "flourishes.paste": _for_control(editing.paste, "Pasted a list of flourishes"),
    "flourishes.clear_report": _for_control(editing.clear_report, "Put away the report on a list"),
}
