"""A seat's pages are rung when what it may see changes, or the way that it looks at that."""

from collections.abc import Collection
from uuid import UUID

from campaigns.core.models import Campaign, Seat
from characters.models import Character

_DISPLAY = "display:"
_LOGS_COUNTERS = ("last_number", "last_open_number", "last_private_numbers")


def listener_in(seat: Seat) -> str:
    """It names the sitter too, since a return link gives a seat to a new login."""
    return f"{seat.campaign_id} {seat.user_id}"


def listener_at(display_token: str) -> str:
    return f"{_DISPLAY}{display_token}"


def mark_of(seat: Seat) -> tuple[object, ...]:
    """It changes just when a ring would come."""
    counters = (getattr(seat.campaign.log, name) for name in _LOGS_COUNTERS)
    return seat.id, *_mark(seat.user_id, seat.is_control, seat.viewing_as_player, *counters)


def _mark(
    user: UUID, is_control: bool, as_player: bool, last: int, open_: int, private: dict[str, int]
) -> tuple[object, ...]:
    """How a seat looks at the campaign, and the last entry that changed what it sees."""
    if as_player:
        return "as a player", open_
    return ("control", last) if is_control else ("player", private.get(str(user), open_))


def marks_of(listeners: Collection[str]) -> dict[str, object]:
    """A listener is a seat, a display, or else the id of an agent outside any campaign."""
    displays = {each for each in listeners if each.startswith(_DISPLAY)}
    seats = {each for each in listeners if " " in each}
    kinds = (
        (_of_seats, {listener.split()[0] for listener in seats}),
        (_of_displays, {listener.removeprefix(_DISPLAY) for listener in displays}),
        (_of_lone_agents, set(listeners) - displays - seats),
    )
    return {who: mark for read, keys in kinds if keys for who, mark in read(keys).items()}


def _of_displays(tokens: set[str]) -> dict[str, object]:
    """Revoking its link ends the stream."""
    linked = Campaign.objects.filter(display_token__in=tokens)
    rows = linked.values_list("display_token", "log__last_open_number")
    return {listener_at(str(token)): number for token, number in rows}


def _of_lone_agents(ids: set[str]) -> dict[str, object]:
    """Joining a campaign ends the stream."""
    lone = Character.objects.filter(id__in=ids).exclude(
        posting__isnull=False, posting__campaign__deleted_at=None
    )
    return {str(id_): number for id_, number in lone.values_list("id", "log__last_number")}


def _of_seats(campaigns: set[str]) -> dict[str, object]:
    seats = Seat.objects.filter(campaign__in=campaigns, campaign__deleted_at=None)
    counters = (f"campaign__log__{name}" for name in _LOGS_COUNTERS)
    rows = seats.values_list("campaign", "user", "is_control", "viewing_as_player", *counters)
    return {f"{campaign} {user}": _mark(user, *rest) for campaign, user, *rest in rows}
