"""What came of a request to change something."""

from collections.abc import Callable
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any, Self

from django import forms

from swing.fields import GatheringForm
from swing.journal.models import Entry
from swing.rules.basics.problems import Refusal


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
    if isinstance(form, GatheringForm):
        return attempt(action, *arguments, *form.arguments())
    values = [form.cleaned_data[name] for name in form.fields]
    # A TargetedNumberField holds two.
    flat = [part for value in values for part in (value if isinstance(value, tuple) else [value])]
    return attempt(action, *arguments, *flat)


def notice(
    outcome: Outcome, latest: Entry | None, words: str, next_back: Callable[[], Entry | None]
) -> dict[str, Any]:
    """What `components/notice.html` shows. Undo means the change beside it, or the one before."""
    undo = redo = None
    if latest:
        if latest.kind == "undo":
            undo, redo = next_back(), latest.reverses
        elif latest.kind == "redo":
            undo = latest.reverses
        elif latest.undoable and not latest.undone:
            undo = latest
    return {
        "refusal": outcome.refusal,
        "words": words,
        "undo": undo,
        "redo": None if outcome.refusal else redo,
    }
