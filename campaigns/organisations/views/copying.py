from collections.abc import Callable
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import seated
from campaigns.organisations.forms.opposition import CopyTo
from swing.journal.models import Entry
from swing.web.addresses import go_to
from swing.web.outcomes import submit
from swing.web.pages import View, answer


def copy_view(action: Callable[..., Entry], then: str) -> View:
    """A view that goes on to the copy, in the campaign that now has it."""

    @require_POST
    @seated
    def view(request: HttpRequest, viewer: Viewer, **route: UUID) -> HttpResponse:
        viewer.require_control()
        form = CopyTo(request.POST)
        outcome = submit(form, action, viewer, **route)
        if outcome.entry is None:
            return answer(request, viewer, outcome)
        messages.success(request, "This is the copy. It is unharmed, and unknown to the players.")
        there = form.cleaned_data["campaign"]
        return go_to(request, reverse(f"campaigns:{then}", args=[there, outcome.entry.subject]))

    return view
