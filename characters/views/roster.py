"""A user's list of agents."""

from dataclasses import dataclass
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
from characters.selectors.portraits import PortraitLinks, links_to_portrait
from characters.viewer import AgentViewer
from characters.views.framing import by_id, not_for_villains
from swing.accounts.guests import user_of, viewer_or_new_guest
from swing.accounts.models import User
from swing.journal.models import RESTORABLE_FOR
from swing.rules.agents.agent import Agent
from swing.rules.catalogue.sections import Section, book_sections
from swing.web.outcomes import attempt


@dataclass(frozen=True)
class RosterLine:
    id: UUID
    agent: Agent
    deleted_at: datetime | None

    @property
    def url(self) -> str:
        return reverse(
            "agents:sheet" if self.agent.commissioned else "agents:identity", args=[self.id]
        )

    @property
    def portrait(self) -> PortraitLinks | None:
        return links_to_portrait(self.agent, self.id)

    @property
    def section(self) -> Section | None:
        return book_sections().get(self.agent.section or 0)

    @property
    def restorable_until(self) -> datetime | None:
        return self.deleted_at + RESTORABLE_FOR if self.deleted_at else None


def roster_context(user: User | None, just_deleted: str | None = None) -> dict[str, Any]:
    kept = Character.with_deleted.present_or_restorable().order_by("-updated_at")
    owned = kept.filter(owner=user) if user else kept.none()
    lines = [RosterLine(each.id, each.agent, each.deleted_at) for each in owned]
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
