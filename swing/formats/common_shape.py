"""The parts that several file formats share."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from datetime import datetime
from typing import Annotated, Any, ClassVar

from pydantic import (
    AfterValidator,
    AwareDatetime,
    Base64Bytes,
    BeforeValidator,
    Field,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    field_validator,
)

from swing.formats.documents import document
from swing.formats.reading import FilePart, Line, LongList, Number, Prose, Unreadable, in_shape
from swing.formats.shelves import ShelvedList
from swing.rules.agents.agent import Consequence
from swing.rules.basics.problems import Problem
from swing.rules.basics.text import alike, fold, in_a_list
from swing.rules.basics.totals import Total
from swing.rules.catalogue.equipment import Stocked
from swing.rules.catalogue.skills_and_stunts import Skill, Stunt
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics.harm import LONGEST_TRACK

LIVING_MEMORY = range(1900, 2301)


def _not_blank(name: str) -> str:
    if not name:
        raise ValueError("is blank")
    return name


def lower_case(word: Any) -> Any:
    return word.strip().lower() if isinstance(word, str) else word


def _in_living_memory(moment: datetime) -> datetime:
    if moment.year not in LIVING_MEMORY:
        raise ValueError(f"should be in a year from {LIVING_MEMORY[0]} to {LIVING_MEMORY[-1]}")
    return moment


ANY_CASE = BeforeValidator(lower_case)
Name = Annotated[Line, AfterValidator(_not_blank)]
# Wider than any rule, so that a wrong figure is reported with the file's other problems.
Figure = Annotated[Number, Field(ge=-99, le=99)]
Marks = Annotated[Number, Field(ge=0, le=LONGEST_TRACK)]
Moment = Annotated[AwareDatetime, AfterValidator(_in_living_memory)]
Picture = Annotated[
    Base64Bytes,
    Field(description="A JPEG within 1,600 px and 500 kB, or 4,000 px and 4 MB for a map."),
]
RulesInFile = Annotated[HouseRules, document(HouseRules)]


def bare(part: type[FilePart], key: str, what: str) -> BeforeValidator:
    """Lets an object that has only this one key be written as its text alone."""

    def expand(value: Any) -> Any:
        if not isinstance(value, str | dict | FilePart):
            raise ValueError(f"should be {what} in quotes, or an object with “{key}”")
        return {key: value} if isinstance(value, str) else value

    return BeforeValidator(expand, json_schema_input_type=str | part)


def filled(values: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}


def keys_by_spelling(entries: Iterable[Skill | Stunt | Stocked]) -> dict[str, str]:
    return {
        fold(spelling): entry.key
        for entry in entries
        for spelling in (entry.name, *entry.other_spellings)
    }


class ConsequencePart(FilePart):
    text: Line
    days_healed: Marks = 0
    steps_treated: Marks = 0


ConsequenceInFile = Annotated[ConsequencePart, bare(ConsequencePart, "text", "its words")]


def write_consequence(consequence: Consequence) -> str | dict[str, Any]:
    healing = consequence.model_dump(exclude_defaults=True)
    return healing if len(healing) > 1 else consequence.text


class HistoryPart(FilePart):
    """One line of a journal, in the words that it had when the file was written."""

    at: Moment
    who: Line = ""
    words: Prose
    undone: bool = False


def may_be_shelved(
    part: type[FilePart], place: str = "line {:,} of the history", most: int | None = None
) -> WrapValidator:
    """For a list of these. A large file's stays on disk, and is good only for `len` and `for`."""

    def checked(lines: Any, as_a_list: ValidatorFunctionWrapHandler) -> Any:
        if not isinstance(lines, ShelvedList):
            return as_a_list(lines)
        if most and len(lines) > most:
            raise ValueError(f"has more than {most} items")
        for number, line in enumerate(lines, start=1):
            try:
                in_shape(line, part)
            except Unreadable as fault:
                raise Unreadable(f"In {place.format(number)}: {fault}") from None
        return lines.read_as(part.model_validate)

    return WrapValidator(checked)


History = Annotated[LongList[HistoryPart], may_be_shelved(HistoryPart)]


class WholeFile(FilePart):
    """A file's outermost object, which says what it is."""

    expected_format: ClassVar[str]
    newest_version: ClassVar[int]

    format: str
    version: Number

    @field_validator("format")
    @classmethod
    def _is_this_format(cls, name: str) -> str:
        """Another format's other faults are beside the point, so this stops the reading."""
        if not alike(name[:40], cls.expected_format):
            raise Unreadable(f"“format” should be “{cls.expected_format}”, not “{name[:40]}”.")
        return cls.expected_format

    @field_validator("version")
    @classmethod
    def _is_not_newer(cls, version: int) -> int:
        if version > cls.newest_version:
            raise Unreadable(
                f"“version” is {version}: the file is from a newer SWING HQ. "
                f"This one reads version {cls.newest_version}, so upgrade it."
            )
        if version < 1:
            raise ValueError(f"should be {cls.newest_version}")
        return version


class _AnyFile(FilePart):
    format: str = ""


def format_among(parsed: Any, known: Collection[str]) -> str:
    written = in_shape(parsed, _AnyFile).format[:40]
    for name in known:
        if alike(written, name):
            return name
    fault = f"is “{written}”" if written else "is missing"
    choices = in_a_list([f"“{name}”" for name in known], "or")
    raise Unreadable(f"“format” {fault}. It should be {choices}.")


class StressPart(FilePart):
    physical: Marks = 0
    composure: Marks = 0
    social: Marks = 0


class PrintedTracks(FilePart):
    """Figures copied from a printed sheet, to be checked against the rules."""

    physical: Figure | None = None
    composure: Figure | None = None
    social: Figure | None = None

    def misprints(self, totals: Mapping[str, Total]) -> Iterator[Problem]:
        for name, total in totals.items():
            if (figure := getattr(self, name)) not in (None, total.value):
                label = "FATE" if name == "fate" else name.capitalize()
                claim = f"{label} is printed as {figure}"
                message = f"{claim}, but the rules give {total.value}: {total.reasons}."
                yield Problem("misprint", f"printed.{name}", message)
