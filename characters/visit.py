from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.cache import never_cache

from characters.models import Character, CharacterQuerySet
from characters.standing import Standing, standing_by_link, standing_of
from swing.accounts.guests import viewer
from swing.rules.agent import Agent
from swing.rules.house_rules import HouseRules


@dataclass(frozen=True)
class Visit:
    """One request for one agent, by someone who may see it."""

    request: HttpRequest
    character: Character
    standing: Standing

    @property
    def agent(self) -> Agent:
        return self.standing.view_of(self.character)

    @property
    def rules(self) -> HouseRules:
        return self.standing.rules

    def url(self, page: str) -> str:
        return reverse(f"agents:{page}", args=[self.character.id])


VisitView = Callable[..., HttpResponse]


def visit_to(request: HttpRequest, agent_id: UUID, among: CharacterQuerySet) -> Visit:
    """Someone else's agent is a 404, exactly as one that does not exist."""
    user = viewer(request)
    character = among.filter(id=agent_id).first()
    if user and character and (standing := standing_of(user, character)):
        return Visit(request, character, standing)
    raise Http404


def by_id(view: VisitView) -> VisitView:
    """Gives a view the Visit for its route's `agent_id`. Back must never show a stale sheet."""

    @never_cache
    @wraps(view)
    def with_visit(request: HttpRequest, agent_id: UUID, **route: Any) -> HttpResponse:
        return view(visit_to(request, agent_id, Character.objects.present()), **route)

    return with_visit


def by_link(view: VisitView) -> VisitView:
    """Gives a view a reader's Visit for its route's share `token`."""

    @never_cache
    @wraps(view)
    def with_visit(request: HttpRequest, token: str) -> HttpResponse:
        shared = Character.objects.present().select_related("owner").filter(share_token=token)
        if character := shared.first():
            response = view(Visit(request, character, standing_by_link(character)))
            response["X-Robots-Tag"] = "noindex"
            return response
        raise Http404

    return with_visit
