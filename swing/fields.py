"""Form fields that hold text and intents to the rules' limits, and name themselves in errors."""

from collections.abc import Callable
from typing import Any

from django import forms

from swing.rules.text import clean_line, clean_prose


class LineField(forms.CharField):
    """It sets no `maxlength`, with which a browser would silently cut pasted text."""

    tidy: Callable[[str], str] = staticmethod(clean_line)

    def __init__(self, label: str, *, required: bool = False, **options: Any) -> None:
        super().__init__(label=label, required=required, **options)
        self.error_messages["required"] = f"{label} cannot be blank."

    def to_python(self, value: Any) -> str:
        try:
            return self.tidy(value or "")
        except ValueError as fault:
            raise forms.ValidationError(f"{self.label} {fault}.") from None


class ProseField(LineField):
    widget = forms.Textarea
    tidy = staticmethod(clean_prose)


class NumberField(forms.IntegerField):
    def __init__(self, label: str, **options: Any) -> None:
        super().__init__(label=label, **options)
        self.error_messages["required"] = f"{label} is missing."
        self.error_messages["invalid"] = f"{label} must be a whole number."


class TargetedNumberField(LineField):
    """A button's "guns:3": what to set, and the number to set it to."""

    def __init__(self, label: str) -> None:
        super().__init__(label, required=True)

    def clean(self, value: Any) -> tuple[str, int]:
        target, _, number = super().clean(value).rpartition(":")
        try:
            return target, int(number)
        except ValueError:
            raise forms.ValidationError(f"{self.label} must end in a whole number.") from None
