"""A place's map, and the pins on it or on a handout."""

from uuid import UUID

from django.core.files.uploadedfile import UploadedFile
from django.shortcuts import get_object_or_404
from django.utils import timezone

from campaigns.core.viewer import Viewer
from campaigns.files.actions.filing import new_file
from campaigns.files.actions.picturing import new_picture, store_picture
from campaigns.files.models import File, Picture, Pin
from campaigns.files.selectors.directory import directory_of, subject_of
from campaigns.files.selectors.files import check_is_no_disguise, file_of
from swing.journal.models import Entry
from swing.pictures.uploads import shrink
from swing.prose.links import without_links
from swing.rules.basics.problems import Refusal
from swing.web.viewer import changing

MOST_PINS = 200


def set_map(viewer: Viewer, *, file_id: UUID, picture: UploadedFile) -> Entry | None:
    """Its pins stay where they were."""
    viewer.require_control()
    new = new_picture(viewer.log_id, shrink(picture, is_map=True))
    return lay_map(viewer, file_id=file_id, new=new)


def lay_map(viewer: Viewer, *, file_id: UUID, new: Picture) -> Entry | None:
    with changing(viewer) as record:
        file = file_of(viewer, file_id)
        store_picture(viewer, record, new)
        record.update(file, map=new.key)
        return record.write("file.changed", file, name=file.name, part="map")


def remove_map(viewer: Viewer, *, file_id: UUID) -> Entry | None:
    with changing(viewer) as record:
        file = file_of(viewer, file_id)
        record.update(file, map="")
        return record.write("file.changed", file, name=file.name, part="map")


def place_pin(
    viewer: Viewer, *, subject_id: UUID, name: str, across: float, down: float
) -> Entry | None:
    """A new name opens a file on a place, and one that is pinned already is moved."""
    with changing(viewer) as record:
        on, name = subject_of(viewer, subject_id), without_links(name)
        if on.kind not in (*File.Kind.values, "handout"):
            raise Refusal("Only a file or a handout can have pins.")
        called = directory_of(viewer).called(name)
        if known := next((each for each in called if each.kind in File.Kind.values), None):
            check_is_no_disguise(viewer, name, known)
        file = known or new_file(viewer, record, name, File.Kind.PLACE)
        pins = Pin.objects.filter(on=on.id)
        if pin := pins.filter(file=file.id).first():
            record.update(pin, across=across, down=down)
        elif pins.count() < MOST_PINS:
            record.create(pin := Pin(on=on.id, file_id=file.id, across=across, down=down))
        else:
            raise Refusal(f"A map holds {MOST_PINS} pins. Remove one first.")
        return record.write("pin.placed", pin, name=file.name, map=on.name)


def remove_pin(viewer: Viewer, *, subject_id: UUID, pin_id: UUID) -> Entry | None:
    with changing(viewer) as record:
        on = subject_of(viewer, subject_id)
        pin = get_object_or_404(Pin.with_deleted, on=on.id, id=pin_id)
        record.update(pin, deleted_at=pin.deleted_at or timezone.now())
        return record.write("pin.removed", pin, name=pin.file.name, map=on.name)
