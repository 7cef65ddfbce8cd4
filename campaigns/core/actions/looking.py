"""Noting that someone has looked at HQ. It is no change to the campaign, so it has no entry."""

from contextlib import suppress
from datetime import timedelta

from django.db import OperationalError
from django.utils import timezone

from campaigns.core.viewer import Viewer

# What is new stays listed for this long, so that they can follow a link and come back.
ONE_VISIT = timedelta(hours=2)


def note_visit(viewer: Viewer) -> None:
    seat, now = viewer.seat, timezone.now()
    if seat.viewing_as_player or (seat.looked_at and now - seat.looked_at < ONE_VISIT):
        return
    seat.looked_before, seat.looked_at = seat.looked_at, now
    # A full disk must not stop anyone reading. They are shown the same again next time.
    with suppress(OperationalError):
        seat.save(update_fields=["looked_at", "looked_before"])
