"""The people and hazards. Players meet them only in the dossiers."""

from functools import partial
from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from campaigns.core.access import Access
from campaigns.core.pages import Page, page, save_typing, seated
from campaigns.organisations import forms
from campaigns.organisations.actions import casting
from campaigns.organisations.actions.copying import campaigns_run_by
from campaigns.organisations.knowledge import linked_piece, pieces_of
from campaigns.organisations.loading import (
    find_organisation,
    opponent_of,
    opponents_present,
    organisations,
)
from campaigns.organisations.models import Opponent
from characters.portraits import links_to_portrait
from swing.addresses import query_of
from swing.autosave import AutosaveForm
from swing.downloads import download, paper_asked_for
from swing.journal.models import RESTORABLE_FOR
from swing.printing.cards import print_cards
from swing.rules.agents.agent import Agent
from swing.rules.basics.problems import Refusal
from swing.rules.mechanics import ladder
from swing.rules.mechanics.tables import Arena
from swing.rules.opposition.cards import card_for
from swing.rules.opposition.hazards import Hazard, hazard_kinds
from swing.rules.opposition.minions import Goons, notes_on
from swing.rules.opposition.opponent import PEOPLE, Sheet, dials, kind_names

CARDS_A_PAGE = 8
_SHELVES = {
    "villains": Q(kind="villain"),
    "henchmen": Q(kind="henchman"),
    "goons": Q(kind="goons"),
    "hazards": ~Q(kind__in=PEOPLE),
}


def name_and_kind(row: Opponent) -> dict[str, Any]:
    return {"id": row.id, "name": str(row), "kind": kind_names()[row.kind]}


def shown_card(access: Access, row: Opponent) -> dict[str, Any]:
    card = card_for(row.figure, access.rules)
    known = {piece.words for piece in pieces_of(row) if piece.is_revealed}
    return {
        "id": row.id,
        "card": card,
        "aspects": [(text, text in known) for text in card.aspects],
        "portrait": row.character and links_to_portrait(row.character.agent, row.character.id),
    }


def _places(access: Access) -> list[tuple[str, str]]:
    places = [("", "Nobody")]
    for row in organisations(access):
        holdings = () if row.is_alliance else row.organisation.holdings
        places.append((str(row.id), row.name))
        places += [
            (f"{row.id}/{holding.id}", f"{row.name}: {holding.name}") for holding in holdings
        ]
    return places


@page
def opponents(access: Access, request: HttpRequest) -> Page:
    access.require_control()
    query = query_of(request)
    shelf = query.get("show", "") if query.get("show") in _SHELVES else ""
    rows = opponents_present(access).filter(_SHELVES.get(shelf, Q())).reverse()
    shown = Paginator(rows, CARDS_A_PAGE).get_page(query.get("page"))
    deleted = access.campaign.opponents.filter(deleted_at__gt=timezone.now() - RESTORABLE_FOR)
    context = {
        "pages": shown,
        "cards": [shown_card(access, row) for row in shown],
        "shelves": list(_SHELVES),
        "shelf": shelf,
        "kinds": kind_names().items(),
        "places": _places(access),
        "place": query.get("place", ""),
        "kind": query.get("kind", "henchman"),
        "qualities": [("", "The usual"), *((level, ladder.rung(level)) for level in range(1, 6))],
        "shelf_query": shelf and f"show={shelf}&",
        "examples": [each.name for rules in hazard_kinds().values() for each in rules.examples],
        "deleted": list(deleted.values_list("id", Opponent.name_in_sql)),
    }
    return Page("organisations/opponents.html", context)


def _live_context(access: Access, row: Opponent) -> dict[str, Any]:
    """What follows the text as it is typed."""
    figure, employer = row.figure, find_organisation(access, row.organisation_id)
    context: dict[str, Any] = {
        "subject": {"id": row.id, "name": str(row)},
        "shown": shown_card(access, row),
        "pieces": pieces_of(row),
        "remarks": [] if isinstance(figure, Agent | Hazard) else list(notes_on(figure)),
    }
    if employer and row.is_person:
        allegiance = linked_piece(employer, row, "Works for", employer.name)
        context |= {"allegiance": allegiance, "employer_id": employer.id}
    return context


def _editing_context(access: Access, sheet: Sheet) -> dict[str, Any]:
    rules, is_hazard = access.rules, isinstance(sheet, Hazard)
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
def opponent(access: Access, request: HttpRequest, opponent_id: UUID) -> Page:
    access.require_control()
    row = opponent_of(access, opponent_id)
    places = _places(access)
    here = [f"{row.organisation_id}/{row.holding}", str(row.organisation_id)]
    context = _live_context(access, row) | {
        "character_id": row.character_id,
        "places": places,
        "place": next((each for each in here if each in dict(places)), ""),
        "campaigns": campaigns_run_by(access),
    }
    editing = {} if isinstance(row.figure, Agent) else _editing_context(access, row.figure)
    return Page("organisations/opponent.html", context | editing)


@require_safe
@seated
def villain(request: HttpRequest, access: Access, character_id: UUID) -> HttpResponse:
    """The way back from the builder, which knows only the character."""
    access.require_control()
    row = get_object_or_404(opponents_present(access), character=character_id)
    return redirect(access.url("opponent", row.id))


@require_POST
@seated
def edit(request: HttpRequest, access: Access, opponent_id: UUID) -> HttpResponse:
    def form() -> AutosaveForm:
        if isinstance(figure := opponent_of(access, opponent_id).figure, Agent):
            raise Refusal("A villain is changed in the builder.")
        return forms.opponent_form(figure, request.POST)

    def regions() -> Page:
        live = _live_context(access, opponent_of(access, opponent_id))
        return Page("organisations/opponent.html#live", live)

    return save_typing(
        request, access, form, partial(casting.write, access, opponent_id), regions=regions
    )


@require_safe
@seated
def cards_pdf(
    request: HttpRequest, access: Access, opponent_id: UUID | None = None
) -> HttpResponse:
    access.require_control()
    shelf = _SHELVES.get(request.GET.get("show", ""), Q())
    rows = (
        [opponent_of(access, opponent_id)]
        if opponent_id
        else opponents_present(access).filter(shelf)
    )
    cards = [card_for(row.figure, access.rules) for row in rows]
    name = access.campaign.name
    pdf = print_cards(name, cards, paper=paper_asked_for(request), today=timezone.localdate())
    return download(pdf, f"{name} opposition", "pdf")
