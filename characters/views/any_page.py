"""Changes that can be asked for from any of an agent's pages, and their history."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.template.response import TemplateResponse
from django.views.decorators.http import require_POST

from characters.actions import building, undoing
from characters.forms import intents
from characters.pages.history import history_context
from characters.viewer import AgentViewer
from characters.views.framing import by_id, change, not_for_villains, page
from swing.web.addresses import go_to
from swing.web.fields import Nothing, ReverseEntry
from swing.web.outcomes import attempt
from swing.web.pages import answer

let_eric_choose = change(intents.AskEric, building.let_eric_choose)
return_to_draft = change(Nothing, building.return_to_draft, villains_too=False)
undo = change(ReverseEntry, undoing.undo)
redo = change(ReverseEntry, undoing.redo)


@require_POST
@by_id
@not_for_villains
def commission(request: HttpRequest, viewer: AgentViewer) -> HttpResponse:
    outcome = attempt(building.commission, viewer)
    if outcome.refusal:
        return answer(request, viewer, outcome)
    messages.success(request, f"{viewer.agent.name} is commissioned. Good luck out there.")
    if viewer.user and viewer.user.is_guest:
        messages.info(request, render_to_string("accounts/recovery_offer.html"))
    return go_to(request, viewer.home)


@page
def history(request: HttpRequest, viewer: AgentViewer) -> HttpResponse:
    context = history_context(viewer, request.GET.get("page"))
    return TemplateResponse(request, "characters/history.html", context)
