"""What a search may read of the opposition."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from campaigns.core.access import Access
from campaigns.organisations.knowledge import known_organisations, known_people
from campaigns.organisations.models import Opponent
from campaigns.organisations.rosters import opponents_present, organisations
from swing.rules.opposition.opponent import kind_names

_TEXTS = ("concept", "detail", "equipment", "appearance", "background", "notes")


class File(NamedTuple):
    kind: str
    name: str
    texts: list[str]
    url: str


def files_in_view(access: Access) -> Iterator[File]:
    return _controls_files(access) if access.is_control else _players_files(access)


def _texts(sheet: dict[str, Any]) -> list[str]:
    """From the stored document, since parsing hundreds of sheets is slow."""
    holdings = (f"{each['name']} {each['aspect']}" for each in sheet.get("holdings", ()))
    return [
        *(sheet.get(name, "") for name in _TEXTS),
        *sheet.get("aspects", {}).values(),
        *sheet.get("consequences", {}).values(),
        *(sheet["arenas"] if "scope" in sheet else ()),
        *holdings,
    ]


def _controls_files(access: Access) -> Iterator[File]:
    for row in organisations(access):
        kind = "Alliance" if row.is_alliance else "Organisation"
        yield File(kind, row.name, _texts(row.sheet), access.url("organisation", row.id))
    columns = ("id", "kind", Opponent.name_in_sql, "sheet", "character__sheet")
    kinds = kind_names()
    for id_, kind, name, sheet, villain in opponents_present(access).values_list(*columns):
        yield File(kinds[kind], name, _texts(villain or sheet), access.url("opponent", id_))


def _players_files(access: Access) -> Iterator[File]:
    for known in known_organisations(access).values():
        texts = [known.concept, *known.aspects, *(holding.name for holding in known.holdings)]
        yield File("Organisation", known.name, texts, access.url("organisation", known.id))
    for person in known_people(access):
        filed_under = (
            ("organisation", person.organisation) if person.organisation else ("opposition",)
        )
        yield File(
            "Person", person.name, [person.concept, *person.aspects], access.url(*filed_under)
        )
