"""Importing a staged notebook: agreeing to it, and then filing all of it in one entry."""

import re
from collections.abc import Collection, Mapping
from pathlib import Path
from uuid import UUID

from campaigns.core.viewer import Viewer
from campaigns.exchange.importing.missions import MissionImport
from campaigns.exchange.importing.preview import Destination
from campaigns.exchange.mission_arriving import take_mission
from campaigns.exchange.notebooks import pictures
from campaigns.exchange.notebooks.sorting import sort_notes
from campaigns.exchange.notebooks.staged import NoteChoices, Order, StagedNotebook
from campaigns.files.models import File, Picture
from campaigns.files.selectors.files import files_for
from swing.formats.notebooks import reading
from swing.formats.notebooks.shape import Note, Notebook
from swing.formats.notebooks.tidying import GAP, without_gaps
from swing.journal.allowances import LARGEST_CAMPAIGN, ROW_SIZE
from swing.journal.models import Entry
from swing.journal.picture_allowance import check_room_for_pictures, enclose_pictures
from swing.journal.recording import Recorder, update_copies
from swing.prose.directory import key_of
from swing.prose.links import LINK, Link
from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import counted
from swing.web.viewer import changing

_NOTHING_NEW = "There is nothing to import: each note is left out, or is on file already."


def agree(viewer: Viewer, staged: StagedNotebook, choices: NoteChoices) -> None:
    viewer.require_control()
    notebook = staged.notebook()
    notes = sort_notes(viewer, notebook, choices).wanted(choices)
    if not notes:
        raise Refusal(_NOTHING_NEW)
    if sum(len(note.writing) + ROW_SIZE for note in notes) > LARGEST_CAMPAIGN:
        raise Refusal(
            f"A campaign holds {LARGEST_CAMPAIGN:,} characters, and these notes come to more. "
            "Leave out a folder."
        )
    new = pictures.pictures_to_bring(viewer, notebook, notes)
    staged.place_order(Order(choices, new, pictures.room_for(viewer, new)))


def file_notebook(viewer: Viewer, staged: StagedNotebook, order: Order) -> Entry | None:
    """The files are made ready before the lock is taken, since on SQLite it stops every table."""
    notebook, shrunk = staged.notebook(), pictures.shrunk(staged, order)
    names, held = _names_on_file(viewer), pictures.keys_held(viewer)
    found = sort_notes(viewer, notebook, order.choices)
    notes, keys = found.wanted(order.choices), held | shrunk.keys()
    files = {n.path: _file_for(viewer, n, keys) for n in notes if n.path not in found.missions}
    _put_in_places(viewer, notebook, files)
    update_copies(list(files.values()))
    shown = {key for note in notes for key in reading.pictures_of(note)}

    with changing(viewer) as record:
        if not notes:
            raise Refusal(_NOTHING_NEW)
        if (_names_on_file(viewer) - names) & {key_of(note.name) for note in notes}:
            raise Refusal("Some of those names have just been filed. Look it over again.")
        new = (shown & shrunk.keys()) - pictures.keys_held(viewer)
        _store_pictures(viewer, record, {key: shrunk[key] for key in new})
        for file in files.values():
            record.create(file, has_its_copies=True)
        for read in found.missions.values():
            arriving = MissionImport(read).arriving(Destination(viewer))
            take_mission(viewer, record, arriving, read.handouts, read.opposition)
        counts = {"file": len(files), "mission": len(found.missions)}
        words = " and ".join(counted(count, what) for what, count in counts.items() if count)
        entry = record.write("files.imported", viewer.campaign, files=words)
        if shown & held:
            # Those that were kept only for an undo now count again.
            check_room_for_pictures(viewer.log_id, 1)
        return entry


def _names_on_file(viewer: Viewer) -> set[str]:
    return set(map(key_of, files_for(viewer).values_list("name", flat=True)))


def _file_for(viewer: Viewer, note: Note, keys: Collection[str]) -> File:
    """`keys` are those of the pictures that the campaign will have."""

    def unless_lacking(found: re.Match[str]) -> str:
        key = Link.of(found).picture
        return GAP if key and key not in keys else found[0]

    return File(
        campaign_id=viewer.campaign_id,
        name=note.name,
        kind=note.kind,
        summary=note.summary,
        aliases="\n".join(note.aliases),
        secret_aliases="\n".join(note.secret_aliases),
        text=without_gaps(LINK.sub(unless_lacking, note.text)).strip(),
        tags=", ".join(note.tags),
        aspects=note.aspects,
        picture=note.picture if note.picture in keys else "",
        map=note.map if note.map in keys else "",
    )


def _put_in_places(viewer: Viewer, notebook: Notebook, files: Mapping[str, File]) -> None:
    """A place that was on file already is found by its name. Nothing ends up inside itself."""
    places = files_for(viewer).filter(kind=File.Kind.PLACE).values_list("name", "id")
    on_file = {key_of(name): id_ for name, id_ in places}
    ids = {note.path: on_file.get(key_of(note.name)) for note in notebook.notes}
    ids |= {path: file.id for path, file in files.items()}
    within: dict[UUID | None, UUID | None] = {}
    for note in (each for each in notebook.notes if each.place and each.path in files):
        file, outermost = files[note.path], ids.get(note.place)
        while within.get(outermost):
            outermost = within[outermost]
        if outermost != file.id:
            file.place_id = within[file.id] = ids.get(note.place)


def _store_pictures(viewer: Viewer, record: Recorder, paths: Mapping[str, Path]) -> None:
    enclose_pictures(record, sum(path.stat().st_size for path in paths.values()))
    for key, path in paths.items():
        jpeg, face = path.read_bytes(), path.with_suffix(".face").read_bytes()
        Picture.objects.create(log_id=viewer.log_id, key=key, jpeg=jpeg, face=face, size=len(jpeg))
