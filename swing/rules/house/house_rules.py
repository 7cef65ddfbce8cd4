"""The settings that a table may change, with the book's as defaults.

The other rules look sections, skills, stunts and kit up here, to follow the table's lists.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, Self

from pydantic import Field, model_validator

from swing.rules.basics.caching import bounded_cache, make_room_for
from swing.rules.basics.frozen import Frozen
from swing.rules.basics.text import FilledLine, FilledProse, Line, did_you_mean, digest
from swing.rules.catalogue.articles import Article
from swing.rules.catalogue.equipment import HOUSE_SHELF, Stocked, book_articles
from swing.rules.catalogue.sections import CLASSIFIED, Section, book_sections
from swing.rules.catalogue.skills_and_stunts import Skill, Stunt, book_skills, book_stunts
from swing.rules.house.house_effects import HouseEffect
from swing.rules.mechanics import ladder
from swing.rules.mechanics.harm import Track

MOST_EXTRAS = 50

FateRefresh = Literal["mission", "session"]


def _house_key(name: str) -> str:
    return f"house-{digest(name)}"


class HouseSkill(Frozen):
    """Withdrawing one keeps it on the sheets that have it."""

    name: FilledLine
    summary: Line = ""
    withdrawn: bool = False

    @property
    def key(self) -> str:
        return _house_key(self.name)


class HouseStunt(Frozen):
    name: FilledLine
    rule: FilledProse
    does: HouseEffect | None = None
    once_per: Literal["scene", "session"] | None = None

    @model_validator(mode="after")
    def _limit_can_be_kept(self) -> Self:
        if self.does and self.once_per:
            self.does.check_can_be_rationed()
        return self

    @property
    def as_stocked(self) -> Stunt:
        return Stunt(
            key=self.key,
            name=self.name,
            summary=self.rule,
            fate_cost="required" if self.does and self.does.costs_fate else "none",
            once_per=self.once_per,
            effects=(self.does.effect,) if self.does else (),
        )

    @property
    def key(self) -> str:
        return _house_key(self.name)


class HouseArticle(Frozen):
    article: Article

    @property
    def key(self) -> str:
        return _house_key(self.article.name)

    def __hash__(self) -> int:
        """An article holds dicts, which cannot be hashed."""
        return hash(self.article.name)


class OptionSetting(Frozen):
    """The id is an optional rule's key. Its `figures` are kept while it is off."""

    id: Line
    is_on: bool = False
    figures: dict[str, int] = {}

    def __hash__(self) -> int:
        """Its figures are a dict, which cannot be hashed."""
        return hash((self.id, self.is_on))


# Uncached, each look-up would build its list again, and a review would be six times slower.
# Articles and skills are small, but a stunt's rule can be long.
@lru_cache(maxsize=8)
def _articles_with(extras: tuple[HouseArticle, ...]) -> Mapping[str, Stocked]:
    added = {n.key: Stocked(key=n.key, shelf=HOUSE_SHELF, **dict(n.article)) for n in extras}
    return {**added, **book_articles()}


@lru_cache(maxsize=8)
def _skills_with(extras: tuple[HouseSkill, ...]) -> Mapping[str, Skill]:
    added = {each.key: Skill(key=each.key, name=each.name, summary=each.summary) for each in extras}
    return {**book_skills(), **added}


@bounded_cache
def _stunts_with(extras: tuple[HouseStunt, ...]) -> Mapping[str, Stunt]:
    make_room_for("".join(each.rule for each in extras))
    return {**{each.key: each.as_stocked for each in extras}, **book_stunts()}


class HouseRules(Frozen):
    aspect_count: int = Field(default=8, ge=3, le=20)
    skill_points: int = Field(default=20, ge=1, le=100)
    highest_skill: int = Field(default=ladder.TOP, ge=1, le=ladder.TOP)
    stunt_count: int = Field(default=4, ge=0, le=9)
    section_13: bool = False
    consent: Literal["ask", "always", "never"] = "ask"
    social_stress_skill: Literal["social-standing", "rapport"] = "social-standing"
    points_for: Literal["serving", "present"] = "serving"
    fate_refresh: FateRefresh = "mission"
    stress_recovery: Literal["scene", "day"] = "scene"
    extra_skills: tuple[HouseSkill, ...] = Field(default=(), max_length=MOST_EXTRAS)
    extra_stunts: tuple[HouseStunt, ...] = Field(default=(), max_length=MOST_EXTRAS)
    extra_kit: tuple[HouseArticle, ...] = Field(default=(), max_length=MOST_EXTRAS)
    banned_stunts: tuple[Line, ...] = ()
    options: tuple[OptionSetting, ...] = Field(default=(), max_length=MOST_EXTRAS)

    @property
    def sections(self) -> Mapping[int, Section]:
        return {
            number: section
            for number, section in book_sections().items()
            if number != CLASSIFIED or self.section_13
        }

    @property
    def skills(self) -> Mapping[str, Skill]:
        return _skills_with(self.extra_skills)

    @property
    def withdrawn_skills(self) -> set[str]:
        return {skill.key for skill in self.extra_skills if skill.withdrawn}

    @property
    def stunts(self) -> Mapping[str, Stunt]:
        return _stunts_with(self.extra_stunts)

    @property
    def articles(self) -> Mapping[str, Stocked]:
        return _articles_with(self.extra_kit)

    @property
    def stunts_on_offer(self) -> list[Stunt]:
        return [
            stunt
            for stunt in self.stunts.values()
            if stunt.key not in self.banned_stunts
            and not (stunt.superhuman and self.consent == "never")
        ]

    def option_setting(self, key: str) -> OptionSetting:
        return next((each for each in self.options if each.id == key), None) or OptionSetting(
            id=key
        )

    def house_design(self, key: str) -> Article | None:
        return next((each.article for each in self.extra_kit if each.key == key), None)

    def skill_or_stray(self, key: str) -> Skill:
        """A skill that these rules lack is known only by what was written for it."""
        return self.skills.get(key) or Skill(key=key, name=key, summary="")

    def skill_name(self, key: str) -> str:
        return self.skill_or_stray(key).name

    def stress_skill(self, track: Track) -> Skill:
        keys = {
            Track.PHYSICAL: "endurance",
            Track.COMPOSURE: "resolve",
            Track.SOCIAL: self.social_stress_skill,
        }
        return self.skills[keys[track]]


BY_THE_BOOK = HouseRules()


def no_such_stunt(name: str, rules: HouseRules) -> str:
    return f"There is no stunt called “{name}”. {did_you_mean(name, rules.stunts.values())}"
