"""Showing a page whole, or only the regions of it that a change has touched."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from characters.history import ROSTER_KINDS, entries_about, next_to_undo, wording
from characters.pages.aspects import aspects_context
from characters.pages.history import history_context
from characters.pages.identity import identity_context
from characters.pages.sheet import sheet_context
from characters.pages.skills import skills_context
from characters.pages.stunts import stunts_context
from characters.visit import Visit
from swing.journal.models import Entry
from swing.outcomes import Outcome

PAGES: dict[str, Callable[[Visit], dict[str, Any]]] = {
    "identity": identity_context,
    "aspects": aspects_context,
    "skills": skills_context,
    "stunts": stunts_context,
    "sheet": sheet_context,
    "history": history_context,
}


def page_context(visit: Visit, page: str) -> dict[str, Any]:
    """Templates get the projection and never the row, which holds the secrets."""
    may_edit = visit.standing.may_edit
    return PAGES[page](visit) | {
        "page": page,
        "rules": visit.rules,
        "may_edit": may_edit,
        "agent_id": visit.character.id if may_edit else None,
    }


def show(visit: Visit, page: str, outcome: Outcome | None = None, **extra: Any) -> HttpResponse:
    outcome = outcome or Outcome()
    context = page_context(visit, page) | extra
    if visit.standing.may_edit:
        context["notice"] = _notice(visit, outcome)
    return render(visit.request, f"characters/{page}.html", context, status=outcome.status)


def show_region(visit: Visit, page: str, region: str) -> HttpResponse:
    return render(visit.request, f"characters/{region}", page_context(visit, page))


def reply(
    visit: Visit, page: str, outcome: Outcome, region: str | None = None, **extra: Any
) -> HttpResponse:
    """Answers a change. HTMX gets the `region` template, or the whole page, and swaps by id."""
    through_htmx = HtmxDetails(visit.request)
    if not through_htmx and not outcome.refusal:
        return redirect(visit.url(page))
    if not through_htmx or region is None:
        return show(visit, page, outcome, **extra)
    context = page_context(visit, page) | extra
    context |= {"notice": _notice(visit, outcome), "region": f"characters/{region}"}
    return render(visit.request, "characters/reply.html", context, status=outcome.status)


def go_to(request: HttpRequest, url: str) -> HttpResponse:
    return HttpResponseClientRedirect(url) if HtmxDetails(request) else redirect(url)


def _notice(visit: Visit, outcome: Outcome) -> dict[str, Any]:
    """The bar at the foot of the page: what just happened, and what Undo and Redo would do."""
    latest = outcome.entry or entries_about(visit.character).select_related("reverses").first()
    return {
        "refusal": outcome.refusal,
        "words": latest and wording(latest, visit.rules),
        "undo": _to_undo(visit, latest) if latest and not outcome.refusal else None,
        "redo": latest.reverses if latest and latest.kind == "undo" else None,
    }


def _to_undo(visit: Visit, latest: Entry) -> Entry | None:
    """Undo sits beside the latest change, so it must mean that change, or the next one back."""
    if latest.kind == "undo":
        return next_to_undo(visit.character)
    if latest.kind == "redo":
        return latest.reverses
    return latest if latest.undoable and latest.kind not in ROSTER_KINDS else None
