"""The opposition as the players know it. These types have no room for Control's secrets.

Control reveals one piece at a time, by its key. Every list here is in alphabetical order, since
the order in which it was written could show where the gaps are.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from swing.rules.organisations.sheet import Holding, Organisation
from swing.rules.text import digest, plain

NAME = "name"
CONCEPT = "concept"
UNIDENTIFIED_ORGANISATION = "An unidentified organisation"
UNIDENTIFIED_PERSON = "Someone unidentified"


def aspect_piece(text: str) -> str:
    """By its words, so that whatever is next written in the same slot starts hidden."""
    return f"aspect-{digest(text)}"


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
