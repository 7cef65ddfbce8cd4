"""Writing a vault that Obsidian opens, and that reads back as it was typed.

Obsidian follows only a file's name. So a link by any other name, and a plain name, are written in
Markdown's own form. The first has what was typed as its title, and the second has no title.
"""

import re
from collections.abc import Iterator
from itertools import chain, count
from typing import Any
from urllib.parse import quote
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from swing.formats.notebooks.archive import stem_of
from swing.formats.notebooks.front_matter import Properties, write_properties
from swing.formats.notebooks.linking import FROM_A_FOLDER
from swing.formats.notebooks.shape import OUR_SOURCE
from swing.prose.directory import Directory, Subject
from swing.prose.links import LINK, Link, pictures_in

FOLDERS = {
    "person": "People",
    "place": "Places",
    "thing": "Things",
    "note": "Notes",
    "agent": "Agents",
    "organisation": "Organisations",
    "hazard": "Opposition",
    "figures": "Opposition",
    "mission": "Missions",
    "case file": "Missions",
    "handout": "Handouts",
    "session": "Sessions",
    "remarks": "Remarks",
    "threads": "Remarks",
}

_LONGEST_STEM_IN_BYTES = 120
_UNSAFE = re.compile(r'[\\/:*?"<>|#^\[\]%]')
_RESERVED_BY_WINDOWS = re.compile(r"(?:con|prn|aux|nul|com\d|lpt\d)(?=\.|$)", re.IGNORECASE)
_NOT_FOR_PLAIN_NAMES = re.compile(
    rf"""{LINK.pattern}
    | ```.*?(?:```|\Z) | `[^`\n]*+`
    | \[[^\[\]\n]*+\](?:\([^)\n]*+\))?
    | (?:https?://|www\.|\#\w)\S*+""",
    re.VERBOSE | re.DOTALL,
)


def safe_stem(name: str) -> str:
    """A file's name that every system takes, and that can stand in a link."""
    stem = " ".join(_UNSAFE.sub(" ", name).split())
    stem = stem.encode()[:_LONGEST_STEM_IN_BYTES].decode(errors="ignore").strip(". ")
    stem = re.sub(r"\.(?=(?:md|excalidraw)$)", " ", stem)
    return f"_{stem}" if _RESERVED_BY_WINDOWS.match(stem) else stem or "Untitled"


class Vault:
    """The `directory` is its reader's, so no link can lead to what they do not know."""

    def __init__(self, archive: ZipFile, directory: Directory) -> None:
        self._archive, self._directory = archive, directory
        self._stems: set[str] = set()
        self._paths = {each.id: self._new_path(each.kind, each.name) for each in directory.subjects}
        # The keys of those that its notes show.
        self.pictures: set[str] = set()

    def link_to(self, subject_id: Any) -> str:
        """Blank if the reader does not know of it."""
        return f"[[{stem_of(self._paths[subject_id])}]]" if subject_id in self._paths else ""

    def add_note(
        self, kind: str, name: str, text: str, *, about: Any = None, **properties: Any
    ) -> None:
        """`about` is the id of the subject whose own note it is."""
        path = self._paths.get(about) or self._new_path(kind, name)
        head: Properties = {"type": kind, "name": name, **properties, "source": OUR_SOURCE}
        note = write_properties(head) + "".join(self._linked(text, {about})).strip() + "\n"
        self.pictures.update(pictures_in(note))
        self._write(path, note.encode(), ZIP_DEFLATED)

    def add_picture(self, key: str, jpeg: bytes) -> None:
        self._write(f"Pictures/{key}.jpg", jpeg, ZIP_STORED)

    def _write(self, path: str, content: bytes, method: int) -> None:
        """With no date, since even that could show when a secret was written."""
        info = ZipInfo(path)
        info.external_attr = 0o644 << 16
        self._archive.writestr(info, content, method)

    def _new_path(self, kind: str, name: str) -> str:
        wanted = safe_stem(name)
        stems = chain([wanted], (f"{wanted} ({number})" for number in count(2)))
        stem = next(each for each in stems if each.casefold() not in self._stems)
        self._stems.add(stem.casefold())
        return f"{FOLDERS[kind]}/{stem}.md"

    def _linked(self, text: str, named: set[Any]) -> Iterator[str]:
        done = 0
        for found in _NOT_FOR_PLAIN_NAMES.finditer(text):
            yield from self._with_plain_names(text, done, found.start(), named)
            yield self._working_link(found) if found[1] else found[0]
            done = found.end()
        yield from self._with_plain_names(text, done, len(text), named)

    def _with_plain_names(self, text: str, at: int, end: int, named: set[Any]) -> Iterator[str]:
        """Each is a link the first time in a note, unless a mark beside it would spoil that."""
        for words, subjects in self._directory.with_plain_names(text[at:end]):
            is_new = subjects and subjects[0].id not in named
            if is_new and not re.search(r"[!\[\]\\|]", text[max(at - 1, 0) : at + len(words)]):
                named.add(subjects[0].id)
                yield f"[{words}]({self._address_of(subjects[0])})"
            else:
                yield words
            at += len(words)

    def _working_link(self, found: re.Match[str]) -> str:
        link = Link.of(found)
        # Someone else's text has been through `Directory.as_known`, which saw to the masks.
        unmasked = self._directory.for_text_by(a_player=True)
        subjects = unmasked.behind(link) or unmasked.called(link.target)
        if link.picture or not subjects:
            return found[0]
        if link.target.casefold() == stem_of(self._paths[subjects[0].id]).casefold():
            return found[0]
        typed = re.sub(r'["%\\<>]', lambda mark: quote(mark[0]), link.target)
        embeds = "!" if found[0].startswith("!") else ""
        return f'{embeds}[{link.label}]({self._address_of(subjects[0])} "{typed}")'

    def _address_of(self, subject: Subject) -> str:
        path = self._paths[subject.id]
        return FROM_A_FOLDER + re.sub(r"[\s()]", lambda mark: quote(mark[0]), path)
