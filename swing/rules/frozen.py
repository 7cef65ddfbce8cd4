from typing import Any, Generic, Self, TypeVar

from pydantic import BaseModel, ConfigDict

_Value = TypeVar("_Value")


class Frozen(BaseModel):
    """A value that never changes: `but` gives an altered copy."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class Same(Generic[_Value]):
    """Lets a value that is too large to hash be a cache's key. Only that very object matches."""

    def __init__(self, value: _Value) -> None:
        self.value = value

    def __hash__(self) -> int:
        return id(self.value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Same) and other.value is self.value
