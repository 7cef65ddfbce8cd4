"""The page of seats, from which a campaign is also left or deleted."""

from typing import Any
from urllib.parse import urlsplit
from uuid import UUID

import segno
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST

from campaigns.core import forms
from campaigns.core.access import Access
from campaigns.core.actions import founding, seating
from campaigns.core.models import Seat
from campaigns.core.pages import Page, answer, live_page, seated
from campaigns.core.team import active
from swing.addresses import go_to
from swing.hosting.network import address_for_others
from swing.outcomes import attempt, attempt_form

THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


def _link(request: HttpRequest, route: str, token: str | None) -> dict[str, Any] | None:
    if not token:
        return None
    url = address_for_others(request, reverse(f"campaigns:{route}", args=[token]))
    code = segno.make_qr(url, mask=0).svg_inline(omitsize=True, light="#fff", title="QR code")
    return {"url": url, "code": code, "is_local": urlsplit(url).hostname in THIS_MACHINE}


def _seat_line(access: Access, request: HttpRequest, seat: Seat) -> dict[str, Any]:
    link_is_live = seat.return_expires_at and seat.return_expires_at > timezone.now()
    may_return = access.is_control and seat.user.is_guest
    return {
        "id": seat.id,
        "name": str(seat.user),
        "is_control": seat.is_control,
        "is_viewer": seat.user_id == access.user.id,
        "may_return": may_return,
        "is_guest": seat.user.is_guest,
        "agents": [each.name for each in active(access) if each.character.owner_id == seat.user_id],
        "link": _link(request, "come_back", seat.return_token)
        if may_return and link_is_live
        else None,
    }


@live_page
def seats(access: Access, request: HttpRequest) -> Page:
    taken = access.campaign.seats.select_related("user").order_by("-is_control", "taken_at")
    token = access.campaign.invitation if access.is_control else None
    context = {
        "seats": [_seat_line(access, request, seat) for seat in taken],
        "invitation": _link(request, "join", token),
    }
    return Page("core/seats.html", context)


@require_POST
@seated
def unseat(request: HttpRequest, access: Access, seat_id: UUID) -> HttpResponse:
    outcome = attempt(seating.unseat, access, seat_id)
    if seat_id == access.seat.id and not outcome.refusal:
        return go_to(request, reverse("campaigns:list"))
    return answer(request, access, outcome)


@require_POST
@seated
def delete(request: HttpRequest, access: Access) -> HttpResponse:
    founding.delete_campaign(access)
    return go_to(request, reverse("campaigns:list"))


@require_POST
@seated
def view_as_player(request: HttpRequest, access: Access) -> HttpResponse:
    outcome = attempt_form(forms.Switch(request.POST), founding.view_as_player, access)
    return answer(request, access, outcome)
