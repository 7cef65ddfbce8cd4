"""Changes that can be asked for from any of an agent's pages, and their history."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.template.response import TemplateResponse
from django.views.decorators.http import require_POST

from characters import intents
from characters.actions import building, undoing
from characters.pages.history import history_context
from characters.views.framing import by_id, change, not_for_villains, page
from characters.visit import Visit
from swing.addresses import go_to
from swing.fields import Nothing, ReverseEntry
from swing.outcomes import attempt
from swing.web.pages import answer

let_eric_choose = change(intents.AskEric, building.let_eric_choose)
return_to_draft = change(Nothing, building.return_to_draft, villains_too=False)
undo = change(ReverseEntry, undoing.undo)
redo = change(ReverseEntry, undoing.redo)


@require_POST
@by_id
@not_for_villains
def commission(request: HttpRequest, visit: Visit) -> HttpResponse:
    outcome = attempt(building.commission, visit)
    if outcome.refusal:
        return answer(request, visit, outcome)
    messages.success(request, f"{visit.agent.name} is commissioned. Good luck out there.")
    if visit.user and visit.user.is_guest:
        messages.info(request, render_to_string("accounts/recovery_offer.html"))
    return go_to(request, visit.home)


@page
def history(request: HttpRequest, visit: Visit) -> HttpResponse:
    context = history_context(visit, request.GET.get("page"))
    return TemplateResponse(request, "characters/history.html", context)
