"""When two seats turn out to be one person's."""

from campaigns.core.models import Seat
from campaigns.sessions.models import Answer, Feed, Subscription


def follow_seat(old: Seat, kept: Seat) -> None:
    """The seat that stays keeps its own feed and address, if it has them. Settings name this."""
    Answer.with_deleted.filter(seat=old).update(seat=kept)
    for model in (Feed, Subscription):
        if not model.objects.filter(seat=kept).exists():
            model.objects.filter(seat=old).update(seat=kept)
