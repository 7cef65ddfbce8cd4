"""Notes and threads, which anyone at the table may write."""

from typing import Any, TypeVar
from uuid import UUID

from django.utils import timezone

from campaigns.core.viewer import Viewer
from campaigns.files.actions.authorship import write_entry, writer_of
from campaigns.files.models import Note, Remark, Thread
from campaigns.files.selectors.directory import directory_of, subject_of
from campaigns.files.selectors.paper import as_the_team
from campaigns.files.selectors.remarks import note_of, own_remark, thread_of
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.prose.links import link_to
from swing.rules.basics.problems import Refusal
from swing.web.viewer import changing

_Remark = TypeVar("_Remark", bound=Remark)


def _signed(viewer: Viewer, record: Recorder, remark: _Remark) -> _Remark:
    remark.campaign, remark.writer = viewer.campaign, writer_of(viewer)
    if remark.writer:
        remark.by_player, remark.agent_id = True, next(iter(viewer.own_agent_ids), None)
    record.create(remark)
    return remark


def _delete(viewer: Viewer, record: Recorder, remark: Remark) -> None:
    if not viewer.is_control:
        own_remark(viewer, remark)
    record.update(remark, deleted_at=timezone.now())


def add_note(viewer: Viewer, *, subject_id: UUID, text: str, private: bool) -> Entry | None:
    with changing(viewer, players_too=True) as record:
        subject = subject_of(viewer, subject_id)
        note = _signed(viewer, record, Note(about=subject_id, text=text, is_private=private))
        return write_entry(viewer, record, "note.added", note, name=subject.name)


def edit_note(viewer: Viewer, *, note_id: UUID, field: str, value: Any) -> Entry | None:
    with changing(viewer, players_too=True) as record:
        note = note_of(viewer, note_id)
        own_remark(viewer, note)
        record.update(note, **{field: value})
        name = subject_of(viewer, note.about).name
        return write_entry(viewer, record, "note.changed", note, name=name)


def set_note_private(viewer: Viewer, *, note_id: UUID, on: int) -> Entry | None:
    return edit_note(viewer, note_id=note_id, field="is_private", value=bool(on))


def delete_note(viewer: Viewer, *, note_id: UUID) -> Entry | None:
    with changing(viewer, players_too=True) as record:
        note = note_of(viewer, note_id)
        _delete(viewer, record, note)
        name = subject_of(viewer, note.about).name
        return write_entry(viewer, record, "note.deleted", note, name=name)


def add_thread(
    viewer: Viewer,
    *,
    kind: str,
    line: str,
    private: bool,
    about_id: UUID | None = None,
    days: int | None = None,
) -> Entry | None:
    """One that is added on a file's page is made to name that file, so that it stands there."""
    with changing(viewer, players_too=True) as record:
        subject = subject_of(viewer, about_id) if about_id else None
        directory = directory_of(viewer).for_text_by(a_player=not viewer.is_control)
        if subject and subject not in directory.named_in(line):
            naming = f"({link_to(subject.name)})"
            may_be_told = private or subject.id in directory_of(as_the_team(viewer)).by_id
            line = f"{line} {naming}" if may_be_told else f"{line} %%{naming}%%"
        thread = Thread(kind=kind, line=line, is_private=private, due_on=_day_in(viewer, days))
        return write_entry(
            viewer, record, "thread.added", _signed(viewer, record, thread), sort=kind
        )


def _day_in(viewer: Viewer, days: int | None) -> int | None:
    return None if days is None else viewer.campaign.day + days


def set_due(viewer: Viewer, *, thread_id: UUID, days: int | None) -> Entry | None:
    """Control keeps the calendar, so may set anyone's."""
    with changing(viewer, players_too=True) as record:
        thread = thread_of(viewer, thread_id)
        if not viewer.is_control:
            own_remark(viewer, thread)
        record.update(thread, due_on=_day_in(viewer, days))
        return write_entry(viewer, record, "thread.changed", thread, sort=thread.kind)


def edit_thread(viewer: Viewer, *, thread_id: UUID, field: str, value: Any) -> Entry | None:
    with changing(viewer, players_too=True) as record:
        thread = thread_of(viewer, thread_id)
        own_remark(viewer, thread)
        record.update(thread, **{field: value})
        return write_entry(viewer, record, "thread.changed", thread, sort=thread.kind)


def set_thread_private(viewer: Viewer, *, thread_id: UUID, on: int) -> Entry | None:
    return edit_thread(viewer, thread_id=thread_id, field="is_private", value=bool(on))


def settle(viewer: Viewer, *, thread_id: UUID, outcome: str) -> Entry | None:
    with changing(viewer, players_too=True) as record:
        thread = thread_of(viewer, thread_id)
        if thread.settled_at and thread.outcome != outcome:
            raise Refusal("Someone has just settled that. Reopen it to say otherwise.")
        record.update(thread, outcome=outcome, settled_at=thread.settled_at or timezone.now())
        return write_entry(viewer, record, "thread.settled", thread, sort=thread.kind)


def reopen(viewer: Viewer, *, thread_id: UUID) -> Entry | None:
    with changing(viewer, players_too=True) as record:
        thread = thread_of(viewer, thread_id)
        record.update(thread, outcome="", settled_at=None)
        return write_entry(viewer, record, "thread.reopened", thread, sort=thread.kind)


def delete_thread(viewer: Viewer, *, thread_id: UUID) -> Entry | None:
    with changing(viewer, players_too=True) as record:
        thread = thread_of(viewer, thread_id)
        _delete(viewer, record, thread)
        return write_entry(viewer, record, "thread.deleted", thread, sort=thread.kind)
