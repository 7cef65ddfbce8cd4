"""A seat's pages are rung when the campaign changes, or the way that the seat looks at it."""

from collections.abc import Collection

from campaigns.core.models import Seat


def listener_in(seat: Seat) -> str:
    """It names the sitter too, since a return link gives a seat to a new login."""
    return f"{seat.campaign_id} {seat.user_id}"


def marks_of(listeners: Collection[str]) -> dict[str, tuple[int, bool]]:
    campaigns = {listener.split()[0] for listener in listeners}
    seats = Seat.objects.filter(campaign__in=campaigns, campaign__deleted_at=None)
    rows = seats.values_list("campaign", "user", "campaign__log__last_number", "viewing_as_player")
    return {f"{campaign} {user}": (number, as_player) for campaign, user, number, as_player in rows}
