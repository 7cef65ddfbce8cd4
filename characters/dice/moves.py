"""A move is a rule that a person can ask for by name.

Its rule's parameters say which fields the request has, so their names are part of the interface.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import blake2s
from inspect import signature
from typing import Any
from urllib.parse import parse_qsl

from django import forms
from django.http import QueryDict

from characters.dice.fields import FIELDS
from swing.fields import KeyField
from swing.outcomes import Outcome
from swing.rules.basics.problems import Refusal
from swing.rules.table import accepting, rolling, spending
from swing.rules.table.stage import Stage


@dataclass(frozen=True)
class Move:
    """`words` are the journal's, and may name `{who}` it was made for."""

    rule: Callable[..., Stage]
    words: str
    for_control: bool = False
    # As with the server's dice, a player who has seen what came of it cannot take it back.
    reveals: bool = False
    # For parameters that `FIELDS` lacks.
    own_fields: Mapping[str, forms.Field] = field(default_factory=dict, compare=False)

    @cached_property
    def form(self) -> type[forms.Form]:
        _, *parameters = signature(self.rule).parameters
        fields = {name: self.own_fields.get(name) or FIELDS[name] for name in parameters}
        return type("MoveForm", (forms.Form,), {"key": KeyField(), **fields})


@dataclass(frozen=True)
class Intent:
    """A move with its arguments. The same button pressed twice gives the same `key`."""

    name: str
    move: Move
    key: str
    arguments: dict[str, Any]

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


def intent_in(values: QueryDict, moves: Mapping[str, Move]) -> Intent:
    name = values.get("move", "")
    if name not in moves:
        raise Refusal("That is not a move that can be made here.")
    form = moves[name].form(values)
    if not form.is_valid():
        raise Refusal(Outcome.of_errors(form).refusal)
    arguments = dict(form.cleaned_data)
    key = key_for(name, *arguments.values())
    del arguments["key"]
    return Intent(name, moves[name], key, arguments)


def key_for(*request: object) -> str:
    """A page's forms share one key, which the rest of the request makes particular."""
    return blake2s(repr(request).encode(), digest_size=6).hexdigest()


def wording_of(moves: Mapping[str, Move]) -> dict[str, str]:
    return {f"table.{name}": move.words for name, move in moves.items()}


DICE_MOVES = {
    "roll": Move(rolling.roll_skill, "{who} made a roll"),
    "throw": Move(rolling.throw, "{who} threw the dice"),
    "type_dice": Move(rolling.type_dice, "{who} threw real dice"),
    "real_dice": Move(rolling.use_real_dice, "{who} changed dice"),
    "change_skill": Move(rolling.change_skill, "{who} chose another skill"),
    "set_difficulty": Move(rolling.set_difficulty, "Set the difficulty for {who}"),
    "set_modifier": Move(rolling.set_modifier, "Modified the roll of {who}", for_control=True),
    "withdraw": Move(rolling.withdraw, "Withdrew a roll"),
    "switch": Move(spending.switch, "{who} changed what applies to a roll"),
    "combine": Move(spending.combine, "{who} combined two skills"),
    "take_time": Move(spending.take_time, "{who} changed the time taken"),
    "spend_fate": Move(spending.spend_fate, "{who} spent 1 FATE for +1"),
    "spend_swing_die": Move(spending.spend_swing_die, "{who} spent a SWING die"),
    "boost": Move(spending.boost, "{who} used an aspect for +2"),
    "reroll": Move(spending.reroll, "{who} used an aspect to reroll"),
    "swap_skill": Move(spending.swap_skill, "{who} used an aspect to swap skills"),
    "accept": Move(accepting.accept, "{who} accepted a roll"),
}
