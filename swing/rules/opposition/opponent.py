"""What henchmen, goons and hazards have in common. A villain's sheet is an `Agent`."""

from dataclasses import dataclass
from typing import Annotated, Any, TypeVar, cast

from pydantic import Field, TypeAdapter

from swing.rules.agents.agent import Agent
from swing.rules.agents.skills import no_such_skill
from swing.rules.basics.problems import Refusal
from swing.rules.catalogue.skills_and_stunts import book_skills
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics import ladder
from swing.rules.mechanics.harm import LONGEST_TRACK
from swing.rules.mechanics.tables import Arena
from swing.rules.opposition.hazards import Hazard, hazard_kinds
from swing.rules.opposition.minions import Goons, Henchman, with_quality

MOST_OPPONENTS = 500
PEOPLE = {"villain": "Villain", "henchman": "Henchman", "goons": "Goons"}

Sheet = Henchman | Goons | Hazard
_TaggedSheet: Any = Annotated[Sheet, Field(discriminator="kind")]
ANY_SHEET: TypeAdapter[Sheet] = TypeAdapter(_TaggedSheet)
_Sheet = TypeVar("_Sheet", bound=Sheet)


@dataclass(frozen=True)
class OpponentFigure:
    """A number on a sheet that Control sets."""

    name: str
    value: int
    span: range
    about: str = ""

    @property
    def shown(self) -> str:
        return str(self.value) if self.name == "number" else ladder.rung(self.value)


def kind_names() -> dict[str, str]:
    return PEOPLE | {kind: rules.name for kind, rules in hazard_kinds().items()}


def blank(kind: str, quality: int | None = None) -> Agent | Sheet:
    if kind == "villain":
        return Agent(villain=True)
    sheet = read_sheet({"kind": kind})
    return (
        sheet
        if quality is None or isinstance(sheet, Hazard)
        else set_dial(sheet, "quality", quality)
    )


def read_sheet(stored: dict[str, Any]) -> Sheet:
    return ANY_SHEET.validate_python(stored)


def set_skill(sheet: _Sheet, skill: str, wanted: bool, rules: HouseRules) -> _Sheet:
    """A house skill is held by its name, which still means something in another campaign."""
    if wanted and skill not in rules.skills:
        raise Refusal(no_such_skill(skill, rules))
    held_as = skill if skill in book_skills() else rules.skill_name(skill)
    others = {each for each in sheet.skills if each != held_as}
    return cast(_Sheet, sheet.but(skills=tuple(sorted(others | {held_as} if wanted else others))))


def dials(sheet: Sheet) -> list[OpponentFigure]:
    levels, qualities = range(ladder.BOTTOM, ladder.TOP + 1), range(1, ladder.TOP + 1)
    if isinstance(sheet, Hazard):
        ratings = sheet.rules.ratings.items()
        return [OpponentFigure(name, sheet.rating(name), levels, about) for name, about in ratings]
    if isinstance(sheet, Goons):
        return [
            OpponentFigure("quality", sheet.quality, qualities, "Usually 1 to 3"),
            OpponentFigure(
                "number", sheet.count, range(1, LONGEST_TRACK + 1), "More of them roll higher"
            ),
        ]
    quality = OpponentFigure(
        "quality", sheet.quality, qualities, "Usually 1 to 5. It resets the arenas"
    )
    return [quality, *(OpponentFigure(arena.value, sheet.arenas[arena], levels) for arena in Arena)]


def dial_called(sheet: Sheet, name: str) -> OpponentFigure:
    for dial in dials(sheet):
        if dial.name == name:
            return dial
    raise Refusal(f"{sheet.known_as} has no figure called “{name}”.")


def set_dial(sheet: Sheet, name: str, value: int) -> Sheet:
    dial = dial_called(sheet, name)
    if value not in dial.span:
        raise Refusal(f"{name.capitalize()} runs from {dial.span[0]} to {dial.span[-1]}.")
    if value == dial.value:
        return sheet
    if isinstance(sheet, Hazard):
        return sheet.but(ratings=sheet.ratings | {name: value})
    if isinstance(sheet, Goons):
        return sheet.but(count=value) if name == "number" else sheet.but(quality=value)
    if name == "quality":
        return with_quality(sheet, value)
    return sheet.but(arenas=sheet.arenas | {Arena(name): value})
