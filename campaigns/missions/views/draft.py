"""ERIC's draft of a mission. The address holds all there is of it until it is kept."""

from random import randrange
from typing import NamedTuple
from urllib.parse import urlencode
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse

from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import page
from campaigns.files.selectors.files import files_for
from campaigns.missions.selectors.drafts import circumstances, id_with_the_face_of, latest_enemy
from campaigns.missions.views.plot_check import plot_check
from campaigns.organisations.selectors.opposition import chosen_organisation, organisations
from swing.formats.drafts import mission_from
from swing.rules.basics.problems import Refusal
from swing.rules.drafting.dealing import Deal
from swing.rules.drafting.draft import Draft, Person, Place
from swing.rules.drafting.eric import draft_mission

_SEEDS = 1_000_000
_ROLES = {
    "villain": "In charge",
    "henchman": "The right hand",
    "goons": "The help",
    "expert": "Missing",
    "contact": "The contact",
    "site": "Where it began",
    "town": "The town’s haunt",
    "front": "The front",
    "lair": "The lair",
}


class DraftCard(NamedTuple):
    """Its `id` and `kind` give it a face."""

    id: UUID
    kind: str
    piece: str
    role: str
    subject: Person | Place


@page
def draft(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    viewer.require_control()
    if "deal" not in request.GET:
        return _deal_afresh(viewer)
    try:
        deal, against = Deal.read(request.GET["deal"]), request.GET.get("against")
        against_id = chosen_organisation(viewer, against).id if against else None
    except Refusal as refusal:
        messages.error(request, f"{refusal} Here is a new draft.")
        return _deal_afresh(viewer)
    drafted = draft_mission(circumstances(viewer, against_id), deal)
    context = {
        "draft": drafted,
        "deal": deal,
        "against": against_id or "",
        "enemies": [("", "Someone new"), *((row.id, row) for row in organisations(viewer))],
        "again": {
            piece: _query(deal.turned({piece: turn}), against_id)
            for piece, turn in drafted.next_turns.items()
        },
        "another": _query(deal.turned(drafted.next_turns), against_id),
        **_cards(viewer, drafted),
        "skill_names": {key: skill.name for key, skill in viewer.rules.skills.items()},
        "check": plot_check(viewer, mission_from(drafted)),
    }
    return TemplateResponse(request, "missions/draft.html", context)


def _deal_afresh(viewer: Viewer) -> HttpResponse:
    """Dealing every piece again passes over whatever the campaign has used."""
    against_id, deal = latest_enemy(viewer), Deal(seed=randrange(_SEEDS))
    first = draft_mission(circumstances(viewer, against_id), deal)
    return redirect(viewer.url("draft_mission") + _query(deal.turned(first.next_turns), against_id))


def _query(deal: Deal, against_id: UUID | None) -> str:
    return "?" + urlencode({"against": against_id or "", "deal": deal})


def _cards(viewer: Viewer, drafted: Draft) -> dict[str, list[DraftCard]]:
    """Of the people, and of the places."""
    names = [each.name for each in (drafted.people | drafted.places).values() if each.is_on_file]
    ids = dict(files_for(viewer).filter(name__in=names).values_list("name", "id"))

    def card(kind: str, piece: str, subject: Person | Place) -> DraftCard:
        id_ = ids.get(subject.name) or id_with_the_face_of(viewer, subject.name)
        return DraftCard(id_, kind, piece, _ROLES[piece], subject)

    return {
        "people": [card("person", *each) for each in drafted.people.items()],
        "places": [card("place", *each) for each in drafted.places.items()],
    }
