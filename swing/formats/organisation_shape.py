"""The shape of a `swing-organisation` file."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field, TypeAdapter

from swing.formats.common_shape import (
    Figure,
    Marks,
    Name,
    PrintedTracks,
    RulesInFile,
    StressPart,
    WholeFile,
)
from swing.formats.file_shape import Pictures
from swing.formats.people import People
from swing.formats.reading import LONGEST_LIST, FilePart, Line, Prose
from swing.rules.house.house_rules import BY_THE_BOOK

FORMAT = "swing-organisation"
VERSION = 1

_LEVELS_BY_NAME = TypeAdapter(dict[Name, Figure])


class SkillPart(FilePart):
    """The `level` is what was bought, before any that a war has `won` or `lost`."""

    name: Name
    label: Line = ""
    level: Figure
    won: Marks = 0
    lost: Marks = 0


def _as_a_list(skills: Any) -> Any:
    if not isinstance(skills, dict):
        return skills
    # Checked as an object, so that a fault is named by its skill and not by its position.
    _LEVELS_BY_NAME.validate_python(skills)
    return [{"name": name, "level": level} for name, level in skills.items()]


class HoldingPart(FilePart):
    name: Name
    size: Figure = 0
    qualities: list[Line] = Field(default=[], max_length=LONGEST_LIST)
    aspect: Line = ""
    destroyed: bool = False


class ConsequencesPart(FilePart):
    minor: Line = ""
    major: Line = ""
    severe: Line = ""
    extreme: Line = ""


class OrganisationConditionPart(FilePart):
    stress: StressPart = StressPart()
    consequences: ConsequencesPart = ConsequencesPart()


class OrganisationFile(WholeFile):
    expected_format = FORMAT
    newest_version = VERSION

    name: Line = ""
    concept: Line = ""
    scale: Figure
    scope: Figure
    arenas: list[Line] = Field(default=[], max_length=LONGEST_LIST)
    aspects: list[Line] = Field(default=[], max_length=LONGEST_LIST)
    skills: Annotated[
        list[SkillPart],
        Field(max_length=LONGEST_LIST),
        BeforeValidator(_as_a_list, json_schema_input_type=list[SkillPart] | dict[str, int]),
    ] = []
    holdings: list[HoldingPart] = Field(default=[], max_length=LONGEST_LIST)
    notes: Prose = ""
    may_go_over_budget: bool = False
    condition: OrganisationConditionPart = OrganisationConditionPart()
    printed: PrintedTracks = PrintedTracks()
    people: People = []
    pictures: Pictures = []
    house_rules: RulesInFile = BY_THE_BOOK
