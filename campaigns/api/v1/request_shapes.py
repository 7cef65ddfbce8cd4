"""What the routes' queries and bodies share."""

from typing import Annotated, Any, TypeVar

from django.db.models import Model, QuerySet
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from swing.formats.reading import not_a_boolean
from swing.rules.basics.text import Line
from swing.rules.condition.play import MOST_FATE

_Row = TypeVar("_Row", bound=Model)


def _as_typed(value: Any) -> Any:
    """In an address, the sign of "+2" arrives as a space. The pages print a real minus sign."""
    if isinstance(value, str):
        return value.strip().replace("−", "-").replace("\N{EN DASH}", "-")
    return not_a_boolean(value)


# The table's own bounds for a difficulty.
Level = Annotated[int, Field(ge=-MOST_FATE, le=MOST_FATE), BeforeValidator(_as_typed)]


class Body(BaseModel):
    """A misspelt name is an error, since ignoring it would do the wrong thing."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _null_is_left_out(cls, sent: Any) -> Any:
        if not isinstance(sent, dict):
            return sent
        return {name: value for name, value in sent.items() if value is not None}


RetryKey = Annotated[
    Line,
    Field(
        description="Any text that is new each time, such as a chat message’s id. "
        "A retry with the same key acts only once.",
        examples=["message-1967"],
    ),
]


class PageQuery(BaseModel):
    limit: int = Field(
        50, ge=1, le=200, description="The most to give. It is 50 unless you say.", examples=[10]
    )
    offset: int = Field(0, ge=0, le=100_000, description="How many to pass over first.")

    def cut(self, rows: QuerySet[_Row]) -> tuple[list[_Row], bool]:
        """Those asked for, and whether more follow."""
        found = list(rows[self.offset : self.offset + self.limit + 1])
        return found[: self.limit], len(found) > self.limit
