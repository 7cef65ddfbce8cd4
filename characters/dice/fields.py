"""The field for each argument that a move's rule can have."""

import re
from typing import Any

from django import forms

from swing.rules.condition.play import MOST_FATE
from swing.rules.mechanics import ladder
from swing.rules.mechanics.odds import FACES
from swing.rules.mechanics.tables import Arena
from swing.rules.table.rolls.rolling import Against
from swing.web.fields import LineField, NumberField, OneOfField, TickField

WORDS_PREFIX = "words-"


def _number(label: str, **options: Any) -> NumberField:
    return NumberField(label, **{"min_value": -MOST_FATE, "max_value": MOST_FATE} | options)


def _die(colour: str) -> NumberField:
    return NumberField(f"The {colour} die", min_value=FACES[0], max_value=FACES[-1], required=False)


class AgainstField(LineField):
    def clean(self, value: Any) -> Against:
        typed: str = super().clean(value)
        is_difficulty = re.fullmatch(r"[+-]?[0-9]{1,3}", typed)
        return _number("Difficulty").clean(typed) if is_difficulty else typed or None


class DifficultyField(NumberField):
    def clean(self, value: Any) -> int:
        return super().clean(value) or 0


class LinesField(LineField):
    """The boxes that are ticked in a list."""

    widget = forms.CheckboxSelectMultiple

    def clean(self, value: Any) -> list[str]:
        return [self.to_python(each) for each in dict.fromkeys(value or ())]


class _WordsWidget(forms.Widget):
    def value_from_datadict(self, data: Any, files: Any, name: str) -> dict[str, str]:
        boxes = (each for each in data if each.startswith(WORDS_PREFIX))
        return {box.removeprefix(WORDS_PREFIX): data[box] for box in boxes}


class WordsField(LineField):
    """A box for each consequence, named for its slot."""

    widget = _WordsWidget

    def clean(self, value: Any) -> dict[str, str]:
        return {room: self.to_python(words) for room, words in value.items()}


class SwitchField(TickField):
    """A checkbox's widget would read "0" as ticked."""

    widget = forms.HiddenInput


_CHOICES = [
    *("actor", "answer", "armour", "aspect", "choice", "defence", "edge", "event", "means"),
    *("peril", "role", "vehicle"),
    *("pursuer", "pursuers_vehicle", "quarry", "quarrys_vehicle", "room", "skill", "stunt"),
    *("target", "track", "weapon", "zone"),
]

FIELDS: dict[str, forms.Field] = {
    **{name: LineField(name.replace("_", " ").capitalize()) for name in _CHOICES},
    "actors": LinesField("Agents"),
    "against": AgainstField("Against"),
    "arena": OneOfField("Kind of conflict", [(each.value, each.value) for each in Arena]),
    "blue": _die("SWING"),
    "difficulty": DifficultyField(
        "Difficulty", min_value=-MOST_FATE, max_value=MOST_FATE, required=False
    ),
    "hidden": SwitchField("Hidden"),
    "number": _number("The number"),
    "on": SwitchField("On"),
    "quality": _number("Quality", min_value=1, max_value=ladder.TOP),
    "red": _die("red"),
    "secret": SwitchField("Secret"),
    "text": LineField("The text"),
    "white": _die("white"),
    "words": WordsField("A consequence"),
}
