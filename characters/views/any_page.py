"""Changes that can be asked for from any of an agent's pages, and may alter all of it."""

from django.contrib import messages
from django.http import HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST, require_safe

from characters import intents
from characters.actions import building, undoing
from characters.pages.showing import has_page, reply, show
from characters.visit import Visit, by_id, not_for_villains
from swing.addresses import go_to
from swing.fields import ReverseEntry
from swing.outcomes import Outcome, attempt, attempt_form


def _whole_page(visit: Visit, outcome: Outcome) -> HttpResponse:
    page, _, item_id = visit.request.POST.get("page", "").partition(":")
    is_known = page == "workshop" or has_page(visit, page)
    return reply(visit.at_item(item_id), page if is_known else "identity", outcome)


@require_POST
@by_id
def let_eric_choose(visit: Visit) -> HttpResponse:
    form = intents.AskEric(visit.request.POST)
    outcome = attempt_form(form, building.let_eric_choose, visit.character, visit.standing)
    return _whole_page(visit, outcome)


@require_POST
@by_id
@not_for_villains
def commission(visit: Visit) -> HttpResponse:
    outcome = attempt(building.commission, visit.character, visit.standing)
    if outcome.refusal:
        return _whole_page(visit, outcome)
    messages.success(visit.request, f"{visit.agent.name} is commissioned. Good luck out there.")
    if visit.standing.user and visit.standing.user.is_guest:
        messages.info(visit.request, render_to_string("accounts/recovery_offer.html"))
    return go_to(visit.request, visit.url("sheet"))


@require_POST
@by_id
@not_for_villains
def return_to_draft(visit: Visit) -> HttpResponse:
    return _whole_page(visit, attempt(building.return_to_draft, visit.character, visit.standing))


@require_POST
@by_id
def undo(visit: Visit) -> HttpResponse:
    form = ReverseEntry(visit.request.POST)
    return _whole_page(visit, attempt_form(form, undoing.undo, visit.character, visit.standing))


@require_POST
@by_id
def redo(visit: Visit) -> HttpResponse:
    form = ReverseEntry(visit.request.POST)
    return _whole_page(visit, attempt_form(form, undoing.redo, visit.character, visit.standing))


@require_safe
@by_id
def history(visit: Visit) -> HttpResponse:
    return show(visit, "history")
