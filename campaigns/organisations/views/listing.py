"""The way in to the opposition: Control's list of organisations, or the players' dossiers."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest

from campaigns.core.access import Access
from campaigns.core.pages import Page, live_page
from campaigns.organisations.knowledge import known_name, known_organisations, known_people
from campaigns.organisations.loading import organisation_rows, organisations
from campaigns.organisations.models import Organisation
from swing.addresses import query_of
from swing.formats.starter import swing_itself
from swing.journal.restoring import is_restorable
from swing.rules.organisations.dossier import compile_dossier

ORGANISATIONS_A_PAGE = 12


def summary_of(access: Access, row: Organisation) -> dict[str, Any]:
    summary = {
        "id": row.id,
        "name": row.name,
        "concept": row.power.concept,
        "is_known": bool(known_name(access, row)),
    }
    if not row.is_alliance:
        return summary | {"dossier": compile_dossier(row.organisation)}
    rows = organisation_rows(access)
    return summary | {
        "alliance": row.alliance,
        "members": [rows[id_].name for id_ in row.alliance.members],
    }


def free_to_ally(access: Access) -> list[tuple[Any, str]]:
    rows = organisations(access)
    taken = {id_ for row in rows if row.is_alliance for id_ in row.alliance.members}
    return [(row.id, row.name) for row in rows if not row.is_alliance and str(row.id) not in taken]


@live_page
def opposition(access: Access, request: HttpRequest) -> Page:
    number = query_of(request).get("page")
    if not access.is_control:
        known = known_organisations(access)
        loners = [person for person in known_people(access) if not person.organisation]
        dossiers = Paginator(list(known.values()), ORGANISATIONS_A_PAGE).get_page(number)
        return Page("organisations/known_list.html", {"dossiers": dossiers, "people": loners})

    rows = organisations(access)
    shown = Paginator(rows, ORGANISATIONS_A_PAGE).get_page(number)
    context = {
        "pages": shown,
        "summaries": [summary_of(access, row) for row in shown],
        "offers_swing": all(row.name != swing_itself().name for row in rows),
        "free_to_ally": free_to_ally(access),
        "deleted": [
            (row.id, row.name) for row in organisation_rows(access).values() if is_restorable(row)
        ],
    }
    return Page("organisations/list.html", context)
