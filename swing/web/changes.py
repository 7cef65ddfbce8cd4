"""The two views that serve most changes: one for a form, and one for texts that save as typed."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from swing.journal.models import Entry
from swing.rules.basics.problems import Refusal
from swing.web.addresses import go_to
from swing.web.autosave import AutosaveForm
from swing.web.fields import PageForm
from swing.web.outcomes import Outcome, submit
from swing.web.pages import View, answer
from swing.web.viewer import BaseViewer, holding_the_lock

Action = Callable[..., Entry | None]


def change_view(
    form_class: type[PageForm],
    action: Action,
    *,
    then: Callable[[Any, Entry], str] | None = None,
    players_too: bool = False,
) -> View:
    """The action gets the viewer, and by keyword the route's ids and the form's values.

    `then` gives the address to go on to, from the viewer and the entry.
    """

    @require_POST
    def view(request: HttpRequest, viewer: BaseViewer, **route: Any) -> HttpResponse:
        if not players_too:
            viewer.require_may_change()
        outcome = submit(form_class(request.POST, request.FILES), action, viewer, **route)
        if then and outcome.entry:
            return go_to(request, then(viewer, outcome.entry))
        return answer(request, viewer, outcome)

    return view


def autosave_view(
    form_for: Callable[..., AutosaveForm], action: Action, *, players_too: bool = False
) -> View:
    """`form_for` gets the viewer, what was `posted`, and the route's ids.

    The action is called for each text that has changed, with those ids, `field` and `value`.
    """

    @require_POST
    def view(request: HttpRequest, viewer: BaseViewer, **route: Any) -> HttpResponse:
        def save(field: str, value: Any) -> Entry | None:
            return action(viewer, **route, field=field, value=value)

        try:
            # Each text's version is compared with what is stored, so that must hold still.
            with holding_the_lock(viewer):
                if not players_too:
                    viewer.require_may_change()
                outcome = form_for(viewer, request.POST, **route).save_each(save)
        except Refusal as gone:
            outcome = Outcome(refusal=str(gone))
        return answer(request, viewer, outcome)

    return view
