"""The way in to the opposition: Control's list of organisations, or the players' dossiers."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest
from django.template.response import TemplateResponse

from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import page
from campaigns.organisations.models import Organisation
from campaigns.organisations.selectors.knowledge import (
    known_name,
    known_organisations,
    known_people,
)
from campaigns.organisations.selectors.opposition import (
    members_of,
    organisations,
)
from swing.formats.starter import swing_itself
from swing.journal.restoring import restorable
from swing.rules.organisations.dossier import compile_dossier

ORGANISATIONS_A_PAGE = 12


def summary_of(viewer: Viewer, row: Organisation) -> dict[str, Any]:
    summary = {
        "id": row.id,
        "name": row.name,
        "concept": row.power.concept,
        "is_known": bool(known_name(viewer, row)),
    }
    if not row.is_alliance:
        return summary | {"dossier": compile_dossier(row.organisation)}
    members = [each.name for each in members_of(viewer, row)]
    return summary | {"alliance": row.alliance, "members": members}


def free_to_ally(viewer: Viewer) -> list[tuple[Any, str]]:
    rows = organisations(viewer)
    taken = {id_ for row in rows if row.is_alliance for id_ in row.alliance.members}
    return [(row.id, row.name) for row in rows if not row.is_alliance and str(row.id) not in taken]


@page
def opposition(request: HttpRequest, viewer: Viewer) -> TemplateResponse:
    number = request.GET.get("page")
    if not viewer.is_control:
        known = known_organisations(viewer)
        loners = [person for person in known_people(viewer) if not person.organisation]
        dossiers = Paginator(list(known.values()), ORGANISATIONS_A_PAGE).get_page(number)
        return TemplateResponse(
            request, "organisations/known_list.html", {"dossiers": dossiers, "people": loners}
        )

    rows = organisations(viewer)
    shown = Paginator(rows, ORGANISATIONS_A_PAGE).get_page(number)
    context = {
        "pages": shown,
        "summaries": [summary_of(viewer, row) for row in shown],
        "offers_swing": all(row.name != swing_itself().name for row in rows),
        "free_to_ally": free_to_ally(viewer),
        "deleted": [(row.id, row.name) for row in restorable(Organisation, viewer.log_id)],
    }
    return TemplateResponse(request, "organisations/list.html", context)
