"""Reading a whole notebook. Everything here raises Unreadable."""

import re
from collections.abc import Iterator
from hashlib import blake2s
from io import BytesIO
from itertools import count
from pathlib import Path
from typing import IO
from zipfile import ZipFile

from swing.formats.notebooks.archive import ZipEntry, as_text, entries_in, opened, stem_of, unpack
from swing.formats.notebooks.front_matter import BadFrontMatter, part_front_matter, read_properties
from swing.formats.notebooks.linking import PICTURE_ENDINGS, Linker, Paths
from swing.formats.notebooks.notes import WrittenNote, printable, read_note
from swing.formats.notebooks.shape import KINDS, Attachment, Note, Notebook, Why
from swing.formats.reading import MEGABYTE, Unreadable
from swing.prose.directory import Directory, Subject, key_of
from swing.prose.links import pictures_in
from swing.rules.basics.text import LONGEST_LINE

# These two are a campaign's own.
MOST_NOTES = 10_000
MOST_CHARACTERS = 12_000_000
LARGEST_PICTURE = 40 * MEGABYTE
# In bytes, with their plug-in code.
LARGEST_NOTE = MEGABYTE // 2
LARGEST_NOTES = 100 * MEGABYTE

_OUR_KEY = re.compile(r"[0-9a-f]{32}")


def read_notebook_at(path: Path) -> Notebook:
    """A job for a worker."""
    with path.open("rb") as file:
        return read_notebook(file)


def read_notebook(file: IO[bytes]) -> Notebook:
    notebook = Notebook()
    with opened(file) as archive:
        entries = _in_the_open(entries_in(archive), notebook)
        drafts = list(_drafts(archive, [each for each in entries if _is_prose(each)], notebook))
    drafts.sort(key=lambda each: each.is_set_aside)
    pictures = {each.path: each for each in _attachments(entries, notebook)}
    paths, names = Paths(each.path for each in entries), _distinct_names(drafts)
    # A link to a note that is left out is still a link by that name.
    names |= {n.path: stem_of(n.path) for n in entries if n.is_a_note and n.path not in names}
    characters = 0
    for draft in drafts:
        if len(notebook.notes) >= MOST_NOTES or characters > MOST_CHARACTERS:
            notebook.remark(Why.NO_ROOM, draft.path)
            continue
        linker = Linker(paths, names, pictures, draft.path, draft.is_ours)
        characters += _add_note(notebook, draft, linker)
    _keep_those_shown(notebook, list(pictures.values()))
    if not notebook.notes:
        raise Unreadable(_why_empty(notebook))
    notebook.remarks = {
        why: list(dict.fromkeys(notebook.remarks[why])) for why in Why if why in notebook.remarks
    }
    return notebook


def pictures_of(note: Note) -> list[str]:
    return [key for key in (note.picture, note.map, *pictures_in(note.writing)) if key]


def mentions_in(notebook: Notebook) -> Iterator[tuple[Note, list[str]]]:
    """Each note that would be a file, with the names of the others that it links to."""
    notes = [note for note in notebook.notes if note.kind in KINDS]
    directory = Directory(
        Subject(note.path, note.kind, note.name, [*note.aliases, *note.secret_aliases])
        for note in notes
    )
    for note in notes:
        yield note, [each.name for each in directory.named_in(note.writing) if each.id != note.path]


def _in_the_open(entries: list[ZipEntry], notebook: Notebook) -> list[ZipEntry]:
    for hidden in filter(None, (each.hidden_in for each in entries)):
        notebook.remark(Why.SETTINGS, hidden)
    return [each for each in entries if not each.hidden_in]


def _is_prose(entry: ZipEntry) -> bool:
    return entry.is_a_note and not entry.path.endswith(".excalidraw.md")


def _drafts(archive: ZipFile, entries: list[ZipEntry], notebook: Notebook) -> Iterator[WrittenNote]:
    if sum(each.info.file_size for each in entries) > LARGEST_NOTES:
        raise Unreadable("The notes unpack to more than the limit of 100 MB.")
    for entry in entries:
        if entry.info.file_size > LARGEST_NOTE:
            notebook.remark(Why.TOO_LONG, entry.path)
        elif (text := _text_of(archive, entry)) is None:
            notebook.remark(Why.NOT_TEXT, entry.path)
        else:
            front_matter, body = part_front_matter(text)
            try:
                yield WrittenNote(entry.path, body, read_properties(front_matter))
            except BadFrontMatter as fault:
                notebook.remark(Why.FRONT_MATTER, f"{entry.path} ({fault})")


def _text_of(archive: ZipFile, entry: ZipEntry) -> str | None:
    unpack(archive, entry.number, content := BytesIO())
    try:
        text = as_text(content.getvalue())
    except UnicodeDecodeError:
        return None
    return None if "\0" in text else printable(text).lstrip("\ufeff")


def _attachments(entries: list[ZipEntry], notebook: Notebook) -> Iterator[Attachment]:
    for entry in (each for each in entries if not _is_prose(each)):
        if not entry.path.lower().endswith(PICTURE_ENDINGS):
            notebook.remark(Why.OTHER_KIND, entry.path)
        elif entry.info.file_size > LARGEST_PICTURE:
            notebook.remark(Why.LARGE_PICTURE, entry.path)
        else:
            yield Attachment(_key_for(entry), entry.path, entry.number, entry.info.file_size)


def _key_for(entry: ZipEntry) -> str:
    """The same picture gets the same key, so that importing it again stores nothing."""
    if _OUR_KEY.fullmatch(stem := stem_of(entry.path)):
        return stem
    return blake2s(f"{entry.info.CRC} {entry.info.file_size}".encode(), digest_size=16).hexdigest()


def _distinct_names(drafts: list[WrittenNote]) -> dict[str, str]:
    """By path. A number tells two apart, since their folders' names may be secrets."""
    written = {key_of(draft.name) for draft in drafts}
    numbers: dict[str, Iterator[int]] = {}
    names = {}
    for draft in drafts:
        name, key = draft.name, key_of(draft.name)
        if key in numbers and not draft.is_ours:
            numbered = (f"{draft.name[: LONGEST_LINE - 10]} ({n})" for n in numbers[key])
            name = next(each for each in numbered if key_of(each) not in written)
        numbers.setdefault(key, count(2))
        names[draft.path] = name
    return names


def _add_note(notebook: Notebook, draft: WrittenNote, linker: Linker) -> int:
    """Gives its length."""
    try:
        note, had_code = read_note(draft, linker.names[draft.path], linker)
    except ValueError:
        notebook.remark(Why.TOO_LONG, draft.path)
        return 0
    notebook.notes.append(note)
    if draft.is_set_aside:
        notebook.remark(Why.NOT_A_FILE if draft.is_ours else Why.TEMPLATE, draft.path)
        return len(note.writing)
    if had_code:
        notebook.remark(Why.PLUG_IN, draft.path)
    if note.name != draft.name:
        notebook.remark(Why.RENAMED, f"{draft.path}, as {note.name}")
    for name in linker.missing_pictures:
        notebook.remark(Why.MISSING_PICTURE, name)
    return len(note.writing)


def _keep_those_shown(notebook: Notebook, pictures: list[Attachment]) -> None:
    shown = {key for note in notebook.notes for key in pictures_of(note)}
    for picture in pictures:
        if picture.key in shown:
            notebook.pictures.setdefault(picture.key, picture)
        else:
            notebook.remark(Why.UNUSED_PICTURE, picture.path)


def _why_empty(notebook: Notebook) -> str:
    for why in (Why.TOO_LONG, Why.NOT_TEXT, Why.FRONT_MATTER):
        if paths := notebook.remarks.get(why):
            return f"“{paths[0]}” is {why.removeprefix('Left out: ')}."
    return "There is no note in that. A note is a Markdown file, whose name ends in .md."
