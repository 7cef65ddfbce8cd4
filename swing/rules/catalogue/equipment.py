"""The book's kit and advances. Sheets store their keys, so a key never changes."""

from collections.abc import Mapping
from functools import cache
from typing import Literal

from swing.rules.basics.fixtures import read_fixtures
from swing.rules.basics.frozen import Frozen
from swing.rules.catalogue.afflictions import Affliction
from swing.rules.catalogue.articles import Article, Figure, Kind, Trait
from swing.rules.catalogue.effects import Effect
from swing.rules.mechanics.harm import Severity

SHELVES = {
    "weapons": "Weapons",
    "explosives": "Explosives",
    "special-weapons": "Special weapons",
    "armour": "Armour",
    "devices": "Devices",
    "vehicles": "Vehicles",
    "standard-issue": "Standard issue",
    "companions": "Companions and headquarters",
}
HOUSE_SHELF = "house"
SHELF_NAMES = {HOUSE_SHELF: "House kit", **SHELVES}


class Fitting(Frozen):
    """What is decided for an item or an advance: words of one's own, or one of a list."""

    prompt: str
    among: Literal["words", "weapons", "defences", "severities", "skills", "stunts", "options"]
    options: tuple[str, ...] = ()


class Stocked(Article):
    """An article in a catalogue. `issue` makes it a choice for that part of the standard issue.

    `asks` has what the book leaves to its owner, by the key of the item's `choices`.
    A weapon's potency is that of a dose, unless it `attacks_at_potency`. `mounts` are a vehicle's
    own weapons. `reach` is in zones, where it is not the usual for such a weapon.
    """

    key: str
    shelf: str
    other_spellings: tuple[str, ...] = ()
    issue: Literal["handgun", "vehicle", "always"] | None = None
    asks: dict[str, Fitting] = {}
    effects: tuple[Effect, ...] = ()
    afflicts: tuple[Affliction, ...] = ()
    attacks_at_potency: bool = False
    most_stress: int | None = None
    tightens: bool = False
    reach: int | None = None
    mounts: tuple[str, ...] = ()


class Advance(Frozen):
    """Each take `adds` its figures, and the first raises them to `at_least`, if that is more.

    `limit` 0 means any number of takes. `again` says what a second take does, where that is more
    than the figures show. With `articles` or `stunt`, only those items can have it.
    """

    key: str
    name: str
    kinds: tuple[Kind, ...]
    summary: str
    again: str = ""
    limit: int = 1
    counts_as: int = 1
    needs: str | None = None
    articles: tuple[str, ...] = ()
    stunt: str | None = None
    further_takes_only: bool = False
    needs_consent: bool = False
    adds: dict[Figure, int] = {}
    at_least: dict[Figure, int] = {}
    aspects: tuple[str, ...] = ()
    traits: tuple[Trait, ...] = ()
    fitting: Fitting | None = None
    slot: Severity | None = None
    effects: tuple[Effect, ...] = ()
    afflicts: tuple[Affliction, ...] = ()
    blast_if_fitted_again: int = 0
    trap_if_fitted_again: int = 0


class Defence(Frozen):
    """A vehicle's defensive weapon. `hazard` is the pursuer's difficulty, if there is one.

    One who fails takes `stress` or a hit from the `weapon`, loses `slows` from speed and manoeuvre,
    `burns` for that much a turn, or must beat `skid` or crash. `blinds` is a penalty for the turn,
    and so is `decoys`, to rockets alone.
    """

    key: str
    name: str
    summary: str
    hazard: int | None = None
    stress: int = 0
    weapon: str = ""
    slows: int = 0
    burns: int = 0
    skid: int = 0
    blinds: int = 0
    decoys: int = 0


@cache
def book_articles() -> Mapping[str, Stocked]:
    return {
        key: Stocked(key=key, shelf=shelf, **table)
        for shelf in SHELVES
        for key, table in read_fixtures(f"kit/{shelf}.toml").items()
    }


@cache
def book_advances() -> Mapping[str, Advance]:
    tables = read_fixtures("kit/advances/*.toml")
    return {key: Advance(key=key, **tables[key]) for key in sorted(tables)}


@cache
def book_defences() -> Mapping[str, Defence]:
    tables = read_fixtures("kit/defences.toml")
    return {key: Defence(key=key, **table) for key, table in tables.items()}
