"""The shape of a `swing-mission` file."""

from typing import Annotated, Any

from pydantic import AfterValidator, Field, field_validator

from swing.rules.files.reading import FilePart, Line, Number, Prose, Unreadable
from swing.rules.harm import LONGEST_TRACK
from swing.rules.house_rules import BY_THE_BOOK, HouseRules
from swing.rules.plot import MOST_ACTS, MOST_CLUE_TIMES, MOST_CLUES
from swing.rules.text import alike

FORMAT = "swing-mission"
VERSION = 1


def _not_blank(name: str) -> str:
    if not name:
        raise ValueError("is blank")
    return name


Name = Annotated[Line, AfterValidator(_not_blank)]


class CluePart(FilePart):
    name: Name
    # Wider than the rule, so that a clue worth 4 is reported with the mission's other problems.
    stress: Annotated[Number, Field(ge=0, le=LONGEST_TRACK)] = 1
    times: Annotated[Number, Field(ge=1, le=MOST_CLUE_TIMES)] = 1
    skill: Line = ""
    difficulty: Annotated[Number, Field(ge=-99, le=99)] = 0
    learned: Prose = ""
    notes: Prose = ""


class ActPart(FilePart):
    name: Name
    stress: Annotated[Number, Field(ge=0, le=LONGEST_TRACK)] = 0
    shown: bool = False
    notes: Prose = ""
    clues: list[CluePart] = []


class MissionFile(FilePart):
    format: str
    version: Number
    name: Line = ""
    players: Annotated[Number, Field(ge=1, le=99)] | None = None
    briefing: Prose = ""
    notes: Prose = ""
    acts: list[ActPart] = []
    house_rules: HouseRules = BY_THE_BOOK

    @field_validator("format")
    @classmethod
    def _is_a_mission(cls, name: str) -> str:
        """Another format's other faults are beside the point, so this stops the reading."""
        if not alike(name[:40], FORMAT):
            raise Unreadable(f"“format” should be “{FORMAT}”, not “{name[:40]}”.")
        return FORMAT

    @field_validator("version")
    @classmethod
    def _is_not_newer(cls, version: int) -> int:
        if version > VERSION:
            raise Unreadable(
                f"“version” is {version}: the file is from a newer SWING HQ. "
                f"This one reads version {VERSION}, so upgrade it."
            )
        if version < 1:
            raise ValueError(f"should be {VERSION}")
        return version

    @field_validator("acts", mode="before")
    @classmethod
    def _few_enough_acts(cls, acts: Any) -> Any:
        if isinstance(acts, list) and len(acts) > MOST_ACTS:
            raise ValueError(f"has more than {MOST_ACTS} acts")
        return acts

    @field_validator("acts")
    @classmethod
    def _few_enough_clues(cls, acts: list[ActPart]) -> list[ActPart]:
        if sum(len(act.clues) for act in acts) > MOST_CLUES:
            raise ValueError(f"has more than {MOST_CLUES} clues in all")
        return acts
