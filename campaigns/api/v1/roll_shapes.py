"""A roll as JSON."""

from typing import Literal
from uuid import UUID

from pydantic import BaseModel, Field

RollStatus = Literal["open", "settled", "withdrawn"]


class Dice(BaseModel):
    """White less red. The blue SWING die replaces whichever helps more."""

    white: int
    red: int
    blue: int | None


class Term(BaseModel):
    """Something that is added to the dice. Players get only the sum of an opponent’s."""

    source: str
    amount: int


class Side(BaseModel):
    """One person’s part in a roll."""

    agent_id: UUID | None = Field(description="It is null for the opposition.")
    name: str
    skill: str
    dice: Dice | None = Field(description="It is null until they are thrown.")
    terms: list[Term]
    effort: int | None = Field(description="The dice and the terms together.")
    earned_swing_die: bool


class Roll(BaseModel):
    """While a roll is open, FATE and aspects can still change its figures at the table."""

    id: str
    title: str
    status: RollStatus
    secret: bool
    difficulty: int | None
    sides: list[Side] = Field(description="The first acts, and any others defend.")
    shifts: int | None = Field(description="0 or more succeeds. It is null with nothing to beat.")
    outcome: str = Field(description="In words, as the table shows it.")


class RollList(BaseModel):
    rolls: list[Roll]
