"""What came of a request to change something."""

from collections.abc import Callable
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any, Self

from django import forms

from swing.journal.models import Entry
from swing.rules.problems import Refusal


@dataclass(frozen=True)
class Outcome:
    """With neither an entry nor a refusal, things were already as asked."""

    entry: Entry | None = None
    refusal: str = ""

    @classmethod
    def of_errors(cls, form: forms.BaseForm) -> Self:
        return cls(
            refusal=" ".join(str(each) for errors in form.errors.values() for each in errors)
        )

    @property
    def status(self) -> HTTPStatus:
        return HTTPStatus.UNPROCESSABLE_ENTITY if self.refusal else HTTPStatus.OK


def attempt(action: Callable[..., Entry | None], *arguments: Any) -> Outcome:
    try:
        return Outcome(action(*arguments))
    except Refusal as refusal:
        return Outcome(refusal=str(refusal))


def attempt_form(
    form: forms.BaseForm, action: Callable[..., Entry | None], *arguments: Any
) -> Outcome:
    """Gives the action these arguments, then the form's values in the order of its fields."""
    if not form.is_valid():
        return Outcome.of_errors(form)
    values = [form.cleaned_data[name] for name in form.fields]
    # A TargetedNumberField holds two.
    flat = [part for value in values for part in (value if isinstance(value, tuple) else [value])]
    return attempt(action, *arguments, *flat)
