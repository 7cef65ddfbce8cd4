"""What is written about anything: its notes, its threads, and the sentences that name it."""

from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.http import HttpRequest, QueryDict

from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import autosave
from campaigns.files import forms
from campaigns.files.actions import remarking
from campaigns.files.declaring import faces_of
from campaigns.files.models import File
from campaigns.files.selectors.directory import address_of, directory_of
from campaigns.files.selectors.files import as_read, secrets_label
from campaigns.files.selectors.mentions import Mentions, mentions_of
from campaigns.files.selectors.remarks import is_own, note_of, notes_on, open_threads, own_remark
from campaigns.files.views.threads import thread_line
from swing.prose.directory import Subject, key_of
from swing.web.autosave import AutosaveForm

MENTIONS_AT_FIRST = 15
MENTIONS_ON_ASKING = 300
MOST_CONNECTED = 8
MOST_HERE = 12


def notes_context(viewer: Viewer, subject_id: UUID) -> dict[str, Any]:
    notes = [
        {
            "id": note.id,
            "signature": note.signature,  # type: ignore[attr-defined]
            "written": note.created_at,
            "is_private": note.is_private,
            "by_player": note.by_player,
            "text": as_read(viewer, note, note.text),
            "privy": secrets_label(viewer, note),
            "editor": forms.note_form(note) if is_own(viewer, note) else None,
        }
        for note in notes_on(viewer, subject_id)
    ]
    return {"notes": notes, "noted_id": subject_id}


def _connected(
    viewer: Viewer, subject: Subject, mentions: Mentions, named: Iterable[Subject]
) -> list[Subject]:
    directory, times = directory_of(viewer), mentions.named_with.copy()
    times.update(each.id for each in named)
    known = (directory.by_id[id_] for id_, _ in times.most_common() if id_ in directory.by_id)
    others = [each for each in known if each != subject and each.kind != "session"]
    return others[:MOST_CONNECTED]


def story_context(
    request: HttpRequest, viewer: Viewer, subject: Subject, named: Iterable[Subject] = ()
) -> dict[str, Any]:
    """`named` is whatever its own text names."""
    directory, wants_all = directory_of(viewer), "mentions" in request.GET
    viewer.prose.about = subject.id
    mentions = mentions_of(viewer, subject, MENTIONS_ON_ASKING if wants_all else MENTIONS_AT_FIRST)
    ids = mentions.open_threads
    threads = open_threads(viewer).filter(id__in=ids) if ids else ()
    connected = _connected(viewer, subject, mentions, named)
    is_a_place = subject.kind == File.Kind.PLACE
    here = [each for each in directory.subjects if each.within == subject.id] if is_a_place else []
    here = sorted(here, key=lambda each: key_of(each.name))[: None if wants_all else MOST_HERE]

    def linked(subjects: list[Subject]) -> list[tuple[Subject, str]]:
        return [(each, address_of(viewer.campaign_id, each)) for each in subjects]

    return notes_context(viewer, subject.id) | {
        "about": Subject(subject.id, subject.kind, subject.name),
        "mentions": mentions.found,
        "has_more_mentions": mentions.has_more and not wants_all,
        "threads": [thread_line(viewer, thread) for thread in threads],
        "connected": linked([each for each in connected if each not in here]),
        "here": linked(here),
        "has_more_here": len(here) == MOST_HERE,
        "faces": faces_of(viewer, [subject, *connected, *here]),
    }


def _note_form(viewer: Viewer, posted: QueryDict, note_id: UUID) -> AutosaveForm:
    return forms.note_form(own_remark(viewer, note_of(viewer, note_id)), posted)


edit_note = autosave(_note_form, remarking.edit_note, players_too=True)
