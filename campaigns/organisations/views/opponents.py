"""The people and hazards. Players meet them only in the dossiers."""

from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.utils import timezone
from django.views.decorators.http import require_safe

from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import autosave, page, seated
from campaigns.files.selectors.paper import album_of
from campaigns.organisations.actions import casting
from campaigns.organisations.actions.copying import campaigns_run_by
from campaigns.organisations.forms import opposition as forms
from campaigns.organisations.models import Opponent
from campaigns.organisations.selectors.cards import cards_to_print, portrait_of
from campaigns.organisations.selectors.knowledge import linked_piece, pieces_of
from campaigns.organisations.selectors.opposition import (
    find_organisation,
    opponent_of,
    opponents_present,
    organisations,
)
from swing.journal.restoring import restorable
from swing.printing.cards import print_cards
from swing.rules.agents.agent import Agent
from swing.rules.basics.problems import Refusal
from swing.rules.mechanics import ladder
from swing.rules.mechanics.tables import Arena
from swing.rules.opposition.cards import card_for
from swing.rules.opposition.hazards import Hazard, hazard_kinds
from swing.rules.opposition.minions import Goons, notes_on
from swing.rules.opposition.opponent import PEOPLE, Sheet, dials, kind_names
from swing.web.autosave import AutosaveForm
from swing.web.downloads import download, paper_asked_for

CARDS_A_PAGE = 8
_SHELVES = {
    "villains": Q(kind="villain"),
    "henchmen": Q(kind="henchman"),
    "goons": Q(kind="goons"),
    "hazards": ~Q(kind__in=PEOPLE),
}


def name_and_kind(row: Opponent) -> dict[str, Any]:
    return {"id": row.id, "name": str(row), "kind": kind_names()[row.kind]}


def shown_card(viewer: Viewer, row: Opponent) -> dict[str, Any]:
    card = card_for(row.figure, viewer.rules)
    known = {piece.words for piece in pieces_of(row) if piece.is_revealed}
    return {
        "id": row.id,
        "file_id": row.file_id,
        "card": card,
        "aspects": [(text, text in known) for text in card.aspects],
        "portrait": portrait_of(viewer, row),
    }


def _places(viewer: Viewer) -> list[tuple[str, str]]:
    places = [("", "Nobody")]
    for row in organisations(viewer):
        holdings = () if row.is_alliance else row.organisation.holdings
        places.append((str(row.id), row.name))
        places += [
            (f"{row.id}/{holding.id}", f"{row.name}: {holding.name}") for holding in holdings
        ]
    return places


@page
def opponents(request: HttpRequest, viewer: Viewer) -> TemplateResponse:
    viewer.require_control()
    query = request.GET
    shelf = query.get("show", "") if query.get("show") in _SHELVES else ""
    rows = opponents_present(viewer).filter(_SHELVES.get(shelf, Q())).reverse()
    shown = Paginator(rows.select_related("file"), CARDS_A_PAGE).get_page(query.get("page"))
    deleted = restorable(Opponent, viewer.log_id)
    context = {
        "pages": shown,
        "cards": [shown_card(viewer, row) for row in shown],
        "shelves": list(_SHELVES),
        "shelf": shelf,
        "kinds": kind_names().items(),
        "places": _places(viewer),
        "place": query.get("place", ""),
        "kind": query.get("kind", "henchman"),
        "qualities": [("", "The usual"), *((level, ladder.rung(level)) for level in range(1, 6))],
        "shelf_query": shelf and f"show={shelf}&",
        "examples": [each.name for rules in hazard_kinds().values() for each in rules.examples],
        "deleted": list(deleted.values_list("id", Opponent.name_in_sql)),
    }
    return TemplateResponse(request, "organisations/opponents.html", context)


def _editing_context(viewer: Viewer, sheet: Sheet) -> dict[str, Any]:
    rules, is_hazard = viewer.rules, isinstance(sheet, Hazard)
    held = {rules.skill_name(skill): skill for skill in sheet.skills}
    context: dict[str, Any] = {
        "editor": forms.opponent_form(sheet),
        "dials": dials(sheet),
        "skills": [(skill, name) for name, skill in held.items()],
        "more_skills": [
            (f"{key}:1", each.name) for key, each in rules.skills.items() if each.name not in held
        ],
        "is_hazard": is_hazard,
    }
    if isinstance(sheet, Hazard):
        effects = [(key, each, key in sheet.effects) for key, each in sheet.rules.effects.items()]
        return context | {"effects": effects}
    best = sheet.arena if isinstance(sheet, Goons) else max(Arena, key=lambda a: sheet.arenas[a])
    taken = {
        stunt.id: rules.stunts[stunt.id].name if stunt.id in rules.stunts else stunt.name
        for stunt in sheet.stunts
    }
    return context | {
        "arenas": [(arena, arena is best) for arena in Arena],
        "stunts": taken.items(),
        "more_stunts": [
            (f"{key}:1", each.name) for key, each in rules.stunts.items() if key not in taken
        ],
    }


@page
def opponent(request: HttpRequest, viewer: Viewer, opponent_id: UUID) -> TemplateResponse:
    viewer.require_control()
    row = opponent_of(viewer, opponent_id)
    figure, places = row.figure, _places(viewer)
    here = [f"{row.organisation_id}/{row.holding}", str(row.organisation_id)]
    context: dict[str, Any] = {
        "subject": {"id": row.id, "name": str(row)},
        "shown": shown_card(viewer, row),
        "pieces": pieces_of(row),
        "remarks": [] if isinstance(figure, Agent | Hazard) else list(notes_on(figure)),
        "character_id": row.character_id,
        "places": places,
        "place": next((each for each in here if each in dict(places)), ""),
        "campaigns": campaigns_run_by(viewer),
    }
    employer = find_organisation(viewer, row.organisation_id)
    if employer and row.is_person:
        allegiance = linked_piece(employer, row, "Works for", employer.name)
        context |= {"allegiance": allegiance, "employer_id": employer.id}
    if not isinstance(figure, Agent):
        context |= _editing_context(viewer, figure)
    return TemplateResponse(request, "organisations/opponent.html", context)


@require_safe
@seated
def villain(request: HttpRequest, viewer: Viewer, character_id: UUID) -> HttpResponse:
    """The way back from the builder, which knows only the character."""
    viewer.require_control()
    row = get_object_or_404(opponents_present(viewer), character=character_id)
    return redirect(viewer.url("opponent", row.id))


def _opponent_form(viewer: Viewer, posted: QueryDict, opponent_id: UUID) -> AutosaveForm:
    if isinstance(figure := opponent_of(viewer, opponent_id).figure, Agent):
        raise Refusal("A villain is changed in the builder.")
    return forms.opponent_form(figure, posted)


edit = autosave(_opponent_form, casting.write)


@require_safe
@seated
def cards_pdf(
    request: HttpRequest, viewer: Viewer, opponent_id: UUID | None = None
) -> HttpResponse:
    viewer.require_control()
    shelf = _SHELVES.get(request.GET.get("show", ""), Q())
    rows = (
        [opponent_of(viewer, opponent_id)]
        if opponent_id
        else opponents_present(viewer).filter(shelf)
    )
    cards = cards_to_print(viewer, list(rows))
    name, paper = viewer.campaign.name, paper_asked_for(request)
    pdf = print_cards(name, cards, paper=paper, today=timezone.localdate(), album=album_of(viewer))
    return download(pdf, f"{name} opposition", "pdf")
