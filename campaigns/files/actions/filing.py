"""Opening a file, and changing what is in it."""

from typing import Any
from uuid import UUID

from django.conf import settings
from django.utils import timezone
from django.utils.module_loading import import_string

from campaigns.core.viewer import Viewer
from campaigns.files.actions.authorship import write_entry, writer_of
from campaigns.files.models import MOST_ALIASES, TEAM, File, Note
from campaigns.files.selectors.directory import directory_of
from campaigns.files.selectors.files import file_to_change
from campaigns.files.selectors.pictures import pictures_of
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.prose.directory import is_part_of, key_of
from swing.prose.links import pictures_in
from swing.rules.basics.problems import Refusal
from swing.web.viewer import changing

_PARTS = {"summary": "description"}


def new_file(viewer: Viewer, record: Recorder, name: str, kind: str) -> File:
    """Control's starts unknown to the players, and a player's is the team's."""
    file = File(campaign=viewer.campaign, name=name, kind=kind, writer=writer_of(viewer))
    if not viewer.is_control:
        file.known_to, file.known_at = {TEAM: True}, timezone.now()
    record.create(file)
    return file


def _write_opening(record: Recorder, file: File) -> Entry | None:
    """A player deletes it instead. A refused undo would show that Control had added a secret."""
    return record.write("file.opened", file, name=file.name, players_may_undo=False)


def check_name_is_free(viewer: Viewer, name: str) -> None:
    """A name that Control has filed in secret is as free to a player as any other."""
    for known in directory_of(viewer).called(name):
        if known.kind in File.Kind.values and key_of(known.name) == key_of(name):
            raise Refusal(
                f"There is a file on {known.name} already. "
                "Open that, or give this one a name that tells them apart."
            )


def open_file(viewer: Viewer, *, name: str, kind: str) -> Entry | None:
    with changing(viewer, players_too=True) as record:
        check_name_is_free(viewer, name)
        return _write_opening(record, new_file(viewer, record, name, kind))


def let_figures_follow(viewer: Viewer, record: Recorder, file: File) -> None:
    """Call it after changing a file's name, who knows of it, or whether it is deleted."""
    import_string(settings.SWING_FILE_CHANGING)(viewer, record, file)


def with_lines(lines: str, *more: str, without: str = "") -> str:
    """Each once, whatever its case or accents."""
    kept: dict[str, str] = {}
    for line in filter(None, [*lines.splitlines(), *more]):
        kept.setdefault(key_of(line), line)
    kept.pop(key_of(without), None)
    return "\n".join(kept.values())


def file_aliases(record: Recorder, file: File, names: list[str], *, are_secret: bool) -> None:
    """One that the players know stays known."""
    known = with_lines(file.aliases, *([] if are_secret else names), without=file.name)
    secret = with_lines(file.secret_aliases, *(names if are_secret else []), without=file.name)
    for alias in known.splitlines():
        secret = with_lines(secret, without=alias)
    record.update(file, aliases=known, secret_aliases=secret)


def rename(record: Recorder, file: File, name: str) -> None:
    """The old name becomes an alias, which is secret unless the players had heard it."""
    old = file.name
    record.update(file, name=name)
    has_room = file.aliases.count("\n") + file.secret_aliases.count("\n") < 2 * MOST_ALIASES
    was_heard = bool(file.known_to or file.is_a_players)
    former = [old] if has_room else []
    if not was_heard:
        # Some aliases were open only for being a part of the old name.
        aliases = file.aliases.splitlines()
        former += [each for each in aliases if is_part_of(each, old) and not is_part_of(each, name)]
        record.update(file, aliases="\n".join(each for each in aliases if each not in former))
    file_aliases(record, file, former, are_secret=not was_heard)


def _put_in_place(viewer: Viewer, record: Recorder, file: File, name: str) -> File | None:
    """A name that is not on file opens one, which is returned."""
    directory = directory_of(viewer)
    place = next((each for each in directory.called(name) if each.kind == File.Kind.PLACE), None)
    if name and place is None:
        opened = new_file(viewer, record, name, File.Kind.PLACE)
        record.update(file, place_id=opened.id)
        return opened
    if place and file.id in (each.id for each in directory.around(place)):
        raise Refusal(f"{file} cannot be in {place.name}, which is itself or is inside it.")
    record.update(file, place_id=place.id if place else None)
    return None


def _give_pictures_to_writer(file: File, *, was: str, text: str) -> None:
    """Those that Control adds, since a player's text shows only their own pictures."""
    added = set(pictures_in(text)) - set(pictures_in(was))
    controls = pictures_of(file.log_id).filter(key__in=added, uploader=None, kept_with=None)
    controls.update(uploader=file.writer_id, kept_with=file.kept_with_id)


def describe(viewer: Viewer, *, file_id: UUID, field: str, value: Any) -> Entry | None:
    with changing(viewer, players_too=True) as record:
        file = file_to_change(viewer, file_id)
        if field == "name":
            rename(record, file, value)
            let_figures_follow(viewer, record, file)
        elif field == "place":
            opened = _put_in_place(viewer, record, file, value)
            if opened and opened.is_a_players:
                return _write_opening(record, opened)
        else:
            if viewer.is_control and file.is_a_players:
                _give_pictures_to_writer(file, was=getattr(file, field), text=value)
            record.update(file, **{field: value})
        part = _PARTS.get(field, field)
        return write_entry(viewer, record, "file.changed", file, name=file.name, part=part)


def add_alias(viewer: Viewer, *, file_id: UUID, alias: str) -> Entry | None:
    """Control's is a secret until it is unmasked, unless it is only a part of the name."""
    with changing(viewer, players_too=True) as record:
        file = file_to_change(viewer, file_id)
        held = f"{file.aliases}\n{file.secret_aliases if viewer.is_control else ''}"
        if len(held.strip().splitlines()) >= MOST_ALIASES:
            raise Refusal(f"A file holds {MOST_ALIASES} aliases. Remove one first.")
        if viewer.is_control:
            file_aliases(record, file, [alias], are_secret=not is_part_of(alias, file.name))
        else:
            record.update(file, aliases=with_lines(file.aliases, alias, without=file.name))
        return write_entry(viewer, record, "file.changed", file, name=file.name, part="aliases")


def remove_alias(viewer: Viewer, *, file_id: UUID, alias: str) -> Entry | None:
    with changing(viewer, players_too=True) as record:
        file = file_to_change(viewer, file_id)
        record.update(file, aliases=with_lines(file.aliases, without=alias))
        if viewer.is_control:
            record.update(file, secret_aliases=with_lines(file.secret_aliases, without=alias))
        return write_entry(viewer, record, "file.changed", file, name=file.name, part="aliases")


def leave_to_control(record: Recorder, file: File) -> None:
    """To the players it is just as if it had been deleted."""
    record.update(file, deleted_at=None, writer_id=None, known_to={})


def _others_have_added_to(file: File) -> bool:
    others_notes = Note.objects.filter(about=file.id).exclude(writer=file.writer_id)
    return bool(file.secret_aliases) or others_notes.exists()


def delete_file(viewer: Viewer, *, file_id: UUID) -> Entry | None:
    with changing(viewer, players_too=True) as record:
        file = file_to_change(viewer, file_id)
        record.update(file, deleted_at=timezone.now())
        if not viewer.is_control and _others_have_added_to(file):
            leave_to_control(record, file)
        let_figures_follow(viewer, record, file)
        return write_entry(viewer, record, "file.deleted", file, name=file.name)
