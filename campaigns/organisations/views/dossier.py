"""One organisation or alliance: Control's dossier, and at the same address the players'."""

from functools import partial
from typing import Any
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.template.response import TemplateResponse
from django.utils import timezone
from django.views.decorators.http import require_safe

from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import seated
from campaigns.files.selectors.paper import album_of
from campaigns.organisations.actions.copying import campaigns_run_by
from campaigns.organisations.forms import opposition as forms
from campaigns.organisations.models import Opponent, Organisation
from campaigns.organisations.selectors.cards import cards_to_print
from campaigns.organisations.selectors.files import organisation_file
from campaigns.organisations.selectors.knowledge import (
    known_name,
    known_organisations,
    linked_piece,
    pieces_of,
)
from campaigns.organisations.selectors.opposition import (
    alliance_of,
    members_of,
    organisation_of,
    organisation_rows,
    staff_of,
)
from campaigns.organisations.selectors.wars import wars_of
from campaigns.organisations.views.listing import free_to_ally
from campaigns.organisations.views.opponents import name_and_kind
from swing.formats.writing import write_json
from swing.printing.organisation_sheet import print_alliance, print_known, print_organisation
from swing.rules.organisations.dossier import compile_dossier
from swing.rules.organisations.intelligence import KnownOrganisation
from swing.rules.organisations.review import review
from swing.rules.wars.efforts import pooled_skills, skill_bonus, still_standing
from swing.web.downloads import download, large_download, paper_asked_for


def _known(viewer: Viewer, row_id: UUID) -> KnownOrganisation:
    if known := known_organisations(viewer).get(str(row_id)):
        return known
    raise Http404


def dossier_page(request: HttpRequest, viewer: Viewer, row_id: UUID) -> TemplateResponse:
    if not viewer.is_control:
        return TemplateResponse(
            request, "organisations/known.html", {"known": _known(viewer, row_id)}
        )
    row = organisation_of(viewer, row_id)
    staff = staff_of(viewer, row)
    people = [each for each in staff if each.is_person]
    context = {
        "subject": {"id": row.id, "name": row.name},
        "editor": forms.organisation_form(row.power),
        "staff": [name_and_kind(each) for each in staff if not _is_in_a_holding(row, each)],
        "wars": [(war.id, str(war)) for war in wars_of(viewer, row)],
        "pieces": pieces_of(row)
        + [linked_piece(row, each, "Member", str(each)) for each in people],
        "is_known": bool(known_name(viewer, row)),
        "campaigns": campaigns_run_by(viewer),
    }
    if row.is_alliance:
        return TemplateResponse(
            request, "organisations/alliance.html", _with_alliance(viewer, row, context)
        )
    return TemplateResponse(
        request, "organisations/dossier.html", context | _organisation_context(viewer, row, staff)
    )


def _is_in_a_holding(row: Organisation, opponent: Opponent) -> bool:
    """What was in a holding that has been cashed in is still the organisation's."""
    holdings = () if row.is_alliance else row.organisation.holdings
    return any(holding.id == opponent.holding for holding in holdings)


def _organisation_context(
    viewer: Viewer, row: Organisation, staff: list[Opponent]
) -> dict[str, Any]:
    sheet, alliance = row.organisation, alliance_of(viewer, row)
    found = review(sheet)
    return {
        "sheet": sheet,
        "dossier": compile_dossier(sheet),
        "remarks": [*found.problems, *found.notes],
        "alliance": alliance and {"id": alliance.id, "name": alliance.name},
        "holdings": [
            (holding, [name_and_kind(each) for each in staff if each.holding == holding.id])
            for holding in sheet.holdings
        ],
    }


def _with_alliance(viewer: Viewer, row: Organisation, context: dict[str, Any]) -> dict[str, Any]:
    alliance, rows = row.alliance, organisation_rows(viewer)
    members = still_standing({str(each.id): each.organisation for each in members_of(viewer, row)})
    pool = [
        (rating.name, skill_bonus(members, id_)) for id_, rating in pooled_skills(members).items()
    ]
    present = [ally for ally in alliance.allies if not rows[ally.id].deleted_at]
    past_or_present = {ally.id for ally in alliance.allies}
    return context | {
        "alliance": alliance,
        "allies": [(ally, rows[ally.id].name) for ally in present],
        "broken": [id_ for id_ in alliance.members if id_ not in members],
        "pool": sorted(pool, key=lambda pair: (-pair[1].value, pair[0])),
        "candidates": [
            each for each in free_to_ally(viewer) if str(each[0]) not in past_or_present
        ],
        "pieces": context["pieces"]
        + [linked_piece(row, rows[ally.id], "Ally", rows[ally.id].name) for ally in present],
    }


@require_safe
@seated
def dossier_pdf(request: HttpRequest, viewer: Viewer, organisation_id: UUID) -> HttpResponse:
    paper, today = paper_asked_for(request), timezone.localdate()
    if not viewer.is_control or "known" in request.GET:
        known = _known(viewer, organisation_id)
        return download(print_known(known, paper=paper, today=today), known.name, "pdf")
    row = organisation_of(viewer, organisation_id)
    if row.is_alliance:
        rows = organisation_rows(viewer)
        sheets = {ally.id: rows[ally.id].organisation for ally in row.alliance.allies}
        pdf = print_alliance(row.alliance, sheets, paper=paper, today=today, album=album_of(viewer))
        return download(pdf, row.name, "pdf")

    staff, alliance = staff_of(viewer, row), alliance_of(viewer, row)
    cards = dict(zip(staff, cards_to_print(viewer, staff), strict=True))
    pdf = print_organisation(
        row.organisation,
        album=album_of(viewer),
        members=[card for each, card in cards.items() if not _is_in_a_holding(row, each)],
        hazards={
            holding.id: [card for each, card in cards.items() if each.holding == holding.id]
            for holding in row.organisation.holdings
        },
        alliance=alliance.name if alliance else "",
        paper=paper,
        today=today,
    )
    return download(pdf, row.name, "pdf")


@require_safe
@seated
def organisation_json(
    request: HttpRequest, viewer: Viewer, organisation_id: UUID
) -> HttpResponseBase:
    viewer.require_control()
    row = organisation_of(viewer, organisation_id)
    if row.is_alliance:
        raise Http404
    return large_download(partial(write_json, organisation_file(viewer, row)), row.name, "json")
