"""The Files page: everyone and everything that a viewer knows of."""

from collections import Counter
from collections.abc import Callable
from typing import Any
from urllib.parse import urlencode
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, QueryDict
from django.template.response import TemplateResponse

from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import page
from campaigns.files.declaring import Card, all_records, faces_of
from campaigns.files.selectors.directory import address_of
from swing.prose.directory import Subject
from swing.prose.indexing import as_a_start, index_of
from swing.prose.links import without_links
from swing.prose.sentences import sentences_of
from swing.prose.words import folded, words_of
from swing.rules.basics.text import LONGEST_LINE

CARDS_A_PAGE = 48
MOST_TAGS_OFFERED = 200

_SHELVES = {
    "person": "People",
    "place": "Places",
    "thing": "Things",
    "note": "Notes",
    "organisation": "Organisations",
    "handout": "Handouts",
    "hazard": "Hazards",
}
_ORDERS: dict[str, tuple[str, Callable[[Card], Any]]] = {
    "name": ("By name", lambda card: folded(card.name).removeprefix("the ")),
    "newest": ("Newest first", lambda card: -card.since.timestamp()),
    "kind": ("By kind", lambda card: (list(_SHELVES).index(card.kind), folded(card.name))),
}


def _cards(viewer: Viewer) -> list[Card]:
    cards: dict[UUID, Card] = {}
    for card in (each for records in all_records() for each in records.cards(viewer)):
        if own := cards.get(card.id):
            card = own._replace(summary=own.summary or card.summary, label=card.label)
        cards[card.id] = card
    return list(cards.values())


def _narrowed(cards: list[Card], query: QueryDict) -> list[Card]:
    if known := query.get("known"):
        cards = [card for card in cards if card.is_known == (known == "1")]
    if tag := query.get("tag"):
        cards = [card for card in cards if tag in card.tags.split(", ")]
    for start in map(as_a_start, words_of(query.get("q", "")[:LONGEST_LINE])[:8]):
        likely = (n for n in cards if start.strip() in folded(f"{n.name} {n.summary} {n.label}"))
        cards = [n for n in likely if start in index_of([n.name, n.summary, n.label])]
    return cards


def _shown(viewer: Viewer, card: Card) -> dict[str, Any]:
    summary = " ".join(each.words for each in sentences_of(card.summary, with_secrets=False))
    url = address_of(viewer.campaign_id, Subject(card.id, card.kind, card.name))
    return {"card": card, "summary": without_links(summary), "url": url}


@page
def files(request: HttpRequest, viewer: Viewer) -> TemplateResponse:
    query, everything = request.GET, _cards(viewer)
    tags = Counter(tag for card in everything if card.tags for tag in card.tags.split(", "))
    cards = _narrowed(everything, query)
    counts, shelf = Counter(card.kind for card in cards), query.get("kind", "")
    order = _ORDERS.get(query.get("order", ""), _ORDERS["name"])[1]
    on_the_shelf = (card for card in cards if shelf in ("", card.kind))
    in_order = sorted(on_the_shelf, key=lambda card: (order(card), card.id.int))
    shown = Paginator(in_order, CARDS_A_PAGE).get_page(query.get("page"))
    context = {
        "has_files": bool(everything),
        "cards": [_shown(viewer, card) for card in shown],
        "faces": faces_of(viewer, list(shown)),
        "pages": shown,
        "query": query,
        "same_query": urlencode({key: query[key] for key in query if key != "page"}) + "&",
        "shelves": [("", "All", len(cards))]
        + [
            (key, name, counts[key])
            for key, name in _SHELVES.items()
            if counts[key] or key == shelf
        ],
        "shelf": shelf,
        "orders": [(key, name) for key, (name, _) in _ORDERS.items()],
        "tags": sorted((tag, tag) for tag, _ in tags.most_common(MOST_TAGS_OFFERED)),
    }
    return TemplateResponse(request, "files/list.html", context)
