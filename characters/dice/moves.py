"""A move is a rule that a person can ask for by name."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import parse_qsl

from django import forms
from django.http import QueryDict

from characters.dice.fields import FIELDS
from swing.rules.table import accepting
from swing.rules.table.rolls import rolling, spending
from swing.rules.table.state.stage import Stage
from swing.web.fields import PageForm
from swing.web.tokens import new_id

# A roll that has this field goes on to the page where it lies.
FROM_A_SHEET = "from-a-sheet"


@dataclass(frozen=True)
class Move:
    """`words` are the journal's, and may name `{who}` it was made for."""

    rule: Callable[..., Stage]
    words: str
    # The request's fields, which the rule gets by keyword, with spaces between.
    takes: str = ""
    for_control: bool = False
    # As with the server's dice, a player who has seen what came of it cannot take it back.
    reveals: bool = False
    # For a move that replaces words: what its boxes would now hold, given the stage and the form.
    rewrites: Callable[[Stage, Mapping[str, Any]], dict[str, str]] = lambda stage, sent: {}
    # For fields that `FIELDS` lacks.
    own_fields: Mapping[str, forms.Field] = field(default_factory=dict, compare=False)


@dataclass(frozen=True)
class Intent:
    """A move with its arguments. Whatever it puts on the table has an id that starts with `key`."""

    name: str
    move: Move
    arguments: dict[str, Any]
    key: str = field(default_factory=new_id)

    def apply(self, stage: Stage) -> Stage:
        return self.move.rule(stage, **self.arguments)


def values_in(posted: QueryDict) -> QueryDict:
    """A button has only one value, so `do` holds its move and arguments as a query string.

    Where one form serves several, a field such as `skill@combine@<actor>` is for those alone.
    """
    values = posted.copy()
    for name, value in parse_qsl(posted.get("do", ""), keep_blank_values=True):
        values[name] = value
    asked = {values.get("move"), values.get("actor")}
    for box in posted:
        name, *only_for = box.split("@")
        if only_for and asked.issuperset(only_for):
            values[name] = posted.get(box, "")
    return values


class MoveForm(PageForm):
    """It has the fields of whichever of these moves was asked for."""

    def __init__(self, posted: QueryDict, moves: Mapping[str, Move]) -> None:
        super().__init__(values_in(posted))
        self._name = self.data.get("move", "")
        self.move = moves.get(self._name)
        if self.move:
            known = FIELDS | dict(self.move.own_fields)
            self.fields.update({name: known[name] for name in self.move.takes.split()})

    def clean(self) -> None:
        if self.move is None:
            raise forms.ValidationError("That is not a move that can be made here.")

    def arguments(self) -> dict[str, Any]:
        assert self.move
        return {"intent": Intent(self._name, self.move, self.cleaned_data)}


def wording_of(moves: Mapping[str, Move]) -> dict[str, str]:
    return {f"table.{name}": move.words for name, move in moves.items()}


DICE_MOVES = {
    "roll": Move(rolling.roll_skill, "{who} made a roll", takes="actor skill against secret"),
    "throw": Move(rolling.throw, "{who} threw the dice", takes="event actor"),
    "type_dice": Move(
        rolling.type_dice, "{who} threw real dice", takes="event actor white red blue"
    ),
    "real_dice": Move(rolling.use_real_dice, "{who} changed dice", takes="actor on"),
    "change_skill": Move(
        rolling.change_skill, "{who} chose another skill", takes="event actor skill"
    ),
    "set_difficulty": Move(
        rolling.set_difficulty, "Set the difficulty for {who}", takes="event actor number"
    ),
    "set_modifier": Move(
        rolling.set_modifier,
        "Modified the roll of {who}",
        takes="event actor number",
        for_control=True,
    ),
    "withdraw": Move(rolling.withdraw, "Withdrew a roll", takes="event"),
    "switch": Move(
        spending.switch, "{who} changed what applies to a roll", takes="event actor edge on"
    ),
    "combine": Move(spending.combine, "{who} combined two skills", takes="event actor skill"),
    "take_time": Move(
        spending.take_time, "{who} changed the time taken", takes="event actor number"
    ),
    "set_usual_time": Move(
        spending.set_usual_time, "{who} said how long a job takes", takes="event actor number"
    ),
    "spend_fate": Move(spending.spend_fate, "{who} spent 1 FATE for +1", takes="event actor"),
    "spend_swing_die": Move(
        spending.spend_swing_die, "{who} spent a SWING die", takes="event actor"
    ),
    "boost": Move(spending.boost, "{who} used an aspect for +2", takes="event actor aspect"),
    "reroll": Move(spending.reroll, "{who} used an aspect to reroll", takes="event actor aspect"),
    "swap_skill": Move(
        spending.swap_skill, "{who} used an aspect to swap skills", takes="event actor aspect skill"
    ),
    "accept": Move(accepting.accept, "{who} accepted a roll", takes="event actor"),
}
