"""A user's list of agents."""

from datetime import datetime
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from characters.actions import roster
from characters.models import Character
from characters.selectors.portraits import links_to_portrait
from characters.viewer import AgentViewer
from characters.views.framing import by_id, not_for_villains
from swing.accounts.guests import user_of, viewer_or_new_guest
from swing.accounts.models import User
from swing.journal.models import RESTORABLE_FOR
from swing.rules.catalogue.sections import book_sections
from swing.web.outcomes import attempt


class RosterLine:
    """It keeps no sheet, since an account's may come to hundreds of megabytes."""

    def __init__(self, character: Character) -> None:
        agent = character.agent
        self.id, self.deleted_at = character.id, character.deleted_at
        self.name, self.concept = agent.known_as, agent.concept
        self.commissioned, self.banked_points = agent.commissioned, agent.banked_points
        self.section = book_sections().get(agent.section or 0)
        self.portrait = links_to_portrait(agent, character.id)

    @property
    def url(self) -> str:
        return reverse("agents:sheet" if self.commissioned else "agents:identity", args=[self.id])

    @property
    def restorable_until(self) -> datetime | None:
        return self.deleted_at + RESTORABLE_FOR if self.deleted_at else None


def roster_context(user: User | None, just_deleted: str | None = None) -> dict[str, Any]:
    kept = Character.with_deleted.present_or_restorable().order_by("-updated_at")
    owned = kept.filter(owner=user).defer("words") if user else kept.none()
    lines = [RosterLine(each) for each in owned.iterator(chunk_size=5)]
    deleted = [line for line in lines if line.deleted_at]
    return {
        "agents": [line for line in lines if not line.deleted_at],
        "deleted": deleted,
        "just_deleted": next((line for line in deleted if str(line.id) == just_deleted), None),
    }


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
    return redirect("agents:review", character.id)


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
    roster.delete(_even_if_deleted(request, agent_id))
    return redirect(reverse("agents:list", query={"deleted": str(agent_id)}))


@require_POST
def restore(request: HttpRequest, agent_id: UUID) -> HttpResponse:
    viewer = _even_if_deleted(request, agent_id)
    if refusal := attempt(roster.restore, viewer).refusal:
        messages.error(request, refusal)
    else:
        messages.success(request, f"{viewer.character} is back.")
    return redirect("agents:list")
