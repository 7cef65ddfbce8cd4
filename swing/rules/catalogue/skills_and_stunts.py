"""The book's skills and stunts. Sheets store their keys, so a key never changes."""

from collections.abc import Mapping
from functools import cache, cached_property
from typing import Literal, TypeVar

from swing.rules.basics.fixtures import read_fixtures
from swing.rules.basics.frozen import Frozen
from swing.rules.basics.text import searchable
from swing.rules.catalogue.effects import Effect

_Kind = TypeVar("_Kind")


class Skill(Frozen):
    key: str
    name: str
    summary: str
    other_spellings: tuple[str, ...] = ()
    needs_stunt: bool = False

    @cached_property
    def searchable_summary(self) -> str:
        return searchable(self.summary)


class StuntChoice(Frozen):
    """What a player decides on taking a stunt. Unless `closed`, the options are only ideas."""

    prompt: str
    options: tuple[str, ...]
    closed: bool = False


class Stunt(Frozen):
    key: str
    name: str
    summary: str
    other_spellings: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    fate_cost: Literal["none", "optional", "required"] = "none"
    once_per: Literal["scene", "session"] | None = None
    choice: StuntChoice | None = None
    repeatable: bool = False
    superhuman: bool = False
    effects: tuple[Effect, ...] = ()

    @cached_property
    def tags(self) -> tuple[str, ...]:
        """The short labels that go beside the name."""
        labels = {
            "Costs FATE": self.fate_cost == "required",
            "May cost FATE": self.fate_cost == "optional",
            f"Once a {self.once_per}": self.once_per is not None,
            "Repeatable": self.repeatable,
            "Superhuman": self.superhuman,
        }
        return tuple(label for label, applies in labels.items() if applies)

    @cached_property
    def searchable_effect(self) -> str:
        kinds = (effect.kind.replace("_", " ") for effect in self.effects)
        return searchable(self.summary, *self.skills, *self.tags, *kinds)

    def effects_of(self, kind: type[_Kind]) -> list[_Kind]:
        return [effect for effect in self.effects if isinstance(effect, kind)]


@cache
def book_skills() -> Mapping[str, Skill]:
    return {key: Skill(key=key, **table) for key, table in read_fixtures("skills.toml").items()}


@cache
def book_stunts() -> Mapping[str, Stunt]:
    tables = read_fixtures("stunts/*.toml")
    return {key: Stunt(key=key, **tables[key]) for key in sorted(tables)}
