"""A campaign as a vault. It is read through the selectors that the viewer's own pages are."""

from collections import defaultdict
from typing import IO
from uuid import UUID
from zipfile import ZipFile

from django.utils import timezone

from campaigns.core.viewer import Viewer
from campaigns.exchange.notebooks import vault_records
from campaigns.files.models import Note, Thread
from campaigns.files.selectors.directory import directory_of
from campaigns.files.selectors.files import files_for, is_privy
from campaigns.files.selectors.pictures import keys_seen_by, pictures_of
from campaigns.files.selectors.remarks import notes_if_subject_known, threads_for
from swing.formats.notebooks.writing import Vault
from swing.prose.links import picture_mark
from swing.prose.secrets import without_secrets


def write_vault(viewer: Viewer, out: IO[bytes]) -> None:
    with ZipFile(out, "w") as archive:
        vault = Vault(archive, directory_of(viewer))
        _add_files(viewer, vault)
        vault_records.add_records(viewer, vault)
        _add_remarks(viewer, vault)
        _add_threads(viewer, vault)
        seen = pictures_of(viewer.log_id).filter(key__in=keys_seen_by(viewer, vault.pictures))
        for key, jpeg in seen.order_by("key").values_list("key", "jpeg").iterator(chunk_size=10):
            vault.add_picture(key, bytes(jpeg))


def _add_files(viewer: Viewer, vault: Vault) -> None:
    """Each note holds only its file, so that it reads back the same."""
    files = files_for(viewer).defer("words", "open_words").order_by("id")
    for file in files.iterator(chunk_size=100):
        is_own = is_privy(viewer, file)
        summary, aspects, text = (
            each if is_own else vault.as_known(without_secrets(each), by_player=file.is_a_players)
            for each in (file.summary, file.aspects, file.text)
        )
        secret_aliases = file.secret_aliases.splitlines() if viewer.is_control else []
        vault.add_note(
            file.kind,
            file.name,
            f"{picture_mark(file.picture)}\n\n{text}" if file.picture else text,
            about=file.id,
            summary=summary,
            aliases=[*file.aliases.splitlines(), *secret_aliases],
            known_aliases=file.aliases.splitlines(),
            tags=file.tag_list if is_own else [],
            aspects=aspects.splitlines(),
            place=vault.link_to(file.place_id),
            picture=picture_mark(file.picture).removeprefix("!") if file.picture else "",
        )


def _signed(remark: Note | Thread) -> str:
    day = timezone.localdate(remark.created_at)
    signature: str = remark.signature  # type: ignore[union-attr]
    return f"{signature}, {day}{', in private' if remark.is_private else ''}"


def _told(viewer: Viewer, vault: Vault, remark: Note | Thread, text: str) -> str:
    if is_privy(viewer, remark):
        return text
    return vault.as_known(without_secrets(text), by_player=remark.by_player)


def _add_remarks(viewer: Viewer, vault: Vault) -> None:
    known = directory_of(viewer).by_id
    by_subject: dict[UUID, list[str]] = defaultdict(list)
    for note in notes_if_subject_known(viewer).order_by("created_at", "id").iterator():
        if note.about in known:
            by_subject[note.about] += [f"## {_signed(note)}", _told(viewer, vault, note, note.text)]
    for about, parts in by_subject.items():
        text = "\n\n".join(filter(None, parts))
        vault.add_note("remarks", f"Notes on {known[about].name}", text, of=vault.link_to(about))


def _add_threads(viewer: Viewer, vault: Vault) -> None:
    lines = []
    for thread in threads_for(viewer).order_by("created_at", "id"):
        tick, line = "x" if thread.settled_at else " ", _told(viewer, vault, thread, thread.line)
        lines.append(f"- [{tick}] **{thread.kind.capitalize()}:** {line} ({_signed(thread)})")
        if outcome := thread.open_outcome:
            lines.append(f"    - {outcome}")
    if lines:
        vault.add_note("threads", "Threads", "\n".join(lines))
