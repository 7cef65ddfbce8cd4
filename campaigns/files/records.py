"""Files, notes and threads, as links, the Files page and search know them."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any
from uuid import UUID

from django.db.models import F, QuerySet, TextField, Value
from django.db.models.functions import Coalesce, Concat
from django.urls import reverse

from campaigns.core.viewer import Viewer
from campaigns.files.declaring import Card, Passage, Pictured, Records, as_names
from campaigns.files.models import File
from campaigns.files.selectors.directory import directory_of
from campaigns.files.selectors.files import as_read, files_for, index_for, is_privy
from campaigns.files.selectors.remarks import notes_if_subject_known, threads_for
from campaigns.files.sieves import Sieve
from swing.prose.directory import Subject
from swing.prose.secrets import without_secrets

_SINCE = Coalesce("known_at", "created_at")


def _address(campaign_id: UUID, subject: Subject) -> str:
    return reverse("campaigns:file", args=[campaign_id, subject.id])


def _names(viewer: Viewer) -> Iterator[QuerySet[Any, Any]]:
    files = files_for(viewer)
    if viewer.is_control:
        every = Concat("aliases", Value("\n"), "secret_aliases", output_field=TextField())
        yield as_names(files, F("kind"), aliases=every, within="place")
    else:
        yield as_names(files, F("kind"), aliases="aliases", masks="secret_aliases", within="place")


def _cards(viewer: Viewer) -> Iterator[Card]:
    columns = ("id", "kind", "name", "summary", _SINCE, "known_to", "tags", "writer")
    rows = files_for(viewer).values_list(*columns)
    for id_, kind, name, summary, since, known_to, tags, writer in rows:
        is_own = viewer.is_control or (writer and writer == viewer.player_id)
        is_known = not viewer.is_control or bool(known_to)
        summary = summary if viewer.is_control else without_secrets(summary)
        yield Card(id_, kind, name, summary, since, is_known, tags if is_own else "")


def _faces(viewer: Viewer, things: Sequence[Pictured]) -> Iterator[tuple[UUID, str]]:
    ids = [each.id for each in things if each.kind in File.Kind.values]
    for id_, key in (
        files_for(viewer).filter(id__in=ids).exclude(picture="").values_list("id", "picture")
    ):
        yield id_, viewer.url("face", id_, key)


def _files(viewer: Viewer, sieve: Sieve) -> Iterator[Passage]:
    files = sieve.narrow(files_for(viewer), index_for(viewer), has_a_place=True)
    columns = ("id", "kind", "name", "summary", "text", "aspects", "tags", "writer_id")
    rows = sieve.first(files.annotate(since=_SINCE), "since")
    for file in rows.values_list(*columns, "kept_with_id", "since", "index", named=True):
        is_own = is_privy(viewer, file)
        yield Passage(
            id=file.id,
            kind=file.kind,
            label=file.kind.capitalize(),
            name=file.name,
            address=partial(viewer.url, "file", file.id),
            when=file.since,
            index=file.index,
            texts=[as_read(viewer, file, n) for n in (file.summary, file.text, file.aspects)],
            is_privy=is_own,
            details=[file.tags] if is_own else (),
            by_player=bool(file.writer_id or file.kept_with_id),
            writer_id=file.writer_id,
        )


def _notes_address(viewer: Viewer, note: Any) -> str:
    return f"{viewer.url('file', note.about)}#note-{note.id}"


def _notes(viewer: Viewer, sieve: Sieve) -> Iterator[Passage]:
    notes = sieve.narrow(notes_if_subject_known(viewer), index_for(viewer))
    columns = ("id", "about", "text", "is_private", "writer_id", "created_at", "signature", "index")
    # The database must not cut these short, since some are on things that the viewer cannot see.
    rows = notes.order_by("-fit", "-created_at", "id").values_list(
        *columns, "by_player", named=True
    )
    known = directory_of(viewer).by_id
    for note in islice((each for each in rows if each.about in known), sieve.most):
        subject = known[note.about]
        yield Passage(
            id=note.id,
            kind="remark",
            label=f"{note.signature}’s {'account' if subject.kind == 'session' else 'note'}",
            name=subject.name,
            address=partial(_notes_address, viewer, note),
            when=note.created_at,
            index=note.index,
            texts=[] if note.is_private else [as_read(viewer, note, note.text)],
            notes=note.text if note.is_private else "",
            is_privy=is_privy(viewer, note),
            by_player=note.by_player,
            writer_id=note.writer_id,
            belongs_to=subject.id,
        )


def _threads(viewer: Viewer, sieve: Sieve) -> Iterator[Passage]:
    threads = sieve.narrow(threads_for(viewer, signed=False), index_for(viewer))
    for thread in sieve.first(threads, "created_at"):
        texts = [as_read(viewer, thread, thread.line), thread.open_outcome]
        yield Passage(
            id=thread.id,
            kind="settled thread" if thread.settled_at else "thread",
            label=f"{thread.kind.capitalize()}{', settled' if thread.settled_at else ''}",
            name="",
            address=partial(viewer.url, "thread", thread.id),
            when=thread.settled_at or thread.created_at,
            index=thread.index,  # type: ignore[attr-defined]
            texts=[] if thread.is_private else texts,
            notes="\n".join(texts) if thread.is_private else "",
            is_privy=is_privy(viewer, thread),
            by_player=thread.by_player,
            writer_id=thread.writer_id,
        )


def _passages(viewer: Viewer, sieve: Sieve) -> Iterator[Passage]:
    for read in (_files, _notes, _threads):
        yield from read(viewer, sieve)


RECORDS = Records(dict.fromkeys(File.Kind.values, _address), _names, _passages, _cards, _faces)
