"""Finding a person's seats, and one seat at a table."""

from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from campaigns.core.models import Seat
from campaigns.core.viewer import Viewer
from swing.accounts.models import User
from swing.journal.models import RESTORABLE_FOR
from swing.rules.basics.problems import Refusal


def seats_with_deleted(user: User | None) -> QuerySet[Seat]:
    """Those in deleted campaigns too, while Control can still restore them."""
    expired = timezone.now() - RESTORABLE_FOR
    seats = Seat.objects.filter(user=user) if user else Seat.objects.none()
    kept = seats.exclude(campaign__deleted_at__lt=expired)
    return kept.select_related("campaign").order_by("-taken_at")


def seats_of(user: User | None) -> QuerySet[Seat]:
    """The one that they took last comes first."""
    return seats_with_deleted(user).filter(campaign__deleted_at=None)


def seat_in(viewer: Viewer, seat_id: UUID) -> Seat:
    if seat := viewer.campaign.seats.select_related("user").filter(id=seat_id).first():
        return seat
    raise Refusal("That person no longer has a seat here.")
