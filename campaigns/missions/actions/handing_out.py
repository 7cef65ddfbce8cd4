from uuid import UUID

from django.core.files.uploadedfile import UploadedFile
from django.utils import timezone

from campaigns.core.viewer import Viewer
from campaigns.missions.models import Handout, Picture
from campaigns.missions.selectors.handouts import handouts_for
from campaigns.missions.selectors.plots import plot_of
from swing.journal.models import Entry
from swing.journal.picture_allowance import enclose_pictures
from swing.pictures.uploads import shrink
from swing.rules.basics.problems import Refusal
from swing.web.viewer import changing


def add_handout(
    viewer: Viewer,
    *,
    mission_id: UUID,
    name: str,
    text: str,
    picture: UploadedFile | None = None,
    is_map: bool = False,
) -> Entry | None:
    viewer.require_control()
    # Decoding is slow, so it comes before the lock.
    jpeg = shrink(picture, is_map=is_map) if picture else b""
    with changing(viewer) as record:
        mission = plot_of(viewer, mission_id).mission
        mission.check_room_for_a_handout()
        enclose_pictures(record, len(jpeg))
        handout = Handout(mission=mission, name=name, text=text, picture_size=len(jpeg))
        handout.is_map = is_map and bool(jpeg)
        record.create(handout)
        entry = record.write("handout.added", mission, handout=str(handout.id))
        if jpeg:
            Picture.objects.create(handout=handout, jpeg=jpeg)
        return entry


def handout_of(viewer: Viewer, mission_id: UUID, handout_id: UUID) -> Handout:
    found = handouts_for(viewer).select_related("mission").filter(mission=mission_id, id=handout_id)
    if not (handout := found.first()):
        raise Refusal("That handout is no longer in this mission.")
    return handout


def edit_handout(
    viewer: Viewer, *, mission_id: UUID, handout_id: UUID, field: str, value: str
) -> Entry | None:
    with changing(viewer) as record:
        handout = handout_of(viewer, mission_id, handout_id)
        record.update(handout, **{field: value})
        return record.write("handout.edited", handout.mission, handout=str(handout_id))


def reveal(viewer: Viewer, *, mission_id: UUID, handout_id: UUID, on: int) -> Entry | None:
    with changing(viewer) as record:
        handout = handout_of(viewer, mission_id, handout_id)
        record.update(handout, revealed=bool(on), confided_to=handout.confided_to if on else {})
        kind = "handout.revealed" if on else "handout.hidden"
        return record.write(kind, handout.mission, handout=str(handout_id))


def use_as_map(viewer: Viewer, *, mission_id: UUID, handout_id: UUID, on: int) -> Entry | None:
    with changing(viewer) as record:
        handout = handout_of(viewer, mission_id, handout_id)
        if not handout.picture_size:
            raise Refusal(f"“{handout}” has no picture to put pins on.")
        record.update(handout, is_map=bool(on))
        return record.write("handout.edited", handout.mission, handout=str(handout_id))


def delete_handout(viewer: Viewer, *, mission_id: UUID, handout_id: UUID) -> Entry | None:
    with changing(viewer) as record:
        handout = handout_of(viewer, mission_id, handout_id)
        record.update(handout, deleted_at=timezone.now())
        return record.write("handout.deleted", handout.mission, handout=str(handout_id))
