"""A campaign as a vault. It is read through the selectors that the viewer's own pages are."""

from collections import defaultdict
from typing import IO
from uuid import UUID
from zipfile import ZipFile

from django.utils import timezone

from campaigns.core.viewer import Viewer
from campaigns.exchange.notebooks import vault_records
from campaigns.files.selectors.directory import directory_of
from campaigns.files.selectors.files import files_for
from campaigns.files.selectors.known import (
    KnownNote,
    KnownThread,
    known_file,
    known_note,
    known_thread,
)
from campaigns.files.selectors.pictures import keys_seen_by, pictures_of
from campaigns.files.selectors.remarks import notes_if_subject_known, threads_for
from swing.formats.notebooks.writing import Vault
from swing.prose.links import picture_mark
from swing.rules.mechanics.clock import due_in_words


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
    rows = files_for(viewer).defer("words", "open_words").order_by("id")
    for row in rows.iterator(chunk_size=100):
        file = known_file(viewer, row)
        secret_aliases = row.secret_aliases.splitlines() if viewer.is_control else []
        picture, plan = (key and picture_mark(key) for key in (file.picture, file.map))
        vault.add_note(
            file.kind,
            file.name,
            "\n\n".join(filter(None, [picture, file.text, plan])),
            about=file.id,
            summary=file.summary,
            aliases=[*file.aliases, *secret_aliases],
            known_aliases=file.aliases,
            tags=file.tags,
            aspects=file.aspects.splitlines(),
            place=vault.link_to(file.place_id),
            picture=picture.removeprefix("!"),
            map=plan.removeprefix("!"),
        )


def _signed(remark: KnownNote | KnownThread) -> str:
    day = timezone.localdate(remark.written_at)
    return f"{remark.signature}, {day}{', in private' if remark.private else ''}"


def _add_remarks(viewer: Viewer, vault: Vault) -> None:
    known = directory_of(viewer).by_id
    by_subject: dict[UUID, list[str]] = defaultdict(list)
    for row in notes_if_subject_known(viewer).order_by("created_at", "id").iterator():
        if row.about in known:
            note = known_note(viewer, row)
            by_subject[row.about] += [f"## {_signed(note)}", note.text]
    for about, parts in by_subject.items():
        text = "\n\n".join(filter(None, parts))
        vault.add_note("remarks", f"Notes on {known[about].name}", text, of=vault.link_to(about))


def _add_threads(viewer: Viewer, vault: Vault) -> None:
    lines = []
    for row in threads_for(viewer).order_by("created_at", "id"):
        thread = known_thread(viewer, row)
        tick, kind = "x" if thread.settled_at else " ", thread.kind.capitalize()
        label = ", ".join(filter(None, (kind, due_in_words(thread.due_in_days))))
        lines.append(f"- [{tick}] **{label}:** {thread.line} ({_signed(thread)})")
        if thread.outcome:
            lines.append(f"    - {thread.outcome}")
    if lines:
        vault.add_note("threads", "Threads", "\n".join(lines))
