from functools import partial

from characters.dice.fields import LinesField
from characters.dice.moves import Move
from swing.rules.options.rising_opposition import legwork, requests, rulings
from swing.web.fields import LineField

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
    "legwork": _for_anyone(
        legwork.do_legwork, "{who} did some legwork", takes="actor act skill text"
    ),
    "plan": _for_anyone(legwork.make_plan, "{who} made the plan", takes="actor act"),
    "ask_hq": _for_anyone(requests.ask_hq, "{who} made a request to HQ", takes="actor request"),
    "set_rating": _for_control(
        rulings.set_rating, "Set an act’s rating", takes="mission act number"
    ),
    "let_climb": _for_control(
        rulings.let_climb, "Let an act’s rating climb by itself", takes="mission act"
    ),
    "add_reason": _for_control(
        rulings.add_reason, "Moved an act’s rating", takes="mission act text number"
    ),
    "strike_reason": _for_control(
        rulings.strike_reason, "Struck a reason from an act’s rating", takes="mission act reason"
    ),
    "set_deadline": _for_control(
        rulings.set_deadline, "Set a mission’s deadline", takes="mission number"
    ),
    "set_days_spent": _for_control(
        rulings.set_days_spent, "Changed the days spent on a mission", takes="mission number"
    ),
    "show_deadline": _for_control(
        rulings.show_deadline, "Showed or hid a deadline", takes="mission on"
    ),
    "bring_to_table": _for_control(
        rulings.bring_to_table, "Chose the mission at the table", takes="mission"
    ),
    "forget": _for_control(
        rulings.forget, "Forgot the ratings of missions that are over", takes="missions"
    ),
}
MOVES = {f"rising_opposition.{name}": move for name, move in _MOVES.items()}
