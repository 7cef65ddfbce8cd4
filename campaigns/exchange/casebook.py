"""A player's copy of a campaign. It is made only of the projections that their pages are."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import starmap
from typing import IO, Any
from uuid import UUID

from pydantic import Field

from campaigns.core.access import Access
from campaigns.core.models import MOST_AGENTS
from campaigns.core.team import Member, everyone
from campaigns.hq.journal_reading import whole_journal
from campaigns.missions.handouts import as_part, handouts_for, pictures_in
from campaigns.missions.plots import all_plots, case_file_of
from campaigns.organisations.knowledge import known_organisations, known_people
from campaigns.sessions.attendance import who_came
from campaigns.sessions.diary import whole_diary
from campaigns.sessions.models import Session
from campaigns.sessions.recap import recap_of
from characters.agent_file import file_of
from swing.formats.agent_shape import AgentFile
from swing.formats.common_shape import HistoryPart, Name, RulesInFile, WholeFile
from swing.formats.mission_shape import HandoutPart
from swing.formats.missions import write_handout
from swing.formats.reading import LongList
from swing.formats.writing import write_json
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
    house_rules: RulesInFile = BY_THE_BOOK
    teammates: list[AgentFile] = Field(default=[], max_length=MOST_AGENTS)
    missions: list[CaseFile] = []
    handouts: list[KnownHandout] = []
    organisations: list[KnownOrganisation] = []
    people: list[KnownPerson] = []
    sessions: list[KnownSession] = []
    journal: list[HistoryPart] = []


def write_casebook(access: Access, out: IO[bytes]) -> None:
    own = [member for member in everyone(access) if member.standing.may_edit]
    handouts = handouts_for(access)
    pictures = pictures_in(handouts)
    document = {
        "format": FORMAT,
        "version": VERSION,
        "name": access.campaign.name,
        "house_rules": access.rules,
        "own_agents": _files_of(own),
        "teammates": _files_of([each for each in everyone(access) if each not in own]),
        "missions": [case_file_of(access, found) for found in all_plots(access)],
        "handouts": (
            {"mission": row.mission_id, **write_handout(as_part(access, row, pictures))}
            for row in handouts
        ),
        "organisations": list(known_organisations(access).values()),
        "people": known_people(access),
        "sessions": [known_session(access, session) for session in whole_diary(access)],
        "journal": starmap(history_line, whole_journal(access)),
    }
    write_json(document, out)


def _files_of(members: list[Member]) -> Iterator[dict[str, Any]]:
    return (file_of(member.character, member.standing) for member in members)


def known_session(access: Access, session: Session) -> KnownSession:
    return KnownSession(
        name=str(session),
        starts_at=session.starts_at,
        status=session.status,
        present=who_came(access, session),
        days_passed=session.days_passed,
        recap=recap_of(access, session) if session.number else "",
    )
