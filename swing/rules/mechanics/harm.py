"""The three kinds of stress and the four sizes of consequence."""

from dataclasses import dataclass
from enum import StrEnum

LONGEST_TRACK = 30


class Track(StrEnum):
    PHYSICAL = "physical"
    COMPOSURE = "composure"
    SOCIAL = "social"


@dataclass(frozen=True)
class TrackLine:
    """Anyone's or anything's stress track, ready to draw."""

    track: str
    circles: int
    marked: int = 0

    @property
    def taken_out(self) -> bool:
        return self.marked >= self.circles


class Severity(StrEnum):
    MINOR = "minor"
    MAJOR = "major"
    SEVERE = "severe"
    EXTREME = "extreme"

    @property
    def absorbs(self) -> int:
        """The stress that a consequence of this size stands in for."""
        return {"minor": 2, "major": 4, "severe": 6, "extreme": 8}[self]

    @property
    def level(self) -> int:
        """From 1 for a minor one, to 4."""
        return list(Severity).index(self) + 1

    @property
    def worth(self) -> str:
        return f"Absorbs {self.absorbs}"
