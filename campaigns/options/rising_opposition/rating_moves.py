from functools import partial

from characters.dice.fields import LinesField
from characters.dice.moves import Move
from swing.fields import LineField
from swing.rules.options.rising_opposition import legwork, requests, rulings

_FIELDS = {
    "act": LineField("The act", required=True),
    "mission": LineField("The mission", required=True),
    "missions": LinesField("Missions"),
    "reason": LineField("The reason"),
    "request": LineField("The request"),
}

_for_anyone = partial(Move, own_fields=_FIELDS)
_for_control = partial(Move, for_control=True, own_fields=_FIELDS)

_MOVES = {
    "legwork": _for_anyone(legwork.do_legwork, "{who} did some legwork"),
    "plan": _for_anyone(legwork.make_plan, "{who} made the plan"),
    "ask_hq": _for_anyone(requests.ask_hq, "{who} made a request to HQ"),
    "set_rating": _for_control(rulings.set_rating, "Set an act’s rating"),
    "let_climb": _for_control(rulings.let_climb, "Let an act’s rating climb by itself"),
    "add_reason": _for_control(rulings.add_reason, "Moved an act’s rating"),
    "strike_reason": _for_control(rulings.strike_reason, "Struck a reason from an act’s rating"),
    "set_deadline": _for_control(rulings.set_deadline, "Set a mission’s deadline"),
    "set_days_spent": _for_control(rulings.set_days_spent, "Changed the days spent on a mission"),
    "show_deadline": _for_control(rulings.show_deadline, "Showed or hid a deadline"),
    "bring_to_table": _for_control(rulings.bring_to_table, "Chose the mission at the table"),
    "forget": _for_control(rulings.forget, "Forgot the ratings of missions that are over"),
}
MOVES = {f"rising_opposition.{name}": move for name, move in _MOVES.items()}
