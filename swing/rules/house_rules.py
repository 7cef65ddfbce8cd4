"""The settings that a table may change, with the book's as defaults.

The other rules look sections, skills and stunts up here, so that they follow the table's lists.
"""

from collections.abc import Mapping
from typing import Literal

from pydantic import Field

from swing.rules import ladder
from swing.rules.catalogue import (
    CLASSIFIED,
    Section,
    Skill,
    Stunt,
    book_sections,
    book_skills,
    book_stunts,
)
from swing.rules.frozen import Frozen
from swing.rules.harm import Track


class HouseRules(Frozen):
    aspect_count: int = Field(default=8, ge=3, le=20)
    skill_points: int = Field(default=20, ge=1, le=100)
    highest_skill: int = Field(default=ladder.TOP, ge=1, le=ladder.TOP)
    stunt_count: int = Field(default=4, ge=0, le=9)
    section_13: bool = False
    consent: Literal["ask", "always", "never"] = "ask"
    social_stress_skill: Literal["social-standing", "rapport"] = "social-standing"

    @property
    def sections(self) -> Mapping[int, Section]:
        return {
            number: section
            for number, section in book_sections().items()
            if number != CLASSIFIED or self.section_13
        }

    @property
    def skills(self) -> Mapping[str, Skill]:
        return book_skills()

    @property
    def stunts(self) -> Mapping[str, Stunt]:
        return book_stunts()

    def skill_name(self, key: str) -> str:
        """A skill that these rules lack is known only by what was written for it."""
        return self.skills[key].name if key in self.skills else key

    def stress_skill(self, track: Track) -> Skill:
        keys = {
            Track.PHYSICAL: "endurance",
            Track.COMPOSURE: "resolve",
            Track.SOCIAL: self.social_stress_skill,
        }
        return self.skills[keys[track]]


BY_THE_BOOK = HouseRules()
