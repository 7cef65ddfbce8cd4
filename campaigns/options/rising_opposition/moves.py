from collections.abc import Callable

from characters.dice.fields import LinesField
from characters.dice.moves import Move
from swing.fields import LineField
from swing.rules.live.stage import Stage
from swing.rules.options.rising_opposition import legwork, requests, rulings

_FIELDS = {
    "act": LineField("The act", required=True),
    "mission": LineField("The mission", required=True),
    "missions": LinesField("Missions"),
    "reason": LineField("The reason"),
    "request": LineField("The request"),
}


def _anyones(rule: Callable[..., Stage], words: str) -> Move:
    return Move(rule, words, own_fields=_FIELDS)


def _controls(rule: Callable[..., Stage], words: str) -> Move:
    return Move(rule, words, for_control=True, own_fields=_FIELDS)


_BY_NAME = {
    "legwork": _anyones(legwork.do_legwork, "{who} did some legwork"),
    "plan": _anyones(legwork.make_plan, "{who} made the plan"),
    "ask_hq": _anyones(requests.ask_hq, "{who} made a request to HQ"),
    "set_rating": _controls(rulings.set_rating, "Set an act’s rating"),
    "let_climb": _controls(rulings.let_climb, "Let an act’s rating climb by itself"),
    "add_reason": _controls(rulings.add_reason, "Moved an act’s rating"),
    "strike_reason": _controls(rulings.strike_reason, "Struck a reason from an act’s rating"),
    "set_deadline": _controls(rulings.set_deadline, "Set a mission’s deadline"),
    "set_days_spent": _controls(rulings.set_days_spent, "Changed the days spent on a mission"),
    "show_deadline": _controls(rulings.show_deadline, "Showed or hid a deadline"),
    "bring_to_table": _controls(rulings.bring_to_table, "Chose the mission at the table"),
    "forget": _controls(rulings.forget, "Forgot the ratings of missions that are over"),
}
MOVES = {f"rising_opposition.{name}": move for name, move in _BY_NAME.items()}
