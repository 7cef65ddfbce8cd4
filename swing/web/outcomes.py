"""What came of a request to change something."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any, Self

from django import forms

from swing.journal.models import Entry
from swing.rules.basics.problems import Refusal
from swing.web.fields import PageForm
from swing.web.rewriting import RewritingForm
from swing.web.viewer import holding_the_lock


@dataclass(frozen=True)
class Outcome:
    """With neither an entry nor a refusal, things were already as asked."""

    entry: Entry | None = None
    refusal: str = ""
    # The page shows it in place of a fresh one, so that nothing typed is lost.
    refused_form: forms.BaseForm | None = None

    @classmethod
    def of_errors(cls, form: forms.BaseForm) -> Self:
        errors = (str(each) for errors in form.errors.values() for each in errors)
        return cls(refusal=" ".join(errors), refused_form=form)

    @property
    def status(self) -> HTTPStatus:
        return HTTPStatus.UNPROCESSABLE_ENTITY if self.refusal else HTTPStatus.OK


def attempt(action: Callable[..., Entry | None], viewer: Any, /, **arguments: Any) -> Outcome:
    try:
        return Outcome(action(viewer, **arguments))
    except Refusal as refusal:
        return Outcome(refusal=str(refusal))


def submit(
    form: PageForm, action: Callable[..., Entry | None], viewer: Any, /, **arguments: Any
) -> Outcome:
    """Gives the action the form's values, if they are valid, as well as these arguments."""
    try:
        with ExitStack() as until_saved:
            if isinstance(form, RewritingForm) and form.has_versions:
                until_saved.enter_context(holding_the_lock(viewer))
                form.keep_others_words(form.stored(viewer, **arguments))
            if not form.is_valid():
                return Outcome.of_errors(form)
            return Outcome(action(viewer, **arguments, **form.arguments()))
    except Refusal as refusal:
        return Outcome(refusal=str(refusal), refused_form=form)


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
