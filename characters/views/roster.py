"""A user's list of agents."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from characters.actions import roster
from characters.models import Character
from characters.pages.roster import roster_context
from characters.viewer import AgentViewer
from characters.views.framing import by_id, not_for_villains
from swing.accounts.guests import user_of, viewer_or_new_guest
from swing.web.outcomes import attempt


@never_cache
@require_safe
def agents(request: HttpRequest) -> HttpResponse:
    context = roster_context(user_of(request), request.GET.get("deleted"))
    return render(request, "characters/roster.html", context)


@require_POST
def start(request: HttpRequest) -> HttpResponse:
    return redirect("agents:identity", roster.start_agent(viewer_or_new_guest(request)).id)


@require_POST
def recruit_by_eric(request: HttpRequest) -> HttpResponse:
    character = roster.recruit_by_eric(viewer_or_new_guest(request))
    return redirect(character)


@require_POST
@by_id
@not_for_villains
def duplicate(request: HttpRequest, viewer: AgentViewer) -> HttpResponse:
    copy = roster.duplicate(viewer)
    messages.success(request, f"{copy} is a new draft.")
    return redirect("agents:list")


def _even_if_deleted(request: HttpRequest, agent_id: UUID) -> AgentViewer:
    kept = Character.with_deleted.agents().present_or_restorable()
    return AgentViewer(user_of(request), kept.filter(id=agent_id))


@require_POST
def delete(request: HttpRequest, agent_id: UUID) -> HttpResponse:
    viewer = _even_if_deleted(request, agent_id)
    roster.delete(viewer)
    return redirect(reverse("agents:list", query={"deleted": str(agent_id)}))


@require_POST
def restore(request: HttpRequest, agent_id: UUID) -> HttpResponse:
    viewer = _even_if_deleted(request, agent_id)
    if refusal := attempt(roster.restore, viewer).refusal:
        messages.error(request, refusal)
    else:
        messages.success(request, f"{viewer.character} is back.")
    return redirect("agents:list")
