"""A campaign's story so far, for Markdown and for print."""

from dataclasses import dataclass
from datetime import date

from swing.rules.agents.agent import Agent
from swing.rules.organisations.intelligence import KnownOrganisation, KnownPerson
from swing.rules.plots.case_file import CaseFile


@dataclass(frozen=True)
class StoryAccount:
    """A player's own telling of a session."""

    by: str
    text: str


@dataclass(frozen=True)
class StoryFile:
    """As much of a file as its reader knows. With no `photo`, the `silhouette` is its face."""

    name: str
    kind: str
    aliases: list[str]
    secret_aliases: list[str]
    place: str
    summary: str
    aspects: str
    text: str
    photo: bytes
    silhouette: str
    # To the whole team.
    is_known: bool


@dataclass(frozen=True)
class StoryThread:
    kind: str
    by: str
    line: str
    is_settled: bool
    outcome: str


@dataclass(frozen=True)
class StorySession:
    """One session. The `notes` are Control's, and are blank in a story for the players."""

    name: str
    on: date
    present: list[str]
    recap: str
    notes: str
    accounts: list[StoryAccount]


@dataclass(frozen=True)
class StoryHandout:
    """A handout."""

    name: str
    markdown: str


@dataclass(frozen=True)
class StoryMission:
    file: CaseFile
    exhibits: list[StoryHandout]

    @property
    def outcome(self) -> str:
        return self.file.status.capitalize() if self.file.status.is_over else "Still open"


@dataclass(frozen=True)
class Story:
    campaign: str
    team: list[Agent]
    retired: list[Agent]
    episodes: list[StorySession]
    cases: list[StoryMission]
    organisations: list[KnownOrganisation]
    # Those who are not known to work for anyone.
    people: list[KnownPerson]
    # Those of a kind stand together.
    files: list[StoryFile]
    # The open ones come first.
    threads: list[StoryThread]
