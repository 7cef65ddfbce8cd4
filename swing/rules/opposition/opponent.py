"""What henchmen, goons and hazards have in common. A villain's sheet is an `Agent`."""

from typing import Annotated, TypeVar

from pydantic import Field, TypeAdapter

from swing.rules.catalogue import book_skills
from swing.rules.house_rules import HouseRules
from swing.rules.opposition.hazards import Hazard, hazard_kinds
from swing.rules.opposition.minions import Goons, Henchman
from swing.rules.problems import Refusal
from swing.rules.skills import no_such_skill

PEOPLE = {"villain": "Villain", "henchman": "Henchman", "goons": "Goons"}

Sheet = Henchman | Goons | Hazard
_SHEET: TypeAdapter[Sheet] = TypeAdapter(Annotated[Sheet, Field(discriminator="kind")])
_Sheet = TypeVar("_Sheet", bound=Sheet)


def kind_names() -> dict[str, str]:
    return PEOPLE | {kind: rules.name for kind, rules in hazard_kinds().items()}


def read_sheet(stored: object) -> Sheet:
    return _SHEET.validate_python(stored)


def set_skill(sheet: _Sheet, skill: str, wanted: bool, rules: HouseRules) -> _Sheet:
    """A house skill is held by its name, which still means something in another campaign."""
    if wanted and skill not in rules.skills:
        raise Refusal(no_such_skill(skill, rules))
    held_as = skill if skill in book_skills() else rules.skill_name(skill)
    others = {each for each in sheet.skills if each != held_as}
    return sheet.but(skills=tuple(sorted(others | {held_as} if wanted else others)))
