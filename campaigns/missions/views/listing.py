from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.views.decorators.http import require_safe

from campaigns.core.access import Access
from campaigns.core.pages import Page, live_page, seated
from campaigns.missions.plots import (
    RUNNING,
    Plot,
    case_file_of,
    known_missions,
    missions_in_view,
    plots_where,
)
from swing.addresses import query_of
from swing.journal.models import RESTORABLE_FOR
from swing.rules.plots.plot import Status

MISSIONS_A_PAGE = 15


def track_line(access: Access, found: Plot) -> dict[str, Any]:
    """Where a running mission stands, as far as this viewer knows."""
    line = {"id": found.mission.id, "name": found.mission.name}
    if access.is_control and (act := found.whole.current_act):
        return line | {
            "act": act.name,
            "circles": act.stress,
            "filled": act.filled,
            "hidden": not act.shown,
        }
    if known := case_file_of(access, found).current_act:
        return line | {"act": known.name, "circles": known.circles, "filled": known.filled}
    return line


@live_page
def missions(access: Access, request: HttpRequest) -> Page:
    kept = access.campaign.missions.exclude(deleted_at__lt=timezone.now() - RESTORABLE_FOR)
    if not access.is_control:
        kept = known_missions(access)
    rows = list(kept.order_by("-created_at").values("id", "name", "status", "deleted_at"))
    present = [row for row in rows if not row["deleted_at"]]
    over = [row for row in present if Status(row["status"]).is_over]
    context = {
        "running": [track_line(access, each) for each in plots_where(access, RUNNING)],
        "planned": [row for row in present if row["status"] == Status.PLANNED],
        "over": Paginator(over, MISSIONS_A_PAGE).get_page(query_of(request).get("page")),
        "deleted": [row for row in rows if row["deleted_at"]],
        "sources": [
            ("beats", "The book’s seven beats"),
            ("blank", "A single blank act"),
            *((row["id"], f"A copy of {row['name']}") for row in present),
        ],
    }
    return Page("missions/list.html", context)


@require_safe
@seated
def current_mission(request: HttpRequest, access: Access) -> HttpResponse:
    """Leads to the one that is running, so that a page can link to it without a query."""
    running = missions_in_view(access).filter(status=Status.RUNNING).values_list("id", flat=True)
    match list(running[:2]):
        case [only]:
            return redirect(access.url("board", only))
        case _:
            return redirect(access.url("missions"))
