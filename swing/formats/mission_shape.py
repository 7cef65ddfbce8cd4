"""The shape of a `swing-mission` file."""

from datetime import date
from typing import Annotated, Any

from pydantic import Field, field_validator

from swing.formats.common_shape import (
    ANY_CASE,
    Figure,
    Marks,
    Name,
    Picture,
    RulesInFile,
    WholeFile,
)
from swing.formats.file_shape import Pictures
from swing.formats.organisation_shape import OrganisationFile
from swing.formats.people import People
from swing.formats.reading import FilePart, Line, LongList, Number, Prose
from swing.rules.house.house_rules import BY_THE_BOOK
from swing.rules.opposition.opponent import MOST_OPPONENTS
from swing.rules.plots.plot import (
    MOST_ACTS,
    MOST_CLUE_TIMES,
    MOST_CLUES,
    MOST_HANDOUTS,
    MOST_MARKS,
    MOST_SCENES,
    Cause,
    Status,
)

FORMAT = "swing-mission"
VERSION = 1


class ScenePart(FilePart):
    """Its `place` and `cast` are names. Its `handouts` count from 1 in the mission's."""

    name: Name
    text: Prose = ""
    place: Line = ""
    aspects: Prose = ""
    zones: Prose = ""
    cast: Prose = ""
    played: bool = False
    handouts: LongList[Number] = Field(default=[], max_length=MOST_HANDOUTS)


class CluePart(FilePart):
    """Its `scene` counts from 1 in its act's, and its `handout` in the mission's."""

    name: Name
    # Wider than the rule, so that a clue worth 4 is reported with the mission's other problems.
    stress: Marks = 1
    times: Annotated[Number, Field(ge=1, le=MOST_CLUE_TIMES)] = 1
    skill: Line = ""
    difficulty: Figure = 0
    learned: Prose = ""
    notes: Prose = ""
    scene: Number | None = None
    handout: Number | None = None


class MarkPart(FilePart):
    """Plot stress earned. `clue` counts from 1 in its act, and `by` is an agent's name."""

    cause: Annotated[Cause, ANY_CASE]
    stress: Marks
    on: date
    clue: Number | None = None
    by: Line = ""


class HandoutPart(FilePart):
    name: Name
    text: Prose = ""
    revealed: bool = False
    picture: Picture = b""
    is_map: bool = False


class ActPart(FilePart):
    """Its `cast` counts from 1 in the mission's."""

    name: Name
    stress: Marks = 0
    shown: bool = False
    notes: Prose = ""
    clues: LongList[CluePart] = Field(default=[], max_length=MOST_CLUES)
    scenes: LongList[ScenePart] = Field(default=[], max_length=MOST_SCENES)
    marks: LongList[MarkPart] = Field(default=[], max_length=MOST_MARKS)
    cast: LongList[Number] = Field(default=[], max_length=MOST_OPPONENTS)


class MissionFile(WholeFile):
    expected_format = FORMAT
    newest_version = VERSION

    name: Line = ""
    players: Annotated[Number, Field(ge=1, le=99)] | None = None
    briefing: Prose = ""
    notes: Prose = ""
    acts: LongList[ActPart] = []
    status: Annotated[Status, ANY_CASE] = Status.PLANNED
    house_rules: RulesInFile = BY_THE_BOOK
    handouts: list[HandoutPart] = Field(default=[], max_length=MOST_HANDOUTS)
    organisation: OrganisationFile | None = None
    debriefed: bool = False
    cast: People = []
    pictures: Pictures = []

    @field_validator("acts", mode="before")
    @classmethod
    def _few_enough_acts(cls, acts: Any) -> Any:
        if isinstance(acts, list) and len(acts) > MOST_ACTS:
            raise ValueError(f"has more than {MOST_ACTS} acts")
        return acts

    @field_validator("acts")
    @classmethod
    def _few_enough_clues_and_scenes(cls, acts: list[ActPart]) -> list[ActPart]:
        if sum(len(act.clues) for act in acts) > MOST_CLUES:
            raise ValueError(f"has more than {MOST_CLUES} clues in all")
        if sum(len(act.scenes) for act in acts) > MOST_SCENES:
            raise ValueError(f"has more than {MOST_SCENES} scenes in all")
        return acts
