from collections.abc import Callable
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaigns.core.access import Access
from campaigns.core.pages import seated
from campaigns.organisations.forms import CopyTo
from swing.addresses import go_to
from swing.journal.models import Entry
from swing.outcomes import submit
from swing.web.pages import View, answer


def copy_view(action: Callable[..., Entry], then: str) -> View:
    """A view that goes on to the copy, in the campaign that now has it."""

    @require_POST
    @seated
    def view(request: HttpRequest, access: Access, **route: UUID) -> HttpResponse:
        access.require_control()
        form = CopyTo(request.POST)
        outcome = submit(form, action, access, **route)
        if outcome.entry is None:
            return answer(request, access, outcome)
        messages.success(request, "This is the copy. It is unharmed, and unknown to the players.")
        there = form.cleaned_data["campaign"]
        return go_to(request, reverse(f"campaigns:{then}", args=[there, outcome.entry.subject]))

    return view
