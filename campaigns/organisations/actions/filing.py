"""Keeping a person's figures and their file in step. Each change to one brings the other along."""

from datetime import timedelta

from django.utils import timezone

from campaigns.core.viewer import Viewer
from campaigns.files.actions.filing import leave_to_control, rename
from campaigns.files.models import File, Note
from campaigns.organisations.models import Opponent
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.rules.basics.problems import Refusal
from swing.rules.organisations.intelligence import NAME

# A name saves at each pause in typing, and the names on the way are nobody's alias.
_STILL_TYPING = timedelta(seconds=30)


def opponent_in(file: File) -> Opponent | None:
    return Opponent.objects.select_related("character").filter(file=file).first()


def set_deleted(record: Recorder, row: Opponent, *, deleted: bool) -> None:
    for each in filter(None, (row, row.character)):
        record.update(each, deleted_at=timezone.now() if deleted else None)


def _name_figures(record: Recorder, row: Opponent, name: str) -> None:
    sheet = row.character or row
    if name != str(row):
        record.update(sheet, document=sheet.document.but(name=name))


def follow_file(viewer: Viewer, record: Recorder, file: File) -> None:
    """Settings name this."""
    if not (row := opponent_in(file)):
        return
    if file.deleted_at and not viewer.is_control:
        # Its writer must neither learn of the figures nor take them from Control.
        leave_to_control(record, file)
    catch_up_with_file(record, row, file)


def catch_up_with_file(record: Recorder, row: Opponent, file: File) -> None:
    _name_figures(record, row, file.name)
    if file.deleted_at:
        set_deleted(record, row, deleted=True)
    elif not file.is_known_to_the_team:
        record.update(row, revealed={piece: True for piece in row.revealed if piece != NAME})


def follow_merger(record: Recorder, kept: File, absorbed: File) -> None:
    """Settings name this."""
    if not (row := opponent_in(absorbed)):
        return
    if opponent_in(kept):
        raise Refusal(f"{kept} and {absorbed} both have figures. Delete one’s figures first.")
    record.update(row, file_id=kept.id)
    _name_figures(record, row, kept.name)


def follow_name(record: Recorder, row: Opponent, name: str) -> None:
    """Call it before storing a sheet that is known by this name."""
    if name == str(row) or not (file := row.file):
        return
    if file.updated_at > timezone.now() - _STILL_TYPING:
        record.update(file, name=name)
    else:
        rename(record, file, name)


def has_a_story(file: File, row: Opponent) -> bool:
    """Whether there is more to them than these figures."""
    written = (file.summary, file.text, file.aspects, file.tags, file.picture, file.place_id)
    is_known_without_them = file.is_a_players or (bool(file.known_to) and NAME not in row.revealed)
    return any(written) or is_known_without_them or Note.objects.filter(about=file.id).exists()


def vet_files_going(entry: Entry) -> None:
    """Figures change no part of a file, so nothing else stops an undo from taking it from them.

    Settings name this.
    """
    files = {id_ for id_, change in entry.changes.items() if change["model"] == "files.file"}
    if not files:
        return
    figures = Opponent.objects.filter(log=entry.log_id, file__isnull=False, file__deleted_at=None)
    for row_id, file_id, name in figures.values_list("id", "file", "file__name"):
        if str(file_id) in files and str(row_id) not in entry.changes:
            differences = entry.changes[str(file_id)]["differences"]
            if any(each["path"] == ["deleted_at"] for each in differences):
                raise Refusal(f"More has been added to {name} since. Delete the file instead.")
