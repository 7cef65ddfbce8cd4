"""The page of seats, from which a campaign is also left or deleted."""

from collections import defaultdict
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from campaigns.core.actions import seating
from campaigns.core.listening import listener_in
from campaigns.core.models import Seat
from campaigns.core.selectors.lost_agents import lost_agents
from campaigns.core.selectors.team import active, retired_agents
from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import page, seated
from swing.hosting.links import Link, link_to_pass_on
from swing.rules.basics.text import fold
from swing.web.addresses import go_to
from swing.web.live import let_listen
from swing.web.outcomes import attempt
from swing.web.pages import answer


def _link(request: HttpRequest, route: str, token: str | None) -> Link | None:
    return link_to_pass_on(request, reverse(f"campaigns:{route}", args=[token])) if token else None


def _agents_by_owner(viewer: Viewer) -> dict[UUID | None, list[str]]:
    names = defaultdict(list)
    for member in active(viewer):
        names[member.character.owner_id].append(member.name)
    for retired in retired_agents(viewer):
        names[retired.owner_id].append(f"{retired.name} (retired)")
    return names


def _namesake(name: str, seats: list[Seat]) -> UUID | None:
    return next((seat.id for seat in seats if fold(str(seat.user)) == fold(name)), None)


def _seat_line(viewer: Viewer, seat: Seat, agents: list[str]) -> dict[str, Any]:
    return {
        "id": seat.id,
        "name": str(seat.user),
        "is_control": seat.is_control,
        "is_viewer": seat.user_id == viewer.user.id,
        "is_guest": seat.user.is_guest,
        "agents": agents,
    }


def _ways_back(request: HttpRequest, guest: Seat, taken: list[Seat]) -> dict[str, Any]:
    """What Control can do for a guest who has lost their cookie."""
    link_is_live = guest.return_expires_at and guest.return_expires_at > timezone.now()
    others = [seat for seat in taken if seat != guest]
    # Of two guests of one name, it is the earlier who has been shut out.
    lasting = [each for each in others if each.taken_at > guest.taken_at or not each.user.is_guest]
    return {
        "link": _link(request, "come_back", guest.return_token) if link_is_live else None,
        "others": [("", "Choose a seat"), *((n.id, _told_apart(n, taken)) for n in others)],
        "namesake": _namesake(str(guest.user), lasting),
        "is_being_removed": request.GET.get("remove") == str(guest.id),
    }


def _told_apart(seat: Seat, taken: list[Seat]) -> str:
    """With the time, since a cookie can be lost on the night of joining."""
    if not _namesake(str(seat.user), [each for each in taken if each != seat]):
        return str(seat.user)
    joined = timezone.localtime(seat.taken_at)
    return f"{seat.user}, joined {joined.day} {joined:%b, %H:%M}"


@page
def seats(request: HttpRequest, viewer: Viewer) -> TemplateResponse:
    taken = list(viewer.campaign.seats.select_related("user").order_by("-is_control", "taken_at"))
    agents = _agents_by_owner(viewer)
    lines = [_seat_line(viewer, seat, agents[seat.user_id]) for seat in taken]
    if not viewer.is_control:
        return TemplateResponse(request, "core/seats.html", {"seats": lines})
    for line, seat in zip(lines, taken, strict=True):
        if seat.user.is_guest:
            line |= _ways_back(request, seat, taken)
    lost = [
        {
            "id": agent.id,
            "name": str(agent),
            "guest": str(agent.owner),
            "namesake": _namesake(str(agent.owner), taken),
        }
        for agent in lost_agents(viewer)
    ]
    context = {
        "seats": lines,
        "invitation": _link(request, "join", viewer.campaign.invitation),
        "pitch": viewer.campaign.pitch,
        "lost_agents": lost,
        "players": [(seat.id, _told_apart(seat, taken)) for seat in taken],
    }
    return TemplateResponse(request, "core/seats.html", context)


@require_POST
@seated
def unseat(request: HttpRequest, viewer: Viewer, seat_id: UUID) -> HttpResponse:
    outcome = attempt(seating.unseat, viewer, seat_id=seat_id)
    if seat_id == viewer.seat.id and not outcome.refusal:
        return go_to(request, reverse("campaigns:list"))
    return answer(request, viewer, outcome)


@require_safe
@seated
def rings(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return let_listen(listener_in(viewer.seat))
