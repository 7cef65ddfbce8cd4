"""A seat's pages are rung when what it may see changes, or the way that it looks at that."""

from collections.abc import Collection

from django.db.models import Case, When
from django.utils.crypto import salted_hmac

from campaigns.core.models import Seat
from characters.models import Character

_LAST_ENTRY_IN_VIEW = Case(
    When(is_control=True, viewing_as_player=False, then="campaign__log__last_number"),
    default="campaign__log__last_open_number",
)


def listener_in(seat: Seat) -> str:
    """It names the sitter too, since a return link gives a seat to a new login."""
    return f"{seat.campaign_id} {seat.user_id}"


def edition_for(seat: Seat, address: str) -> str:
    """It changes just when a ring would come, so a page that has this one needs no redraw."""
    log, sees_secrets = seat.campaign.log, seat.is_control and not seat.viewing_as_player
    mark = (seat.id, sees_secrets, log.last_number if sees_secrets else log.last_open_number)
    return salted_hmac(__name__, f"{mark} {address}", algorithm="sha256").hexdigest()[:20]


def marks_of(listeners: Collection[str]) -> dict[str, object]:
    """A listener is a seat, or else the id of an agent outside any campaign."""
    campaigns = {listener.split()[0] for listener in listeners if " " in listener}
    return _of_seats(campaigns) | _of_lone_agents({each for each in listeners if " " not in each})


def _of_lone_agents(ids: set[str]) -> dict[str, object]:
    """Joining a campaign ends the stream."""
    lone = Character.objects.filter(id__in=ids).exclude(
        posting__isnull=False, posting__campaign__deleted_at=None
    )
    return {str(id_): number for id_, number in lone.values_list("id", "log__last_number")}


def _of_seats(campaigns: set[str]) -> dict[str, object]:
    seats = Seat.objects.filter(campaign__in=campaigns, campaign__deleted_at=None)
    rows = seats.values_list("campaign", "user", _LAST_ENTRY_IN_VIEW, "viewing_as_player")
    return {f"{campaign} {user}": (number, as_player) for campaign, user, number, as_player in rows}
