"""A mission as JSON."""

from uuid import UUID

from pydantic import BaseModel, Field

from swing.rules.plots.plot import Status


class Finding(BaseModel):
    """A clue that has been found."""

    clue_id: UUID
    name: str
    learned: str
    finders: list[str] = Field(description="Names. It is empty if the whole team found it.")


class KnownAct(BaseModel):
    """An act as the players know it."""

    id: UUID
    name: str
    circles: int = Field(description="Of plot stress. It is 0 if the track is hidden.")
    filled: int
    findings: list[Finding]


class Handout(BaseModel):
    """One that Control has revealed."""

    id: UUID
    name: str
    text: str = Field(description="Markdown, as the players read it: without its secrets.")


class Clue(BaseModel):
    """A clue as Control wrote it."""

    id: UUID
    name: str
    stress: int = Field(description="The circles that each finding fills.")
    times: int = Field(description="How often it can be found.")
    times_found: int
    skill: str | None = Field(description="If it needs a roll.")
    difficulty: int | None
    learned: str
    notes: str


class Act(BaseModel):
    """An act as Control wrote it."""

    id: UUID
    name: str
    circles: int
    filled: int
    shown: bool = Field(description="Whether the players see its track.")
    unlocked: bool
    notes: str
    clues: list[Clue]


class Board(BaseModel):
    """The whole of a mission, for Control alone."""

    notes: str
    acts: list[Act]


class MissionLine(BaseModel):
    """A mission in a list. Only Control is told of one that is `planned`."""

    id: UUID
    name: str
    status: Status


class Mission(MissionLine):
    """The players’ case file. Control’s secrets are all in `board`."""

    briefing: str
    acts: list[KnownAct] = Field(description="Those played so far. The last is the current one.")
    handouts: list[Handout]
    board: Board | None = Field(description="It is null for a player.")


class MissionList(BaseModel):
    missions: list[MissionLine]
