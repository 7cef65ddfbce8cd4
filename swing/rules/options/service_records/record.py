"""One agent's service record, as stored."""

from enum import StrEnum
from typing import Literal

from pydantic import Field

from swing.rules.basics.frozen import Frozen
from swing.rules.basics.text import Line

MOST_WEAKNESSES = 2
MOST_YEARS = 6


class Rank(StrEnum):
    ROOKIE = "rookie"
    AGENT = "agent"
    VETERAN = "veteran"


class Looks(StrEnum):
    ORDINARY = "ordinary"
    STRIKING = "striking"


class Build(StrEnum):
    ORDINARY = "ordinary"
    TOWERING = "towering"
    TINY = "tiny"
    BURLY = "burly"
    GAUNT = "gaunt"


class ServiceRecord(Frozen):
    """A list keeps a blank in the place of a box that is empty, so that nothing shifts.

    It is `filed` if the agent was commissioned while the option was on.
    """

    version: Literal[1] = 1
    rank: Rank = Rank.AGENT
    weaknesses: tuple[Line, ...] = Field(default=(), max_length=MOST_WEAKNESSES)
    profession: Line = ""
    years: int = Field(default=0, ge=0, le=MOST_YEARS)
    experience: tuple[Line, ...] = Field(default=(), max_length=MOST_YEARS)
    looks: Looks = Looks.ORDINARY
    build: Build = Build.ORDINARY
    filed: bool = False

    @property
    def written_weaknesses(self) -> list[str]:
        return [text for text in self.weaknesses if text]

    @property
    def fields_of_experience(self) -> list[str]:
        return [text for text in self.experience if text]

    @property
    def striking_features(self) -> list[str]:
        features = {"looks": self.looks, "build": self.build}
        return [f"{how} {what}" for what, how in features.items() if how != "ordinary"]

    @property
    def answers(self) -> dict[str, str]:
        """By the name of each question in the builder."""
        return {
            "rank": self.rank,
            **_numbered("weakness", self.weaknesses, MOST_WEAKNESSES),
            "profession": self.profession,
            "years": str(self.years),
            **_numbered("field", self.experience, MOST_YEARS),
            "looks": self.looks,
            "build": self.build,
        }

    def with_answer(self, name: str, text: str) -> "ServiceRecord":
        kind, _, number = name.partition("-")
        change: dict[str, object] = {name: text}
        if kind == "weakness":
            change = {"weaknesses": _with_line(self.weaknesses, int(number), text)}
        elif kind == "field":
            change = {"experience": _with_line(self.experience, int(number), text)}
        return ServiceRecord.model_validate(dict(self) | change)


def _numbered(kind: str, lines: tuple[str, ...], how_many: int) -> dict[str, str]:
    padded = [*lines, *[""] * (how_many - len(lines))]
    return {f"{kind}-{number}": text for number, text in enumerate(padded, start=1)}


def _with_line(lines: tuple[str, ...], number: int, text: str) -> tuple[str, ...]:
    written = [*lines, *[""] * (number - len(lines))]
    written[number - 1] = text
    while written and not written[-1]:
        written.pop()
    return tuple(written)
