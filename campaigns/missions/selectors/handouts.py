"""Which handouts a viewer may see, and how much of each."""

from collections.abc import Mapping
from uuid import UUID

from django.db.models import Q, QuerySet

from campaigns.core.viewer import Viewer
from campaigns.missions.models import Handout, Picture
from campaigns.missions.selectors.plots import missions_in_view
from swing.formats.mission_shape import HandoutPart
from swing.prose.links import for_anyone


def handouts_for(viewer: Viewer) -> QuerySet[Handout]:
    present = Handout.objects.filter(mission__in=missions_in_view(viewer)).order_by("created_at")
    if viewer.is_control:
        return present
    own = [str(id_) for id_ in viewer.own_agent_ids]
    return present.filter(Q(revealed=True) | (Q(confided_to__has_any_keys=own) if own else Q()))


def text_for(viewer: Viewer, handout: Handout) -> str:
    return handout.text if viewer.is_control else for_anyone(handout.text)


def handout_jpegs(handouts: QuerySet[Handout]) -> dict[UUID, bytes]:
    found = Picture.objects.filter(handout__in=handouts).values_list("handout", "jpeg")
    return {handout: bytes(jpeg) for handout, jpeg in found}


def as_part(viewer: Viewer, handout: Handout, pictures: Mapping[UUID, bytes]) -> HandoutPart:
    """For a file."""
    words = {"name": handout.name, "text": text_for(viewer, handout), "revealed": handout.revealed}
    return HandoutPart(**words, is_map=handout.is_map).model_copy(
        update={"picture": pictures.get(handout.id, b"")}
    )


def bytes_held(log_id: UUID) -> int:
    """What the handouts' pictures take of the allowance."""
    present = Handout.objects.filter(
        log=log_id, mission__deleted_at=None, mission__campaign__deleted_at=None
    )
    return sum(present.filter(picture_size__gt=0).values_list("picture_size", flat=True))
