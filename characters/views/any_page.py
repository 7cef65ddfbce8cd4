"""An agent's history, and what can be asked for from any of its pages."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.template.response import TemplateResponse
from django.views.decorators.http import require_POST, require_safe

from characters.actions import building
from characters.selectors.history import entries_about, wording
from characters.viewer import AgentViewer
from characters.views.framing import by_id, not_for_villains, page
from swing.web.addresses import go_to
from swing.web.live import let_listen
from swing.web.outcomes import attempt
from swing.web.pages import answer

ENTRIES_A_PAGE = 30


@page
def history(request: HttpRequest, viewer: AgentViewer) -> HttpResponse:
    """An undo is shown as a line through its original, not as a line of its own."""
    entries = entries_about(viewer.character).filter(reverses=None).select_related("actor")
    shown = Paginator(entries, ENTRIES_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "entries": shown,
        "lines": [(entry, wording(entry, viewer.rules), viewer.may_undo(entry)) for entry in shown],
    }
    return TemplateResponse(request, "characters/history.html", context)


@require_safe
@by_id
def rings(request: HttpRequest, viewer: AgentViewer) -> HttpResponse:
    """For an agent outside any campaign, who may be open on a laptop and on a phone."""
    if viewer.standing.campaign_links:
        raise Http404
    return let_listen(str(viewer.character.id))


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
