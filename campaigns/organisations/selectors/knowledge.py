"""The one projection through which players learn anything of the opposition."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.db.models import QuerySet
from django.db.models.functions import Coalesce
from pydantic_core import from_json

from campaigns.core.viewer import Viewer
from campaigns.organisations.models import Opponent, Organisation
from campaigns.organisations.selectors.opposition import opponents_present, organisations
from swing.rules.basics.text import plain
from swing.rules.opposition.aspect_lists import in_order
from swing.rules.opposition.hazards import Hazard
from swing.rules.opposition.opponent import PEOPLE
from swing.rules.organisations import intelligence
from swing.rules.organisations.intelligence import (
    CONCEPT,
    NAME,
    KnownOrganisation,
    KnownPerson,
    link_piece,
)


def known_people(viewer: Viewer) -> list[KnownPerson]:
    return known_among(opponents_present(viewer))


def known_among(opponents: QuerySet[Opponent]) -> list[KnownPerson]:
    """From bare columns, since loading hundreds of sheets whole is slow."""
    rows = opponents.filter(kind__in=PEOPLE).exclude(revealed={})
    own = ("id", Opponent.name_in_sql, "revealed", Coalesce("character__sheet", "sheet"))
    employers = ("organisation", "organisation__revealed", "organisation__deleted_at")
    people = []
    for id_, name, revealed, sheet, employer, told, deleted in rows.values_list(*own, *employers):
        name = name if NAME in revealed else ""
        stored = from_json(sheet)
        concept = stored["concept"] if CONCEPT in revealed else ""
        aspects = intelligence.uncovered(stored["aspects"].values(), revealed)
        works_for = str(employer) if employer and not deleted and link_piece(id_) in told else None
        if name or concept or aspects:
            name = name or intelligence.UNIDENTIFIED_PERSON
            people.append(KnownPerson(name, concept, aspects, works_for))
    return sorted(people, key=lambda person: (plain(person.name), person.concept, person.aspects))


def known_name(viewer: Viewer, row: Organisation) -> str:
    """What the players call it, or blank if they know nothing of it."""
    if NAME in row.revealed:
        return row.name
    staff = opponents_present(viewer).filter(organisation=row)
    known = known_of(row, known_among(staff)) if row.revealed else None
    return known.name if known else ""


def known_organisations(viewer: Viewer) -> dict[str, KnownOrganisation]:
    """By id, in the order of their names. One of which nothing is known is not here at all."""
    rows = {str(row.id): row for row in organisations(viewer) if row.revealed}
    people = known_people(viewer)
    dossiers = [each for row in rows.values() if (each := known_of(row, people))]
    known = {each.id: each for each in sorted(dossiers, key=lambda d: (plain(d.name), d.id))}
    for alliance in (each for each in known.values() if rows[each.id].is_alliance):
        row = rows[alliance.id]
        told_of = {ally.id for ally in row.alliance.allies if link_piece(ally.id) in row.revealed}
        for member in known.values():
            if member.id in told_of:
                alliance.allies.append(member.name)
                member.alliances.append(alliance.name)
    return known


def known_of(row: Organisation, people: list[KnownPerson]) -> KnownOrganisation | None:
    id_, revealed = str(row.id), row.revealed
    name = row.name if NAME in revealed else ""
    concept = row.power.concept if CONCEPT in revealed else ""
    members = [person for person in people if person.organisation == id_]
    aspects, holdings = [], []
    if not row.is_alliance and intelligence.tells_of_the_sheet(revealed):
        aspects = intelligence.uncovered(row.organisation.aspects.values(), revealed)
        holdings = intelligence.known_holdings(row.organisation, revealed)
    if not (name or concept or aspects or holdings or members):
        return None
    name = name or intelligence.UNIDENTIFIED_ORGANISATION
    return KnownOrganisation(id_, name, concept, aspects, holdings, members, [], [])


@dataclass(frozen=True)
class Piece:
    """Something that Control can reveal, and whether they have."""

    key: str
    kind: str
    words: str
    is_revealed: bool
    # The names that revealing it would also give away.
    names: tuple[str, ...] = ()


def pieces_of(row: Organisation | Opponent) -> list[Piece]:
    """Those on its own sheet."""
    found = {key: (kind, words) for key, kind, words in _pieces(row) if words}
    return [Piece(key, kind, words, key in row.revealed) for key, (kind, words) in found.items()]


def named_by_link(
    row: Organisation, linked: Organisation | Opponent
) -> list[Organisation | Opponent]:
    """To reveal a member or an ally is also to name them, and to name an alliance."""
    return [linked, row] if row.is_alliance else [linked]


def linked_piece(
    row: Organisation, linked: Organisation | Opponent, kind: str, words: str
) -> Piece:
    key = link_piece(linked.id)
    unnamed = (each for each in named_by_link(row, linked) if NAME not in each.revealed)
    return Piece(key, kind, words, key in row.revealed, tuple(map(str, unnamed)))


def _pieces(row: Organisation | Opponent) -> Iterator[tuple[str, str, str]]:
    sheet = row.power if isinstance(row, Organisation) else row.figure
    if isinstance(sheet, Hazard):
        return
    yield NAME, "Name", str(row)
    yield CONCEPT, "Concept", sheet.concept
    for text in in_order(getattr(sheet, "aspects", {})):
        yield intelligence.aspect_piece(text), "Aspect", text
    for holding in getattr(sheet, "holdings", ()):
        yield intelligence.holding_piece(holding), "Holding", holding.name
