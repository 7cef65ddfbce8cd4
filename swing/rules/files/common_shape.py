"""The parts that several file formats share."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, BeforeValidator, Field, field_validator

from swing.rules.agent import Consequence
from swing.rules.catalogue import Skill, Stunt
from swing.rules.files.reading import FilePart, Line, Number, Unreadable
from swing.rules.harm import LONGEST_TRACK
from swing.rules.kit.catalogue import Stocked
from swing.rules.problems import Problem
from swing.rules.text import alike, fold
from swing.rules.totals import Total


def _not_blank(name: str) -> str:
    if not name:
        raise ValueError("is blank")
    return name


Name = Annotated[Line, AfterValidator(_not_blank)]
# Wider than any rule, so that a wrong figure is reported with the file's other problems.
Figure = Annotated[Number, Field(ge=-99, le=99)]
Marks = Annotated[Number, Field(ge=0, le=LONGEST_TRACK)]


def bare(key: str, what: str) -> BeforeValidator:
    """Lets an object that has only this one key be written as its text alone."""

    def expand(value: Any) -> Any:
        if not isinstance(value, str | dict | FilePart):
            raise ValueError(f"should be {what} in quotes, or an object with “{key}”")
        return {key: value} if isinstance(value, str) else value

    return BeforeValidator(expand)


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

    def as_stored(self) -> Consequence:
        return Consequence(**{field: getattr(self, field) for field in Consequence.model_fields})


ConsequenceInFile = Annotated[ConsequencePart, bare("text", "its words")]


def write_consequence(consequence: Consequence) -> str | dict[str, Any]:
    healing = consequence.model_dump(exclude_defaults=True)
    return healing if len(healing) > 1 else consequence.text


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
                claim = f"{name.capitalize()} is printed as {figure}"
                message = f"{claim}, but the rules give {total.value}: {total.reasons}."
                yield Problem("misprint", f"printed.{name}", message)
