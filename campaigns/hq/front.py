"""A campaign's front page, which answers "where were we?"."""

from typing import Any

from django.db.models import Q
from django.http import HttpRequest

from campaigns.core.access import Access
from campaigns.core.awaiting_control import out_of_line, problems_of, requests
from campaigns.core.pages import Page, live_page
from campaigns.core.team import active, serving
from campaigns.core.views.team import card_of
from campaigns.missions.plots import RUNNING, missions_in_view, plots_where
from campaigns.missions.schemes import awaiting_damage
from campaigns.missions.views.listing import track_line
from campaigns.organisations.wars import open_weeks
from campaigns.sessions.diary import last_played, sessions_of
from campaigns.sessions.models import Session
from campaigns.sessions.recap import recap_of
from campaigns.sessions.views import line_for, table_context
from characters.standing import Role
from swing.rules.plots.plot import Status

MOST_LISTED = 8


def _missions_in_waiting(access: Access) -> dict[str, Any]:
    """Those yet to be scored and those yet to be started, in one query."""
    waiting = awaiting_damage(access) | missions_in_view(access).filter(status=Status.PLANNED)
    rows = list(waiting.order_by("created_at").values("id", "name", "status"))
    return {
        "undebriefed": [row for row in rows if row["status"] != Status.PLANNED][:MOST_LISTED],
        "ready": [row for row in rows if row["status"] == Status.PLANNED][:MOST_LISTED],
    }


@live_page
def front(access: Access, request: HttpRequest) -> Page:
    if access.has_just in ("session.started", "session.joined"):
        # Nothing else on the page follows from these.
        return Page("hq/table_alone.html", table_context(access, None))
    last, members = last_played(access), active(access)
    # The recap's missions are loaded together with the running ones.
    retold = last.register.missions if last and not last.recap else ()
    plots = plots_where(access, RUNNING | Q(mission__in=retold))
    hurt = [member for member in serving(access) if member.character.agent.condition.is_hurt]
    context: dict[str, Any] = {
        "last": last and line_for(last),
        "recap": last and recap_of(access, last),
        "running": [
            track_line(access, each) for each in plots if each.mission.status == Status.RUNNING
        ],
        "hurt": [card_of(access, member) for member in hurt[:MOST_LISTED]],
        "more_hurt": len(hurt[MOST_LISTED:]),
        "has_team": bool(members),
        "own_agents": [
            {"id": member.id, "agent": member.agent, "problems": problems_of(access, member)}
            for member in members
            if member.standing.role is Role.OWNER
        ],
        "decisions": [*requests(access), *out_of_line(access)] if access.is_control else [],
    }
    if access.is_control:
        context |= _missions_in_waiting(access)
        context["wars"] = list(
            open_weeks(access).values_list("war", "war__first__name", "war__second__name", "number")
        )
    upcoming = next(iter(sessions_of(access, Session.Status.PLANNED)), None)
    return Page("hq/front.html", context | table_context(access, upcoming))
