"""What others have done since someone last looked, as far as they may know of it today."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from uuid import UUID

from django.db.models import Q
from django.urls import reverse

from campaigns.core.selectors.team import active
from campaigns.core.viewer import Viewer
from campaigns.files.selectors.directory import address_of, directory_of
from campaigns.files.selectors.remarks import notes_if_subject_known, threads_for
from campaigns.hq.journal_for_players import still_known
from swing.journal.models import Entry
from swing.prose.directory import Subject
from swing.prose.links import for_anyone

MOST_ENTRIES = 200

# Of several about one thing, the first here is told.
_WORDS = {
    "mission.ended": "is over",
    "mission.started": "has begun",
    "clue.found": "has a new clue",
    "clue.found_by": "has a new clue",
    "handout.revealed": "is yours to read",
    "file.revealed": "is new on file",
    "file.confided": "is new on file, for your eyes",
    "file.opened": "is new on file",
    "file.unmasked": "has another name",
    "file.changed": "has more on file",
    "note.added": "has a new note",
    "thread.settled": "Settled",
    "thread.added": "New",
    "session.written_up": "has a debrief",
    "session.replanned": "has been changed",
    "agent.taken": "has joined the team",
    "agent.commissioned": "has joined the team",
    "advance.stunt": "has a new stunt",
    "advance.skill": "has raised a skill",
}


@dataclass(frozen=True)
class NewsLine:
    """A thread's `subject` has its line for a name, and its words come first."""

    subject: Subject
    url: str
    words: str = ""


def _entries(viewer: Viewer) -> list[Entry]:
    seat = viewer.seat
    since = seat.looked_before or seat.taken_at
    entries = Entry.objects.filter(log=viewer.log_id, at__gt=since, kind__in=_WORDS, undone=False)
    others = entries.exclude(actor=viewer.user).order_by("-number")
    if viewer.is_control:
        return list(others[:MOST_ENTRIES])
    own = [str(id_) for id_ in viewer.own_agent_ids]
    told = others.filter(Q(is_open=True) | Q(kind="file.confided", details__agent__in=own))
    return still_known(viewer, list(told[:MOST_ENTRIES]))


def _lines_by_subject(viewer: Viewer, entries: list[Entry]) -> Iterator[tuple[UUID, NewsLine]]:
    """For each entry's subject that they can see. A note stands for whatever it is on."""
    known = directory_of(viewer).by_id

    def about(subject: Subject) -> NewsLine:
        return NewsLine(subject, address_of(viewer.campaign_id, subject))

    ids = {_subject_of(entry) for entry in entries}
    yield from ((id_, about(known[id_])) for id_ in ids & known.keys())
    for member in active(viewer):
        sheet = reverse("agents:sheet", args=[member.id])
        yield member.id, NewsLine(Subject(member.id, "agent", member.name), sheet)
    notes = [entry.subject for entry in entries if entry.kind.startswith("note.")]
    for id_, on in notes_if_subject_known(viewer).filter(id__in=notes).values_list("id", "about"):
        if on in known:
            yield id_, about(known[on])
    threads = [entry.subject for entry in entries if entry.kind.startswith("thread.")]
    for id_, line in (
        threads_for(viewer, signed=False).filter(id__in=threads).values_list("id", "line")
    ):
        if words := for_anyone(line).strip():
            yield id_, NewsLine(Subject(id_, "thread", words), viewer.url("thread", id_))


def _subject_of(entry: Entry) -> UUID:
    return UUID(entry.details["handout"]) if "handout" in entry.details else entry.subject


def news_for(viewer: Viewer) -> list[NewsLine]:
    """The latest first, and one line for each thing."""
    entries = _entries(viewer)
    lines = dict(_lines_by_subject(viewer, entries)) if entries else {}
    told: dict[UUID, tuple[NewsLine, set[str]]] = {}
    for entry in entries:
        if line := lines.get(_subject_of(entry)):
            told.setdefault(line.subject.id, (line, set()))[1].add(entry.kind)
    return [
        replace(line, words=next(words for kind, words in _WORDS.items() if kind in kinds))
        for line, kinds in told.values()
    ]
