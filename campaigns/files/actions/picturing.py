"""Taking in a picture, for a text or as a file's own."""

from uuid import UUID, uuid4

from django.core.files.uploadedfile import UploadedFile

from campaigns.core.viewer import Viewer
from campaigns.files.actions.authorship import write_entry, writer_of
from campaigns.files.models import Picture
from campaigns.files.selectors.files import file_to_change
from swing.journal.models import Entry
from swing.journal.picture_allowance import enclose_pictures
from swing.journal.recording import Recorder
from swing.pictures.uploads import face_of, shrink
from swing.web.viewer import changing


def new_picture(log_id: UUID, jpeg: bytes) -> Picture:
    """It is not stored yet. Cutting its face waits for a worker, so hold no lock."""
    key = uuid4().hex
    return Picture(log_id=log_id, key=key, jpeg=jpeg, face=face_of(jpeg), size=len(jpeg))


def store_picture(viewer: Viewer, record: Recorder, picture: Picture) -> None:
    enclose_pictures(record, picture.size)
    picture.uploader = writer_of(viewer)
    picture.save()


def add_picture(viewer: Viewer, *, picture: UploadedFile) -> Entry:
    """Nothing shows it until its key is written in a text."""
    new = new_picture(viewer.log_id, shrink(picture))
    with changing(viewer, players_too=True) as record:
        store_picture(viewer, record, new)
        record.is_secret = True
        return record.note("picture.added", viewer.campaign, picture=new.key)


def set_picture(viewer: Viewer, *, file_id: UUID, picture: UploadedFile) -> Entry | None:
    file_to_change(viewer, file_id)
    new = new_picture(viewer.log_id, shrink(picture))
    with changing(viewer, players_too=True) as record:
        file = file_to_change(viewer, file_id)
        store_picture(viewer, record, new)
        record.update(file, picture=new.key)
        return write_entry(viewer, record, "file.changed", file, name=file.name, part="picture")


def remove_picture(viewer: Viewer, *, file_id: UUID) -> Entry | None:
    with changing(viewer, players_too=True) as record:
        file = file_to_change(viewer, file_id)
        record.update(file, picture="")
        return write_entry(viewer, record, "file.changed", file, name=file.name, part="picture")
