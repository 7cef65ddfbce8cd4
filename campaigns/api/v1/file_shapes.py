"""Files, notes, threads and what a search finds, as JSON. Their long texts are Markdown."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from pydantic import BaseModel, Field

FileKind = Literal["person", "place", "thing", "note"]
ThreadKind = Literal["promise", "lead", "theory"]


class Sentence(BaseModel):
    """Plain text. A long one is cut short."""

    text: str
    secret: bool = Field(description="Whether it is kept from the rest of the table.")


class Passage(BaseModel):
    """Somewhere that a name or some words were found."""

    label: str = Field(description="Such as `Person`, `Session 3` or `Clue in The Paper Moon`.")
    name: str
    file_id: UUID | None = Field(description="If it is a file, or a note on one.")
    path: str = Field(description="Of its page on the site, which needs a login.")
    sentences: list[Sentence]


class Note(BaseModel):
    """What someone has added to a file."""

    id: UUID
    signature: str = Field(description="Control, or the name of a player’s agent.")
    written_at: datetime
    private: bool = Field(description="Whether only its writer and Control have it.")
    text: str


class Thread(BaseModel):
    """It is open until someone settles it."""

    id: UUID
    kind: ThreadKind
    signature: str
    written_at: datetime
    private: bool
    line: str
    due_in_days: int | None = Field(description="In the story. Below 0, it is overdue.")
    settled_at: datetime | None
    outcome: str


class FileLine(BaseModel):
    """A file in a list."""

    id: UUID
    kind: FileKind
    name: str
    summary: str
    aliases: list[str] = Field(description="Those known to whoever knows the file.")
    place_id: UUID | None = Field(description="The file of where it is, if you know that place.")


class File(FileLine):
    """As you may read it. A secret is only for its writer and Control."""

    text: str
    aspects: str = Field(description="One to a line.")
    tags: list[str] = Field(description="It is empty unless you are its writer or Control.")
    secret_aliases: list[str] = Field(description="It is empty unless you are Control.")
    known_to_team: bool
    notes: list[Note] = Field(description="The oldest first.")
    threads: list[Thread] = Field(description="The open ones that name it.")
    mentions: list[Passage] = Field(description="The newest first.")
    has_more_mentions: bool


class FileList(BaseModel):
    files: list[FileLine]
    has_more: bool


class ThreadList(BaseModel):
    threads: list[Thread]
    has_more: bool


class SearchResults(BaseModel):
    hits: list[Passage] = Field(description="The best first.")
    has_more: bool
    instead: str = Field(description="What was searched for, if `q` seemed to be mistyped.")
