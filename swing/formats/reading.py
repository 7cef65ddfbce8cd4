"""From bytes to a validated model, with every fault named by its field."""

import json
from collections.abc import Iterator
from typing import Annotated, Any, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    FailFast,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails

from swing.rules.basics.problems import Problem
from swing.rules.basics.text import Line as Line
from swing.rules.basics.text import Prose as Prose
from swing.rules.basics.text import counted

MEGABYTE = 1024 * 1024
# Unpacked. It has room for a campaign that is at every one of its limits.
LARGEST_FILE = 200 * MEGABYTE
LARGEST_TEXT = 2 * MEGABYTE
LONGEST_LIST = 100
TOO_MUCH_TEXT = "The text is larger than the limit of 2 MB."
NOT_TEXT = "The file is not UTF-8 text. Save it as UTF-8."

# Two for each session of the longest career.
_MOST_KEYS = 20_000
_FAULTS_SHOWN = 5
_COMPLAINTS = {
    "missing": "is missing",
    "string_type": "should be text, in quotes",
    "string_unicode": "has an unprintable character",
    "int_type": "should be a whole number",
    "int_parsing": "should be a whole number",
    "int_parsing_size": "is far too large a number",
    "int_from_float": "should be a whole number",
    "finite_number": "should be a whole number",
    "bool_type": "should be true or false",
    "bool_parsing": "should be true or false",
    "list_type": "should be a list, in [ ]",
    "dict_type": "should be an object, in { }",
    "model_type": "should be an object, in { }",
    "tuple_type": "should be a list, in [ ]",
    "extra_forbidden": "is not a known setting",
    "union_tag_not_found": "should have a “kind”",
    "base64_decode": "should be a picture in base64",
    "uuid_parsing": "should be a UUID",
    "uuid_type": "should be a UUID",
    **dict.fromkeys(
        ("date_type", "date_parsing", "date_from_datetime_parsing", "date_from_datetime_inexact"),
        "should be a date, such as 1967-06-21",
    ),
    **dict.fromkeys(
        ("datetime_type", "datetime_parsing", "datetime_from_date_parsing"),
        "should be a date and a time, such as 1967-06-21T19:30Z",
    ),
    "timezone_aware": "should end in Z, or another time zone",
}


class Unreadable(Exception):
    """A file that cannot be understood. The message names the cause."""


def not_a_boolean(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("should be a whole number")
    return value


Number = Annotated[int, BeforeValidator(not_a_boolean)]

_Item = TypeVar("_Item")
_Stored = TypeVar("_Stored", bound=BaseModel)
# Read only as far as its first faulty item. A list of a million faults would take gigabytes.
LongList = Annotated[list[_Item], FailFast()]


class FilePart(BaseModel):
    """An object in a file. Its keys match in any case, and a null is a key left out."""

    model_config = ConfigDict(frozen=True, extra="allow")

    @model_validator(mode="before")
    @classmethod
    def _tidy_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        tidy = without_repeats([(key.strip().lower(), value) for key, value in data.items()])
        return {key: value for key, value in tidy.items() if value is not None}

    def as_stored(self, model: type[_Stored], **changes: Any) -> _Stored:
        """The model that stores this part. A field that both have is copied, unless changed."""
        shared = type(self).model_fields.keys() & model.model_fields.keys()
        return model(**{name: getattr(self, name) for name in shared} | changes)


_Part = TypeVar("_Part", bound=FilePart)


def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Of two values for one key, neither is safe to drop."""
    if len(pairs) > _MOST_KEYS:
        raise Unreadable(f"An object in the file has more than the limit of {_MOST_KEYS:,} keys.")
    unique: dict[str, Any] = {}
    for key, value in pairs:
        if key in unique:
            raise Unreadable(f"“{key}” is given twice. Keep one.")
        unique[key] = value
    return unique


def read_file(content: bytes, shape: type[_Part]) -> _Part:
    return in_shape(parse(content), shape)


def in_shape(parsed: Any, shape: type[_Part]) -> _Part:
    try:
        return shape.model_validate(parsed)
    except ValidationError as error:
        faults = [describe_fault(fault) for fault in error.errors(include_input=False)]
        if len(faults) > _FAULTS_SHOWN:
            faults[_FAULTS_SHOWN:] = [f"And {counted(len(faults) - _FAULTS_SHOWN, 'more fault')}."]
        raise Unreadable(" ".join(faults)) from None


def parse(content: bytes) -> Any:
    if not content.strip():
        raise Unreadable("The file is empty.")
    try:
        return json.loads(content, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise Unreadable(f"The file is not valid JSON at {where}: {error.msg}.") from None
    except UnicodeDecodeError:
        raise Unreadable(NOT_TEXT) from None
    except RecursionError:
        raise Unreadable("The file is nested too deeply.") from None
    except ValueError:
        raise Unreadable("The file holds a number with thousands of digits.") from None


def describe_fault(fault: ErrorDetails) -> str:
    steps = [str(step + 1 if isinstance(step, int) else step) for step in fault["loc"]]
    field = f"“{'.'.join(step[:40] for step in steps if step != '[key]')}”" if steps else "The file"
    if fault["type"] == "too_long":
        return f"{field} has more than {fault['ctx']['max_length']} items."
    if fault["type"] == "union_tag_invalid":
        return f"{field} should have a “kind” that is one of {fault['ctx']['expected_tags']}."
    own_words = fault["msg"].removeprefix("Value error, ").removeprefix("Input ")
    return f"{field} {_COMPLAINTS.get(fault['type'], own_words)}."


def ignored_keys(part: FilePart, path: str = "") -> Iterator[Problem]:
    """A note for each key that means nothing here, since it may be a misspelt one."""
    for key in list(part.model_extra or {})[:_FAULTS_SHOWN]:
        place = f"{path}{key[:40]}"
        yield Problem("unknown_key", place, f"“{place}” is not part of the format, so is ignored.")
    for name, value in part:
        for inner in value if isinstance(value, list) else [value]:
            if isinstance(inner, FilePart):
                yield from ignored_keys(inner, f"{path}{name}.")
