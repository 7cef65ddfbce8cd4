from collections.abc import Callable

from django import forms
from django.http import HttpResponse
from django.views.decorators.http import require_POST

from characters.pages.showing import reply
from characters.visit import Visit, VisitView, by_id, not_for_villains
from swing.journal.models import Entry
from swing.outcomes import attempt_form


def change(
    form_class: type[forms.Form],
    action: Callable[..., Entry | None],
    page: str,
    region: str | None = None,
    *,
    villains_too: bool = True,
) -> VisitView:
    """A view that gives an action the agent, the Standing and the form's values, and replies."""

    def view(visit: Visit) -> HttpResponse:
        form = form_class(visit.request.POST, visit.request.FILES)
        outcome = attempt_form(form, action, visit.character, visit.standing)
        return reply(visit, page, outcome, region)

    return require_POST(by_id(view if villains_too else not_for_villains(view)))
