"""A campaign's story so far, for Markdown and for print."""

from dataclasses import dataclass
from datetime import date

from swing.rules.agent import Agent
from swing.rules.case_file import CaseFile
from swing.rules.intelligence import KnownOrganisation, KnownPerson


@dataclass(frozen=True)
class Episode:
    """One session. The `notes` are Control's, and are blank in a story for the players."""

    name: str
    on: date
    present: list[str]
    recap: str
    notes: str


@dataclass(frozen=True)
class Exhibit:
    """A handout."""

    name: str
    markdown: str


@dataclass(frozen=True)
class Case:
    file: CaseFile
    exhibits: list[Exhibit]

    @property
    def outcome(self) -> str:
        return self.file.status.capitalize() if self.file.status.is_over else "Still open"


@dataclass(frozen=True)
class Story:
    campaign: str
    team: list[Agent]
    retired: list[Agent]
    episodes: list[Episode]
    cases: list[Case]
    organisations: list[KnownOrganisation]
    # Those who are not known to work for anyone.
    people: list[KnownPerson]
