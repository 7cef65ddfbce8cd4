from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.views.decorators.http import require_safe

from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import page, seated
from campaigns.missions.models import Mission
from campaigns.missions.selectors.plots import (
    RUNNING,
    Plot,
    case_file_of,
    missions_in_view,
    plots_where,
)
from swing.journal.restoring import restorable
from swing.rules.plots.plot import Status

MISSIONS_A_PAGE = 15


def track_line(viewer: Viewer, found: Plot) -> dict[str, Any]:
    """Where a running mission stands, as far as this viewer knows."""
    line = {"id": found.mission.id, "name": found.mission.name, "briefing": found.mission.briefing}
    if viewer.is_control and (act := found.whole.current_act):
        return line | {
            "act": act.name,
            "circles": act.stress,
            "filled": act.filled,
            "hidden": not act.shown,
        }
    if known := case_file_of(viewer, found).current_act:
        return line | {"act": known.name, "circles": known.circles, "filled": known.filled}
    return line


@page
def missions(request: HttpRequest, viewer: Viewer) -> TemplateResponse:
    present = list(missions_in_view(viewer).order_by("-created_at").values("id", "name", "status"))
    deleted = restorable(Mission, viewer.log_id).order_by("-created_at").values("id", "name")
    over = [row for row in present if Status(row["status"]).is_over]
    context = {
        "running": [track_line(viewer, each) for each in plots_where(viewer, RUNNING)],
        "planned": [row for row in present if row["status"] == Status.PLANNED],
        "over": Paginator(over, MISSIONS_A_PAGE).get_page(request.GET.get("page")),
        "deleted": deleted if viewer.is_control else [],
        "sources": [
            ("beats", "The book’s seven beats"),
            ("blank", "A single blank act"),
            *((row["id"], f"A copy of {row['name']}") for row in present),
        ],
    }
    return TemplateResponse(request, "missions/list.html", context)


@require_safe
@seated
def current_mission(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """Leads to the one that is running, so that a page can link to it without a query."""
    running = missions_in_view(viewer).filter(status=Status.RUNNING).values_list("id", flat=True)
    match list(running[:2]):
        case [only]:
            return redirect(viewer.url("board", only))
        case _:
            return redirect(viewer.url("missions"))
