from uuid import UUID

from django.core.files.uploadedfile import UploadedFile
from django.utils import timezone

from campaigns.core.access import Access, acting
from campaigns.missions.handouts import handouts_for
from campaigns.missions.models import Handout, Picture
from campaigns.missions.plots import plot_of
from swing.journal.models import Entry
from swing.journal.versions import edit_text
from swing.picture_allowance import enclose_pictures
from swing.pictures import shrink
from swing.rules.basics.problems import Refusal


def add_handout(
    access: Access, mission_id: UUID, name: str, text: str, upload: UploadedFile | None = None
) -> Entry | None:
    access.require_control()
    # Decoding is slow, so it comes before the lock.
    jpeg = shrink(upload) if upload else b""
    with acting(access) as record:
        mission = plot_of(access, mission_id).mission
        mission.check_room_for_a_handout()
        enclose_pictures(record, len(jpeg))
        handout = Handout(mission=mission, name=name, text=text, picture_size=len(jpeg))
        record.create(handout)
        access.hold([handout])
        entry = record.write("handout.added", mission, handout=str(handout.id))
        if jpeg:
            Picture.objects.create(handout=handout, jpeg=jpeg)
        return entry


def handout_of(access: Access, mission_id: UUID, handout_id: UUID) -> Handout:
    found = handouts_for(access).select_related("mission").filter(mission=mission_id, id=handout_id)
    if not (handout := found.first()):
        raise Refusal("That handout is no longer in this mission.")
    access.hold([handout])
    return handout


def edit_handout(
    access: Access,
    mission_id: UUID,
    handout_id: UUID,
    field: str,
    text: str,
    began_from: str | None = None,
) -> Entry | None:
    with acting(access) as record:
        handout = handout_of(access, mission_id, handout_id)
        edit_text(record, handout, field, text, began_from)
        return record.write("handout.edited", handout.mission, handout=str(handout_id))


def reveal(access: Access, mission_id: UUID, handout_id: UUID, revealed: int) -> Entry | None:
    with acting(access) as record:
        handout = handout_of(access, mission_id, handout_id)
        record.update(handout, revealed=bool(revealed))
        kind = "handout.revealed" if revealed else "handout.hidden"
        return record.write(kind, handout.mission, handout=str(handout_id))


def delete_handout(access: Access, mission_id: UUID, handout_id: UUID) -> Entry | None:
    with acting(access) as record:
        handout = handout_of(access, mission_id, handout_id)
        record.update(handout, deleted_at=timezone.now())
        return record.write("handout.deleted", handout.mission, handout=str(handout_id))
