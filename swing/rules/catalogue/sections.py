"""SWING's sections."""

from collections.abc import Mapping
from functools import cache

from swing.rules.basics.fixtures import read_fixtures
from swing.rules.basics.frozen import Frozen

INTERNAL_AFFAIRS = 11
CLASSIFIED = 13


class Section(Frozen):
    number: int
    name: str
    summary: str
    skills: tuple[str, ...]

    @property
    def title(self) -> str:
        return f"Section {self.number} · {self.name}"


@cache
def book_sections() -> Mapping[int, Section]:
    tables = read_fixtures("sections.toml")
    return {int(number): Section(number=int(number), **table) for number, table in tables.items()}
