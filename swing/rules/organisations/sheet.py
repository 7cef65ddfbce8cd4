"""An organisation as stored."""

from typing import Literal

from swing.rules.basics.frozen import Frozen
from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import digest
from swing.rules.mechanics.harm import Severity, Track
from swing.rules.organisations.catalogue import catalogue


def skill_id(key: str, label: str = "") -> str:
    """The same on every sheet, which is how allies are found to share a skill."""
    return f"{key}-{digest(label)}" if label else key


class SkillRating(Frozen):
    """One skill. Levels `bought` count toward the budget. A war adds those `won` and `lost`."""

    id: str
    key: str
    label: str = ""
    bought: int = 0
    won: int = 0
    lost: int = 0

    @property
    def name(self) -> str:
        name = catalogue().skill_name(self.key)
        return f"{name} ({self.label})" if self.label else name

    @property
    def at_best(self) -> int:
        return self.bought + self.won

    @property
    def level(self) -> int:
        return max(self.at_best - self.lost, 0)


class Holding(Frozen):
    """A destroyed one stays on the sheet, since its points are not given back."""

    id: str
    name: str
    size: int = 0
    qualities: tuple[str, ...] = ()
    aspect: str = ""
    destroyed: bool = False

    @property
    def cost(self) -> int:
        return max(self.size, 0) + len(self.qualities)

    @property
    def description(self) -> str:
        sizes = catalogue().sizes
        size = sizes[self.size] if 0 <= self.size < len(sizes) else f"Size {self.size}"
        return " · ".join([size, *map(catalogue().quality_name, self.qualities)])


class Organisation(Frozen):
    version: Literal[1] = 1
    name: str = ""
    concept: str = ""
    notes: str = ""
    scale: int = 3
    scope: int = 4
    may_go_over_budget: bool = False

    arenas: tuple[str, ...] = ()
    # By slot: `aspect-1` and onwards.
    aspects: dict[str, str] = {}
    skills: tuple[SkillRating, ...] = ()
    holdings: tuple[Holding, ...] = ()

    stress: dict[Track, int] = dict.fromkeys(Track, 0)
    consequences: dict[Severity, str] = {}

    @property
    def known_as(self) -> str:
        return self.name or "Unnamed organisation"

    @property
    def points_spent(self) -> int:
        skills = sum(max(rating.bought, 0) for rating in self.skills)
        return skills + sum(holding.cost for holding in self.holdings)

    def rating(self, id_: str) -> SkillRating | None:
        return next((each for each in self.skills if each.id == id_), None)

    def level(self, id_: str) -> int:
        rating = self.rating(id_)
        return rating.level if rating else 0

    def with_rating(self, rating: SkillRating) -> "Organisation":
        """A skill with no levels, bought or won, comes off the sheet."""
        by_id = {each.id: each for each in self.skills} | {rating.id: rating}
        return self.but(skills=tuple(each for each in by_id.values() if each.at_best))

    def holding(self, id_: str) -> Holding:
        for holding in self.holdings:
            if holding.id == id_:
                return holding
        raise Refusal(f"{self.known_as} no longer has that holding.")

    def with_holding(self, holding: Holding) -> "Organisation":
        by_id = {each.id: each for each in self.holdings} | {holding.id: holding}
        return self.but(holdings=tuple(by_id.values()))
