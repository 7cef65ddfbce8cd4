"""A campaign's room for pictures, which handouts and portraits share."""

from uuid import UUID

from django.conf import settings
from django.utils.module_loading import import_string

from swing.journal.recording import Recorder
from swing.rules.basics.problems import Refusal

ALLOWANCE = 25 * 1024 * 1024
MAKE_ROOM = "A handout or a portrait must go first."


def enclose_pictures(record: Recorder, size: int) -> None:
    """For new ones, which count towards the campaign's room and the account's allowance."""
    record.pictures += size
    check_room_for_pictures(record.log_id, record.pictures)
    record.enclose(size)


def room_for_pictures(log_id: UUID) -> int:
    held: int = sum(import_string(holder)(log_id) for holder in settings.SWING_PICTURE_HOLDERS)
    return ALLOWANCE - held


def check_room_for_pictures(log_id: UUID, growth: int, way_out: str = MAKE_ROOM) -> None:
    """Call it under the Log's lock, before the pictures count. `growth` is in bytes."""
    if growth > 0 and growth > room_for_pictures(log_id):
        raise Refusal(f"A campaign holds 25 MB of pictures, and this one is full. {way_out}")
