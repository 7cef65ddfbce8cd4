"""Control's one-line notes at the table, and what can be made of them."""

from uuid import UUID

from django.shortcuts import get_object_or_404
from django.utils import timezone

from campaigns.core.viewer import Viewer
from campaigns.files.actions.filing import check_name_is_free, new_file
from campaigns.files.models import Thread
from campaigns.sessions.models import Jotting, Session
from campaigns.sessions.selectors.diary import in_play, session_of
from campaigns.sessions.selectors.jottings import jottings_for, tonights_jottings
from campaigns.sessions.selectors.recap import draft_with_jottings
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import LONGEST_PROSE
from swing.web.viewer import changing


def jot(viewer: Viewer, *, line: str) -> Entry | None:
    with changing(viewer) as record:
        record.create(jotting := Jotting(campaign=viewer.campaign, line=line))
        return record.write("jotting.added", jotting)


def _jotting_of(viewer: Viewer, jotting_id: UUID) -> Jotting:
    return get_object_or_404(jottings_for(viewer), id=jotting_id)


def make_thread(viewer: Viewer, *, jotting_id: UUID, kind: str, for_team: bool) -> Entry | None:
    with changing(viewer) as record:
        jotting = _jotting_of(viewer, jotting_id)
        if jotting.became:
            return None
        thread = Thread(campaign=viewer.campaign, kind=kind, line=jotting.line)
        thread.is_private = not for_team
        record.create(thread)
        record.update(jotting, became=kind)
        return record.write("thread.added", thread, sort=kind)


def make_file(viewer: Viewer, *, jotting_id: UUID, name: str, kind: str) -> Entry | None:
    with changing(viewer) as record:
        jotting = _jotting_of(viewer, jotting_id)
        if jotting.became:
            return None
        check_name_is_free(viewer, name)
        file = new_file(viewer, record, name, kind)
        file.text = jotting.line
        record.update(jotting, became=kind)
        return record.write("file.opened", file, name=name)


def delete_jotting(viewer: Viewer, *, jotting_id: UUID) -> Entry | None:
    with changing(viewer) as record:
        jotting = _jotting_of(viewer, jotting_id)
        record.update(jotting, deleted_at=timezone.now())
        return record.write("jotting.deleted", jotting)


def gather_jottings(viewer: Viewer, record: Recorder, ending: Session) -> None:
    """An old night that is logged during a live one takes none."""
    if jottings := list(tonights_jottings(viewer)):
        playing = in_play(viewer)
        for jotting in jottings if playing is None or playing.id == ending.id else ():
            record.update(jotting, session_id=ending.id)


def tell_jottings(viewer: Viewer, *, session_id: UUID, jottings: list[UUID]) -> Entry | None:
    """Adds those that are ticked to the recap, which the players read."""
    with changing(viewer) as record:
        session = session_of(viewer, session_id)
        recap = draft_with_jottings(viewer, session, jottings)
        if len(recap) > LONGEST_PROSE:
            raise Refusal(f"A debrief holds {LONGEST_PROSE:,} characters. Leave some of them out.")
        record.update(session, recap=recap)
        return record.write("session.written_up", session, session=str(session_id), field="recap")
