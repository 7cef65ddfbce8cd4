"""An agent as JSON."""

from uuid import UUID

from pydantic import BaseModel, Field

from swing.rules.mechanics.harm import Severity


class Section(BaseModel):
    """One of SWING’s sections."""

    number: int
    name: str


class Aspect(BaseModel):
    """Secret ones reach only the agent’s player and Control."""

    text: str
    secret: bool
    temporary: bool


class Skill(BaseModel):
    """A skill that is not listed is at 0."""

    name: str
    level: int
    word: str = Field(description="The level on the Ladder, such as `Solid`.")


class Stunt(BaseModel):
    """One take of a stunt."""

    name: str
    choice: str = Field(description="What was chosen on taking it, if anything.")
    rule: str


class Track(BaseModel):
    """A stress track."""

    circles: int
    marked: int
    taken_out: bool


class Stress(BaseModel):
    """An agent’s three tracks."""

    physical: Track
    composure: Track
    social: Track


class Consequence(BaseModel):
    """One that the agent bears now."""

    severity: Severity
    text: str


class Agent(BaseModel):
    """A sheet as you may see it, with its figures worked out."""

    id: UUID
    name: str
    campaign_id: UUID | None
    player: str
    concept: str
    draft: bool
    section: Section | None = Field(description="Teammates are given an agent’s cover.")
    cover_section: Section | None
    aspects: list[Aspect]
    skills: list[Skill] = Field(description="The best first.")
    stunts: list[Stunt]
    kit: list[str] = Field(description="The name of each item.")
    stress: Stress
    consequences: list[Consequence]
    fate: int
    refresh: int
    swing_dice: int
    swing_dice_limit: int
    banked_points: int = Field(description="Earned, and not yet spent on advancement.")


class Team(BaseModel):
    agents: list[Agent]


class AgentLine(BaseModel):
    """An agent in a list."""

    id: UUID
    name: str
    campaign_id: UUID | None


class AgentList(BaseModel):
    agents: list[AgentLine]
