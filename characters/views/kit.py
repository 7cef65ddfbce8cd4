"""The Kit step, which stays open after commissioning."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django_htmx.middleware import HtmxDetails

from characters.actions import equipping
from characters.forms import kit as kit_forms
from characters.forms.design import DesignItem
from characters.viewer import AgentViewer
from characters.views.builder import builder_context
from characters.views.framing import by_id, change, page
from characters.views.grants import grant_lines, tally
from swing.rules.basics.text import LONGEST_LINE
from swing.rules.catalogue.equipment import SHELF_NAMES, Stocked
from swing.rules.kit.facts import as_stocked, figures_in_brief
from swing.rules.kit.grants import Grant, grants_held
from swing.rules.kit.lines import KitLine, kit_lines, line_in_brief, price_of, price_tag
from swing.rules.kit.stores import search_stores, times_held, unclaimed_issue, why_not_for
from swing.web.addresses import address_in_view, go_to
from swing.web.outcomes import submit
from swing.web.pages import answer, page_with_form


@dataclass(frozen=True)
class StoresOffer:
    key: str
    name: str
    summary: str
    figures: str
    price: str
    held: int

    @property
    def intent(self) -> str:
        return f"{self.key}:{self.held + 1}"


@dataclass(frozen=True)
class Carried:
    id: str
    name: str
    url: str
    tags: list[str]
    brief: str
    footnote: str


def _carried(viewer: AgentViewer, line: KitLine) -> Carried:
    held = line.held
    footnotes = [tally(held.left, held.allowance), price_of(viewer.agent, held)]
    return Carried(
        held.id,
        held.name,
        viewer.url("workshop", held.id),
        line.tags,
        line_in_brief(line, viewer.rules),
        " · ".join(filter(None, footnotes)),
    )


def _offer(viewer: AgentViewer, article: Stocked, grant: Grant | None) -> StoresOffer:
    return StoresOffer(
        article.key,
        article.name,
        article.summary,
        figures_in_brief(as_stocked(article), viewer.rules),
        "" if grant else price_tag(viewer.agent, article.cost),
        times_held(viewer.agent, article.key),
    )


def _stores(viewer: AgentViewer, lines: list[KitLine], query: QueryDict) -> dict[str, Any]:
    """While a stunt's item is being chosen, the stores show only what it may be."""
    agent, rules = viewer.agent, viewer.rules
    grant = grants_held(agent, rules).get(query.get("stunt", ""))
    grant = grant if grant and grant.spare_takes else None
    stock = [each for each in rules.articles.values() if not grant or grant.suits(each.key, each)]
    shelves = {each.shelf: SHELF_NAMES[each.shelf] for each in stock}
    shelf = query.get("shelf", "")
    shelves = shelves if grant else {"": "Choose a shelf", **shelves}
    shelf = shelf if shelf in shelves else next(iter(shelves))
    words = query.get("q", "")[:LONGEST_LINE]
    shown = search_stores(stock, words) if words else [n for n in stock if n.shelf == shelf]
    return {
        "grant": grant,
        "shelves": shelves.items(),
        "shelf": shelf,
        "words": words,
        "offers": [_offer(viewer, article, grant) for article in shown],
        "candidates": [
            (line.held, f"{grant.key}:{grant.takes_on.get(line.held.id, 0) + 1}")
            for line in lines
            if grant and not why_not_for(grant, agent, line.held.id, rules)
        ],
    }


@page
def _kit(request: HttpRequest, viewer: AgentViewer) -> HttpResponse:
    lines = kit_lines(viewer.agent, viewer.rules)
    unclaimed = [] if viewer.agent.villain else unclaimed_issue(viewer.agent)
    claim = kit_forms.ClaimStandardIssue(initial={"handgun": "hand-gun"})
    context = builder_context(viewer, "kit") | {
        "grants": grant_lines(viewer),
        "carried": [_carried(viewer, line) for line in lines],
        "claim_fields": [n for n in claim if any(each.issue == n.name for each in unclaimed)],
        "also_issued": [each.name for each in unclaimed if each.issue == "always"],
        "stores": _stores(viewer, lines, request.GET),
    }
    return TemplateResponse(request, "characters/kit.html", context)


def _bench_of_the_newest(viewer: AgentViewer, entry: object) -> str:
    return viewer.url("workshop", viewer.agent.kit[-1].id)


@by_id
def _draw_item(request: HttpRequest, viewer: AgentViewer) -> HttpResponse:
    form = kit_forms.DrawItem(request.POST)
    outcome = submit(form, equipping.draw_item, viewer)
    if not outcome.refusal and form.cleaned_data["stunt"] and viewer.agent.kit:
        return go_to(request, _bench_of_the_newest(viewer, outcome.entry))
    if not outcome.refusal and not HtmxDetails(request):
        return redirect(f"{viewer.url('kit')}?{address_in_view(request).query}#stores")
    return answer(request, viewer, outcome)


kit = page_with_form(_kit, _draw_item)
design_item = change(DesignItem, equipping.design_item, then=_bench_of_the_newest)
