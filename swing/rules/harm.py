"""The three kinds of stress and the four sizes of consequence."""

from enum import StrEnum

LONGEST_TRACK = 30


class Track(StrEnum):
    PHYSICAL = "physical"
    COMPOSURE = "composure"
    SOCIAL = "social"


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
    def worth(self) -> str:
        return f"Absorbs {self.absorbs}"
