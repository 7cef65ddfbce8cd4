"""The shape of one item in an agent's file."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from swing.formats.common_shape import ANY_CASE, ConsequenceInFile, Marks, Name, bare, lower_case
from swing.formats.reading import (
    LONGEST_LIST,
    FilePart,
    Line,
    Prose,
    not_a_boolean,
    without_repeats,
)
from swing.rules.catalogue.articles import (
    MOST_ASPECTS,
    MOST_SLOTS,
    AttackKind,
    Figure,
    Kind,
    Origin,
    Rating,
    Trait,
)
from swing.rules.mechanics.harm import Severity


def _lower_case_keys(table: Any) -> Any:
    if not isinstance(table, dict):
        return table
    return without_repeats([(lower_case(key), each) for key, each in table.items()])


_KEYS_IN_ANY_CASE = BeforeValidator(_lower_case_keys)
_Rating = Annotated[Rating, BeforeValidator(not_a_boolean)]


class DesignPart(FilePart):
    name: Name
    kind: Annotated[Kind, ANY_CASE]
    summary: Line = ""
    cost: _Rating | None = None
    figures: Annotated[dict[Figure, _Rating], _KEYS_IN_ANY_CASE] = {}
    slots: list[Annotated[Severity, ANY_CASE]] = Field(default=[], max_length=MOST_SLOTS)
    aspects: list[Name] = Field(default=[], max_length=MOST_ASPECTS)
    traits: list[Annotated[Trait, ANY_CASE]] = Field(default=[], max_length=LONGEST_LIST)
    skill: Line = ""
    use: Line = ""
    attack: Annotated[AttackKind, ANY_CASE] | None = None
    against: Annotated[dict[AttackKind, _Rating], _KEYS_IN_ANY_CASE] = {}


class AdvancePart(FilePart):
    name: Name
    choice: Line = ""
    by_control: bool = False


class ItemPart(FilePart):
    item: Line = ""
    design: DesignPart | None = None
    name: Line = ""
    description: Prose = ""
    origin: Annotated[Origin, ANY_CASE] = Origin.SCIENCE
    choices: dict[Line, Line] = Field(default={}, max_length=LONGEST_LIST)
    advances: list[Annotated[AdvancePart, bare(AdvancePart, "name", "an advance’s name")]] = Field(
        default=[], max_length=LONGEST_LIST
    )
    stunts: list[Line] = Field(default=[], max_length=LONGEST_LIST)
    standard: bool = False
    issued_for: Line = ""
    beyond_repair: bool = False
    stress: dict[Line, Marks] = Field(default={}, max_length=LONGEST_LIST)
    consequences: dict[Line, ConsequenceInFile] = Field(default={}, max_length=LONGEST_LIST)
