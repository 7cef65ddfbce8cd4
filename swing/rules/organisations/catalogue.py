"""The book's scales, scopes, skills and holdings for organisations."""

from functools import cache

from swing.rules.basics.fixtures import read_fixtures
from swing.rules.basics.frozen import Frozen
from swing.rules.mechanics.harm import Track


class CatalogueEntry(Frozen):
    name: str
    summary: str


class OrganisationSkill(CatalogueEntry):
    """One with `labels` can be taken several times. They are only ideas."""

    special: bool = False
    labels: tuple[str, ...] = ()


class Catalogue(Frozen):
    arenas: tuple[str, ...]
    sizes: tuple[str, ...]
    scales: tuple[CatalogueEntry, ...]
    scopes: tuple[CatalogueEntry, ...]
    skills: dict[str, OrganisationSkill]
    qualities: dict[str, CatalogueEntry]
    taken_out: dict[Track, str]

    def skill_name(self, key: str) -> str:
        """One that the book lacks is known only by what was written for it."""
        return self.skills[key].name if key in self.skills else key

    def quality_name(self, key: str) -> str:
        return self.qualities[key].name if key in self.qualities else key


@cache
def catalogue() -> Catalogue:
    return Catalogue(**read_fixtures("organisations.toml"))
