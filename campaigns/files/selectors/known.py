"""Files, notes and threads as plain records of what one viewer may read, to be taken away."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from campaigns.core.viewer import Viewer
from campaigns.files.models import File, Note, Remark, Thread, Writing
from campaigns.files.selectors.directory import directory_of
from campaigns.files.selectors.files import is_privy
from campaigns.files.selectors.remarks import days_left
from swing.prose.secrets import without_secrets


@dataclass(frozen=True)
class KnownFile:
    id: UUID
    kind: str
    name: str
    summary: str
    aliases: list[str]
    place_id: UUID | None
    text: str
    aspects: str
    tags: list[str]
    picture: str
    map: str


@dataclass(frozen=True)
class KnownNote:
    id: UUID
    about_id: UUID
    about: str
    signature: str
    written_at: datetime
    private: bool
    text: str


@dataclass(frozen=True)
class KnownThread:
    id: UUID
    kind: str
    signature: str
    written_at: datetime
    private: bool
    line: str
    due_in_days: int | None
    settled_at: datetime | None
    outcome: str


def _as_known(viewer: Viewer, writing: Writing, text: str) -> str:
    if is_privy(viewer, writing):
        return text
    by_player = writing.by_player if isinstance(writing, Remark) else writing.is_a_players
    return directory_of(viewer).for_text_by(a_player=by_player).as_known(without_secrets(text))


def known_file(viewer: Viewer, file: File) -> KnownFile:
    """For one from `files_for`."""
    return KnownFile(
        id=file.id,
        kind=file.kind,
        name=file.name,
        summary=_as_known(viewer, file, file.summary),
        aliases=file.aliases.splitlines(),
        place_id=file.place_id if file.place_id in directory_of(viewer).by_id else None,
        text=_as_known(viewer, file, file.text),
        aspects=_as_known(viewer, file, file.aspects),
        tags=file.tag_list if is_privy(viewer, file) else [],
        picture=file.picture,
        map=file.map,
    )


def known_note(viewer: Viewer, note: Note) -> KnownNote:
    """For one that the viewer may read, on something that they know."""
    return KnownNote(
        id=note.id,
        about_id=note.about,
        about=directory_of(viewer).by_id[note.about].name,
        signature=note.signature,  # type: ignore[attr-defined]
        written_at=note.created_at,
        private=note.is_private,
        text=_as_known(viewer, note, note.text),
    )


def known_thread(viewer: Viewer, thread: Thread) -> KnownThread:
    """For one from `threads_for`."""
    return KnownThread(
        id=thread.id,
        kind=thread.kind,
        signature=thread.signature,  # type: ignore[attr-defined]
        written_at=thread.created_at,
        private=thread.is_private,
        line=_as_known(viewer, thread, thread.line),
        due_in_days=days_left(viewer, thread),
        settled_at=thread.settled_at,
        outcome=thread.outcome if viewer.is_control else thread.open_outcome,
    )
