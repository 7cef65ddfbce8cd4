"""The shape of one item in an agent's file."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from swing.rules.files.common_shape import ConsequenceInFile, Marks, Name, bare
from swing.rules.files.reading import LONGEST_LIST, FilePart, Line, Prose
from swing.rules.kit.articles import Article
from swing.rules.kit.items import Origin


def _lower_case(word: Any) -> Any:
    return word.strip().lower() if isinstance(word, str) else word


class AdvancePart(FilePart):
    name: Name
    choice: Line = ""
    by_control: bool = False


class ItemPart(FilePart):
    item: Line = ""
    design: Article | None = None
    name: Line = ""
    description: Prose = ""
    origin: Annotated[Origin, BeforeValidator(_lower_case)] = Origin.SCIENCE
    choices: dict[Line, Line] = Field(default={}, max_length=LONGEST_LIST)
    advances: list[Annotated[AdvancePart, bare("name", "an advance’s name")]] = Field(
        default=[], max_length=LONGEST_LIST
    )
    stunts: list[Line] = Field(default=[], max_length=LONGEST_LIST)
    standard: bool = False
    issued_for: Line = ""
    stress: dict[Line, Marks] = Field(default={}, max_length=LONGEST_LIST)
    consequences: dict[Line, ConsequenceInFile] = Field(default={}, max_length=LONGEST_LIST)
