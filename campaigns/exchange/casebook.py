"""A player's copy of a campaign. It is made only of the projections that their pages are."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime
from itertools import starmap
from typing import IO, Any
from uuid import UUID

from pydantic import Field

from campaigns.core.models import MOST_AGENTS
from campaigns.core.selectors.team import Member, everyone
from campaigns.core.viewer import Viewer
from campaigns.files.selectors.directory import directory_of
from campaigns.files.selectors.files import files_for
from campaigns.files.selectors.known import (
    KnownFile,
    KnownNote,
    KnownThread,
    known_file,
    known_note,
    known_thread,
)
from campaigns.files.selectors.parts import in_order, pictures_part
from campaigns.files.selectors.pictures import keys_shown_to
from campaigns.files.selectors.remarks import notes_if_subject_known, threads_for
from campaigns.hq.journal_reading import whole_journal
from campaigns.missions.selectors.handouts import as_part, handout_jpegs, handouts_for
from campaigns.missions.selectors.plots import all_plots, case_file_of
from campaigns.organisations.selectors.knowledge import known_organisations, known_people
from campaigns.sessions.models import Session
from campaigns.sessions.selectors.attendance import who_came
from campaigns.sessions.selectors.diary import diary_of
from campaigns.sessions.selectors.recap import recap_of
from characters.selectors.agent_file import file_of
from swing.formats.agent_shape import AgentFile
from swing.formats.common_shape import HistoryPart, Name, RulesInFile, WholeFile
from swing.formats.file_shape import Pictures
from swing.formats.mission_shape import HandoutPart
from swing.formats.missions import write_handout
from swing.formats.reading import LongList
from swing.formats.writing import write_json
from swing.hosting.snapshots import snapshot
from swing.journal.importing import history_line
from swing.rules.house.house_rules import BY_THE_BOOK
from swing.rules.organisations.intelligence import KnownOrganisation, KnownPerson
from swing.rules.plots.case_file import CaseFile

FORMAT = "swing-casebook"
VERSION = 1


@dataclass(frozen=True)
class KnownSession:
    name: str
    starts_at: datetime
    status: str
    present: list[str]
    days_passed: int
    recap: str


class KnownHandout(HandoutPart):
    mission: UUID


class CasebooksAgents(WholeFile):
    """All that importing reads of a casebook."""

    expected_format = FORMAT
    newest_version = VERSION

    own_agents: LongList[AgentFile] = Field(default=[], max_length=MOST_AGENTS)


class CasebookFile(CasebooksAgents):
    """Importing one takes only its `own_agents`."""

    name: Name
    story_date: date | None = None
    house_rules: RulesInFile = BY_THE_BOOK
    teammates: list[AgentFile] = Field(default=[], max_length=MOST_AGENTS)
    missions: list[CaseFile] = []
    handouts: list[KnownHandout] = []
    organisations: list[KnownOrganisation] = []
    people: list[KnownPerson] = []
    sessions: list[KnownSession] = []
    files: list[KnownFile] = []
    notes: list[KnownNote] = []
    threads: list[KnownThread] = []
    pictures: Pictures = []
    journal: list[HistoryPart] = []


def write_casebook(viewer: Viewer, out: IO[bytes]) -> None:
    with snapshot():
        write_json(_document(viewer), out)


def _document(viewer: Viewer) -> dict[str, Any]:
    own = [member for member in everyone(viewer) if member.standing.may_edit]
    handouts = handouts_for(viewer)
    pictures = handout_jpegs(handouts)
    return {
        "format": FORMAT,
        "version": VERSION,
        "name": viewer.campaign.name,
        "story_date": viewer.campaign.clock.today,
        "house_rules": viewer.rules,
        "own_agents": _files_of(own),
        "teammates": _files_of([each for each in everyone(viewer) if each not in own]),
        "missions": [case_file_of(viewer, found) for found in all_plots(viewer)],
        "handouts": (
            {"mission": row.mission_id, **write_handout(as_part(viewer, row, pictures))}
            for row in handouts
        ),
        "organisations": list(known_organisations(viewer).values()),
        "people": known_people(viewer),
        "sessions": [known_session(viewer, session) for session in _planned_last(viewer)],
        **_writings(viewer),
        "journal": starmap(history_line, whole_journal(viewer)),
    }


def _writings(viewer: Viewer) -> dict[str, Any]:
    known = directory_of(viewer).by_id
    files = in_order(files_for(viewer), "name")
    notes = in_order(notes_if_subject_known(viewer))
    threads = in_order(threads_for(viewer))
    return {
        "files": (known_file(viewer, file) for file in files),
        "notes": (known_note(viewer, note) for note in notes if note.about in known),
        "threads": (known_thread(viewer, thread) for thread in threads),
        **pictures_part(viewer.log_id, keys_shown_to(viewer)),
    }


def _files_of(members: list[Member]) -> Iterator[dict[str, Any]]:
    return (file_of(member.character, member.standing) for member in members)


def known_session(viewer: Viewer, session: Session) -> KnownSession:
    return KnownSession(
        name=str(session),
        starts_at=session.starts_at,
        status=session.status,
        present=who_came(viewer, session),
        days_passed=session.days_passed,
        recap=recap_of(viewer, session) if session.number else "",
    )


def _planned_last(viewer: Viewer) -> list[Session]:
    return sorted(diary_of(viewer), key=lambda session: not session.number)
