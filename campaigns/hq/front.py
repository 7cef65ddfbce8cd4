"""A campaign's front page, which answers "where were we?"."""

from typing import Any

from django.db.models import Q
from django.http import HttpRequest
from django.template.response import TemplateResponse
from django.urls import reverse

from campaigns.core.actions.looking import note_visit
from campaigns.core.selectors.awaiting_control import out_of_line, problems_of, requests
from campaigns.core.selectors.team import active, serving
from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import page
from campaigns.core.views.team import card_of
from campaigns.files.declaring import faces_of
from campaigns.files.selectors.remarks import open_threads
from campaigns.files.views.threads import thread_line
from campaigns.hq.first_steps import first_steps
from campaigns.hq.news import news_for
from campaigns.missions.selectors.plots import RUNNING, missions_in_view, plots_where
from campaigns.missions.selectors.schemes import awaiting_damage
from campaigns.missions.views.listing import track_line
from campaigns.organisations.selectors.wars import open_weeks
from campaigns.sessions.between.intentions import next_time_context
from campaigns.sessions.selectors.diary import diary_of, played_sessions
from campaigns.sessions.selectors.recap import last_words, recap_as_written
from campaigns.sessions.views import line_for, table_context
from characters.selectors.standing import Role
from swing.prose.directory import Subject
from swing.rules.plots.plot import Status
from swing.web.right_of_way import REDRAW

MOST_LISTED = 8


def _missions_in_waiting(viewer: Viewer) -> dict[str, Any]:
    """Those yet to be scored and those yet to be started, in one query."""
    waiting = awaiting_damage(viewer) | missions_in_view(viewer).filter(status=Status.PLANNED)
    rows = list(waiting.order_by("created_at").values("id", "name", "status"))
    return {
        "undebriefed": [row for row in rows if row["status"] != Status.PLANNED][:MOST_LISTED],
        "ready": [row for row in rows if row["status"] == Status.PLANNED][:MOST_LISTED],
    }


def _news_and_threads(viewer: Viewer) -> dict[str, Any]:
    """A new thread that is listed anyway is marked where it stands."""
    news = {line.subject.id: line for line in news_for(viewer)}
    threads = list(open_threads(viewer)[: MOST_LISTED + 1])
    listed = {each.id: each for each in threads[:MOST_LISTED]}
    return {
        "news": [line for id_, line in news.items() if id_ not in listed],
        "threads": [thread_line(viewer, n) | {"is_new": n.id in news} for n in listed.values()],
        "has_more_threads": len(threads) > MOST_LISTED,
    }


@page
def front(request: HttpRequest, viewer: Viewer) -> TemplateResponse:
    last, members = played_sessions(viewer).last(), active(viewer)
    # The recap's missions are loaded together with the running ones.
    retold = last.register.missions if last and not last.recap else ()
    plots = plots_where(viewer, RUNNING | Q(mission__in=retold))
    hurt = [member for member in serving(viewer) if member.character.agent.condition.is_hurt]
    context: dict[str, Any] = {
        "last": last and line_for(last),
        "recap": last and recap_as_written(viewer, last, plots if retold else ()),
        "left_off": last and last_words(last),
        "running": [
            track_line(viewer, each) for each in plots if each.mission.status == Status.RUNNING
        ],
        "hurt": [card_of(viewer, member) for member in hurt[:MOST_LISTED]],
        "more_hurt": len(hurt[MOST_LISTED:]),
        "has_team": bool(members),
        "faces": {
            each.id: reverse("agents:photo", args=[each.id, each.character.portrait])
            for each in members
            if each.character.portrait
        },
        "own_agents": [
            {
                "id": member.id,
                "subject": Subject(member.id, "agent", member.name),
                "agent": member.agent,
                "problems": problems_of(viewer, member),
            }
            for member in members
            if member.standing.role is Role.OWNER
        ],
        "decisions": [*requests(viewer), *out_of_line(viewer)] if viewer.is_control else [],
    }
    if REDRAW not in request.headers:
        note_visit(viewer)
    context |= _news_and_threads(viewer)
    if news := context["news"]:
        context["faces"] |= faces_of(viewer, [line.subject for line in news])
    if viewer.is_control:
        noted = diary_of(viewer).filter(number__gt=0).exclude(notes="").last()
        context["last_note"] = noted and {"session": line_for(noted), "text": noted.notes}
        context |= _missions_in_waiting(viewer)
        steps = [] if last else first_steps(viewer)
        context["steps"] = steps
        context["next_step"] = next((each for each in steps if not each.is_done), None)
        context["wars"] = list(
            open_weeks(viewer).values_list("war", "war__first__name", "war__second__name", "number")
        )
    context |= table_context(viewer) | next_time_context(viewer, last)
    return TemplateResponse(request, "hq/front.html", context)
