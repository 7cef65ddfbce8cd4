from uuid import UUID

from django.core.files.uploadedfile import UploadedFile
from django.utils import timezone

from campaigns.core.access import Access
from campaigns.missions.handouts import handouts_for
from campaigns.missions.models import Handout, Picture
from campaigns.missions.plots import plot_of
from swing.journal.models import Entry
from swing.picture_allowance import enclose_pictures
from swing.pictures import shrink
from swing.rules.basics.problems import Refusal
from swing.web.viewer import changing


def add_handout(
    access: Access, *, mission_id: UUID, name: str, text: str, picture: UploadedFile | None = None
) -> Entry | None:
    access.require_control()
    # Decoding is slow, so it comes before the lock.
    jpeg = shrink(picture) if picture else b""
    with changing(access) as record:
        mission = plot_of(access, mission_id).mission
        mission.check_room_for_a_handout()
        enclose_pictures(record, len(jpeg))
        handout = Handout(mission=mission, name=name, text=text, picture_size=len(jpeg))
        record.create(handout)
        entry = record.write("handout.added", mission, handout=str(handout.id))
        if jpeg:
            Picture.objects.create(handout=handout, jpeg=jpeg)
        return entry


def handout_of(access: Access, mission_id: UUID, handout_id: UUID) -> Handout:
    found = handouts_for(access).select_related("mission").filter(mission=mission_id, id=handout_id)
    if not (handout := found.first()):
        raise Refusal("That handout is no longer in this mission.")
    return handout


def edit_handout(
    access: Access, *, mission_id: UUID, handout_id: UUID, field: str, value: str
) -> Entry | None:
    with changing(access) as record:
        handout = handout_of(access, mission_id, handout_id)
        record.update(handout, **{field: value})
        return record.write("handout.edited", handout.mission, handout=str(handout_id))


def reveal(access: Access, *, mission_id: UUID, handout_id: UUID, on: int) -> Entry | None:
    with changing(access) as record:
        handout = handout_of(access, mission_id, handout_id)
        record.update(handout, revealed=bool(on))
        kind = "handout.revealed" if on else "handout.hidden"
        return record.write(kind, handout.mission, handout=str(handout_id))


def delete_handout(access: Access, *, mission_id: UUID, handout_id: UUID) -> Entry | None:
    with changing(access) as record:
        handout = handout_of(access, mission_id, handout_id)
        record.update(handout, deleted_at=timezone.now())
        return record.write("handout.deleted", handout.mission, handout=str(handout_id))
