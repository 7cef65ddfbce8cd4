"""The pins on a map, as one viewer may see them."""

from typing import NamedTuple
from uuid import UUID

from campaigns.core.viewer import Viewer
from campaigns.files.models import TEAM, Pin
from campaigns.files.selectors.files import files_for


class PinShown(NamedTuple):
    id: UUID
    file_id: UUID
    name: str
    across: float
    down: float
    # Only ever true for Control.
    is_secret: bool


def pins_on(viewer: Viewer, map_id: UUID | str) -> list[PinShown]:
    """For a map that the viewer is known to see. They get a pin only once they know its file."""
    pins = Pin.objects.filter(on=map_id, file__in=files_for(viewer)).order_by("down", "id")
    rows = pins.values_list("id", "file", "file__name", "across", "down", "file__known_to")
    return [
        PinShown(id_, file, name, across, down, viewer.is_control and TEAM not in known_to)
        for id_, file, name, across, down, known_to in rows
    ]
