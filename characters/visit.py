from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import wraps
from typing import Any
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponseBase, QueryDict
from django.views.decorators.cache import never_cache

from characters.history import is_undone_from_sheet
from characters.models import Character, CharacterQuerySet
from characters.portraits import PortraitLinks, links_to_portrait
from characters.standing import Role, Standing, standing_by_link, standing_of
from swing.accounts.guests import viewer
from swing.addresses import query_of, url_of
from swing.compiled import compiled
from swing.downloads import is_ticked
from swing.journal.models import Entry
from swing.rules.agents.agent import Agent
from swing.rules.house.house_rules import HouseRules


@dataclass(frozen=True)
class Visit:
    """One request for one agent, by someone who may see it."""

    request: HttpRequest
    character: Character
    standing: Standing
    item_id: str = ""

    @property
    def agent(self) -> Agent:
        return self.standing.view_of(self.character)

    @property
    def rules(self) -> HouseRules:
        return self.standing.rules

    @property
    def query(self) -> QueryDict:
        return query_of(self.request)

    @property
    def is_for_others(self) -> bool:
        return is_ticked(self.request, "public")

    @property
    def agent_to_hand_out(self) -> Agent:
        """What a printout or an export holds, which the viewer may ask to have no secrets."""
        return self.standing.public_view_of(self.character) if self.is_for_others else self.agent

    @property
    def portrait(self) -> PortraitLinks | None:
        agent, token = self.character.agent, self.character.share_token
        if token and self.standing.role is Role.READER:
            return links_to_portrait(agent, token, "shared")
        return links_to_portrait(agent, self.character.id)

    def may_undo(self, entry: Entry) -> bool:
        """What was done before the agent joined or left a campaign stays done."""
        is_here = entry.log_id == self.character.log_id
        is_offered = is_here and is_undone_from_sheet(self.character, entry)
        return entry.undoable and is_offered and self.standing.may_undo(entry)

    def url(self, page: str) -> str:
        if page == "workshop":
            return self.workshop_url(self.item_id)
        return url_of(f"agents:{page}", self.character.id)

    def workshop_url(self, item_id: str) -> str:
        return url_of("agents:workshop", self.character.id, item_id)

    def at_item(self, item_id: str) -> "Visit":
        return replace(self, item_id=item_id)


VisitView = Callable[..., HttpResponseBase]


@compiled
def _present(agent_id: UUID) -> CharacterQuerySet:
    return Character.objects.present().select_related("log").filter(id=agent_id)


def visit_to(request: HttpRequest, agent_id: UUID, among: CharacterQuerySet | None = None) -> Visit:
    """Someone else's agent is a 404, exactly as one that does not exist.

    Only `among` can reach one that has been deleted.
    """
    user = viewer(request)
    found = _present(agent_id) if among is None else among.select_related("log").filter(id=agent_id)
    character = next(iter(found), None)
    if character and (standing := standing_of(user, character)):
        character.read_at = character.log.last_number
        return Visit(request, character, standing)
    raise Http404


def visit_by_link(request: HttpRequest, token: str) -> Visit:
    shared = Character.objects.present().select_related("owner").filter(share_token=token)
    if character := shared.first():
        return Visit(request, character, standing_by_link(character))
    raise Http404


def by_id(view: VisitView, *, teammates_too: bool = False) -> VisitView:
    """Gives a view the Visit for its route's `agent_id`. Back must never show a stale sheet."""

    @never_cache
    @wraps(view)
    def with_visit(request: HttpRequest, agent_id: UUID, **route: Any) -> HttpResponseBase:
        visit = visit_to(request, agent_id)
        if not (visit.standing.may_edit or teammates_too):
            raise PermissionDenied
        return view(visit, **route)

    return with_visit


def not_for_villains(view: VisitView) -> VisitView:
    """Goes under `by_id`, for a route that a villain does not have."""

    @wraps(view)
    def for_an_agent(visit: Visit, **route: Any) -> HttpResponseBase:
        if visit.character.is_villain:
            raise Http404
        return view(visit, **route)

    return for_an_agent


def by_link(view: VisitView) -> VisitView:
    """Gives a view a reader's Visit for its route's share `token`."""

    @never_cache
    @wraps(view)
    def with_visit(request: HttpRequest, token: str) -> HttpResponseBase:
        response = view(visit_by_link(request, token))
        response["X-Robots-Tag"] = "noindex"
        return response

    return with_visit
