"""Showing a page whole, or only the regions of it that a change has touched."""

from collections.abc import Callable
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django_htmx.middleware import HtmxDetails

from characters.history import next_to_undo, own_entries, wording
from characters.pages.advancement import advancement_context
from characters.pages.aspects import aspects_context
from characters.pages.dice import dice_context
from characters.pages.history import history_context
from characters.pages.identity import identity_context
from characters.pages.kit import kit_context
from characters.pages.sheet import sheet_context
from characters.pages.skills import skills_context
from characters.pages.stat_block import stat_block_context
from characters.pages.stunts import stunts_context
from characters.pages.workshop import workshop_context
from characters.visit import Visit
from swing.addresses import go_to
from swing.outcomes import Outcome, notice

PAGES: dict[str, Callable[[Visit], dict[str, Any]]] = {
    "identity": identity_context,
    "aspects": aspects_context,
    "skills": skills_context,
    "stunts": stunts_context,
    "kit": kit_context,
    "workshop": workshop_context,
    "sheet": sheet_context,
    "dice": dice_context,
    "advancement": advancement_context,
    "history": history_context,
    "stat_block": stat_block_context,
}


def has_page(visit: Visit, page: str) -> bool:
    if page == "workshop":
        return any(item.id == visit.item_id for item in visit.agent.kit)
    if page == "dice":
        return visit.standing.campaign_links is None
    return page in PAGES and not (page == "advancement" and visit.character.is_villain)


def page_context(visit: Visit, page: str) -> dict[str, Any]:
    """Templates get the projection and never the row, which holds the secrets."""
    may_edit = visit.standing.may_edit
    return PAGES[page](visit) | {
        "page": page,
        "rules": visit.rules,
        "may_edit": may_edit,
        "portrait": visit.portrait,
        "is_control": visit.standing.is_control,
        "campaign_links": visit.standing.campaign_links,
        "rules_url": visit.standing.campaign_links and visit.standing.campaign_links.rules_url,
        "rings_url": visit.standing.campaign_links and visit.standing.campaign_links.rings_url,
        "campaign_section": visit.character.is_villain,
        "agent_id": visit.character.id if may_edit else None,
    }


def show(visit: Visit, page: str, outcome: Outcome | None = None, **extra: Any) -> HttpResponse:
    outcome = outcome or Outcome()
    context = page_context(visit, page) | extra
    if visit.standing.may_edit:
        context["notice"] = _notice(visit, outcome)
    return render(visit.request, f"characters/{page}.html", context, status=outcome.status)


def reply(
    visit: Visit, page: str, outcome: Outcome, region: str | None = None, **extra: Any
) -> HttpResponse:
    """Answers a change. HTMX gets the `region` template, or the whole page, and swaps by id."""
    through_htmx = HtmxDetails(visit.request)
    if not has_page(visit, page):
        # The item on the bench has gone, by an undo or by another's hand.
        return go_to(visit.request, visit.url("kit"))
    if not through_htmx and not outcome.refusal:
        return redirect(visit.url(page))
    if not through_htmx or region is None:
        return show(visit, page, outcome, **extra)
    context = page_context(visit, page) | extra
    context |= {"notice": _notice(visit, outcome), "region": f"characters/{region}"}
    return render(visit.request, "characters/reply.html", context, status=outcome.status)


def _notice(visit: Visit, outcome: Outcome) -> dict[str, Any]:
    """The bar at the foot of the page, about the viewer's own latest change to this agent."""
    character, user = visit.character, visit.standing.user
    latest = outcome.entry or own_entries(character, user).select_related("reverses").first()
    words = wording(latest, visit.rules) if latest else ""
    routes = {"undo_route": "agents:undo", "redo_route": "agents:redo", "owner_id": character.id}
    return notice(outcome, latest, words, lambda: next_to_undo(character, user)) | routes
