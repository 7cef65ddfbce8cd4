"""Form fields that hold text and intents to the rules' limits, and name themselves in errors."""

from collections.abc import Callable, Iterable
from typing import Any
from uuid import UUID

from django import forms

from swing.rules.basics.text import clean_line, clean_prose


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


class MarkdownField(ProseField):
    """Its box offers names after `[[`, and takes pictures."""

    takes_links = takes_pictures = True


class MarkdownLineField(LineField):
    takes_links = True


class NumberField(forms.IntegerField):
    def __init__(self, label: str, **options: Any) -> None:
        super().__init__(label=label, **options)
        self.error_messages["required"] = f"{label} is missing."
        self.error_messages["invalid"] = f"{label} must be a whole number."
        self.error_messages["min_value"] = f"{label} cannot be less than %(limit_value)s."
        self.error_messages["max_value"] = f"{label} cannot be more than %(limit_value)s."


class TargetedNumberField(LineField):
    """A button's "guns:3": what to set, and the number to set it to."""

    def __init__(self, label: str, *, gives: tuple[str, str]) -> None:
        """`gives` names the action's arguments for the two."""
        super().__init__(label, required=True)
        self.gives = gives

    def clean(self, value: Any) -> tuple[str, int]:
        target, _, number = super().clean(value).rpartition(":")
        try:
            return target, int(number)
        except ValueError:
            raise forms.ValidationError(f"{self.label} must end in a whole number.") from None


class IdField(forms.UUIDField):
    def __init__(self, label: str, *, required: bool = True) -> None:
        super().__init__(label=label, required=required)
        self.error_messages["required"] = f"{label} is missing."
        self.error_messages["invalid"] = f"{label} is not one that is known here."


class IdsField(forms.Field):
    """The boxes that are ticked in a list."""

    widget = forms.CheckboxSelectMultiple

    def __init__(self, label: str) -> None:
        super().__init__(label=label, required=False)

    def to_python(self, value: Any) -> list[UUID]:
        return [IdField(str(self.label)).clean(each) for each in dict.fromkeys(value or ())]


class OneOfField(forms.ChoiceField):
    def __init__(self, label: str, choices: Iterable[tuple[str, str]], **options: Any) -> None:
        choices = list(choices)
        super().__init__(label=label, choices=choices, **options)
        known = ", ".join(value for value, _ in choices if value)
        self.error_messages["required"] = f"{label} is missing."
        self.error_messages["invalid_choice"] = f"{label} must be one of {known}."


class TickField(forms.BooleanField):
    def __init__(self, label: str, **options: Any) -> None:
        super().__init__(label=label, required=False, **options)


class PageForm(forms.Form):
    """One of several forms on a page. Its class's name keeps its ids apart from the others'."""

    use_required_attribute = False

    def __init__(self, data: Any = None, files: Any = None, **options: Any) -> None:
        options.setdefault("auto_id", f"{type(self).__name__}-%s")
        super().__init__(data, files, **options)

    def arguments(self) -> dict[str, Any]:
        """The action's, each named for its field. An id's name gains `_id`, as in a model."""
        arguments: dict[str, Any] = {}
        for name, field in self.fields.items():
            value = self.cleaned_data[name]
            if isinstance(field, TargetedNumberField):
                arguments.update(zip(field.gives, value, strict=True))
            else:
                arguments[f"{name}_id" if isinstance(field, IdField) else name] = value
        return arguments


class ReverseEntry(PageForm):
    """What every Undo and Redo button sends."""

    entry = NumberField("Entry")


class Nothing(PageForm):
    """For an action that needs only its route."""
