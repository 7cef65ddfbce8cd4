"""The opposition as the players know it. These types have no room for Control's secrets.

Control reveals one piece at a time, by its key. Every list here is in alphabetical order, since
the order in which it was written could show where the gaps are.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from swing.rules.basics.text import digest, fold, is_typo_fix, plain
from swing.rules.organisations.sheet import Holding, Organisation

NAME = "name"
CONCEPT = "concept"
UNIDENTIFIED_ORGANISATION = "An unidentified organisation"
UNIDENTIFIED_PERSON = "Someone unidentified"

_SHORTEST_TELLING_WORD = 4


def aspect_piece(text: str) -> str:
    """By its words, so that a different aspect that is written in the same slot starts hidden."""
    return f"aspect-{digest(text)}"


def _telling_words(text: str) -> set[str]:
    return {word for word in map(fold, text.split()) if len(word) >= _SHORTEST_TELLING_WORD}


def _is_rewording(before: str, after: str) -> bool:
    """Half the telling words of the two are shared, or it is only a typo."""
    old, new = _telling_words(before), _telling_words(after)
    shared = old & new
    return is_typo_fix(before, after) or (bool(shared) and 4 * len(shared) >= len(old) + len(new))


def rewordings(before: Mapping[str, str], after: Mapping[str, str]) -> dict[str, str]:
    """From texts by slot, the new words for each that is still the same thing, by its old."""
    pairs = ((before[slot], after[slot]) for slot in before.keys() & after.keys())
    return {old: new for old, new in pairs if old != new and _is_rewording(old, new)}


def still_revealed(revealed: Iterable[str], reworded: Mapping[str, str]) -> dict[str, bool]:
    pieces = {aspect_piece(old): aspect_piece(new) for old, new in reworded.items()}
    return {pieces.get(piece, piece): True for piece in revealed}


def holding_piece(holding: Holding) -> str:
    return f"holding-{holding.id}"


def link_piece(id_: object) -> str:
    """That a person, an ally or a scheme belongs to the organisation."""
    return f"link-{id_}"


@dataclass(frozen=True)
class KnownHolding:
    name: str
    description: str
    destroyed: bool


@dataclass(frozen=True)
class KnownPerson:
    """`organisation` is an id, if they know whom this person works for."""

    name: str
    concept: str
    aspects: list[str]
    organisation: str | None


@dataclass(frozen=True)
class KnownOrganisation:
    id: str
    name: str
    concept: str
    aspects: list[str]
    holdings: list[KnownHolding]
    members: list[KnownPerson]
    # The names of an alliance's members, and of the alliances that an organisation is in.
    allies: list[str]
    alliances: list[str]


def tells_of_the_sheet(revealed: Iterable[str]) -> bool:
    """Whether any aspect or holding is known. If none is, the sheet need not be read."""
    return any(piece.startswith(("aspect-", "holding-")) for piece in revealed)


def uncovered(aspects: Iterable[str], revealed: Collection[str]) -> list[str]:
    return sorted((text for text in aspects if aspect_piece(text) in revealed), key=plain)


def known_holdings(organisation: Organisation, revealed: Collection[str]) -> list[KnownHolding]:
    found = (each for each in organisation.holdings if holding_piece(each) in revealed)
    known = (KnownHolding(each.name, each.description, each.destroyed) for each in found)
    return sorted(known, key=lambda holding: plain(holding.name))
