"""The story by its own calendar: sessions, missions, wars and deadlines, as the reader knows them.

No row keeps its day. Each is counted back from today, so a corrected night moves what followed it.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby
from typing import Any, NamedTuple
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest
from django.template.response import TemplateResponse

from campaigns.core.forms.clock import in_words
from campaigns.core.journal import PASSING_DAYS
from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import page
from campaigns.files.selectors.remarks import open_threads
from campaigns.files.views.threads import thread_line
from campaigns.missions.selectors.plots import known_missions
from campaigns.organisations.models import War
from campaigns.organisations.selectors.wars import wars_present
from campaigns.sessions.models import Session
from campaigns.sessions.selectors.diary import diary_of
from swing.journal.models import Entry
from swing.rules.basics.text import counted
from swing.rules.plots.plot import Status

LINES_A_PAGE = 60
MOST_DEADLINES = 20

_WAR_NEWS = {
    "war.declared": "War is declared",
    "war.ended": "The war ends",
    "war.resumed": "The war resumes",
}
_MISSION_NEWS = ("mission.started", "mission.ended")


@dataclass(frozen=True)
class TimelineEvent:
    """`at` is its place in the journal."""

    at: float
    kind: str
    name: str
    url: str
    what: str = ""


class NightInJournal(NamedTuple):
    session: Session
    began_at: float
    ended_at: float
    missions: Sequence[str]


def _nights(viewer: Viewer) -> list[NightInJournal]:
    """A night that was logged late stands just before the one that followed it."""
    columns = ("id", "number", "title", "days_passed", "book__opened_at__0", "book__closed_at__0")
    rows = diary_of(viewer).filter(number__gt=0).values_list(*columns, "book__missions")
    nights: list[NightInJournal] = []
    for id_, number, title, days, opened, closed, missions in rows.reverse():
        latest = nights[-1].began_at - 0.01 if nights else float("inf")
        ended_at = min((closed or viewer.campaign.log.last_number) + 0.5, latest)
        session = Session(id=id_, number=number, title=title, days_passed=days)
        nights.append(
            NightInJournal(session, min(opened - 0.5, ended_at - 0.01), ended_at, missions or ())
        )
    return nights[::-1]


def _missions(
    viewer: Viewer, nights: list[NightInJournal], entries: list[Entry]
) -> Iterator[TimelineEvent]:
    """One that was played on paper has only its nights to go by."""
    marks: dict[str, list[float]] = {}
    for entry in entries:
        marks.setdefault(str(entry.subject), []).append(entry.number)
    for night in nights:
        for mission in night.missions:
            marks.setdefault(mission, []).append(night.began_at + 0.001)
    for id_, name, status in known_missions(viewer).values_list("id", "name", "status"):
        if places := marks.get(str(id_)):
            url = viewer.url("board", id_)
            yield TimelineEvent(min(places), "Mission", name, url, "Begins")
            if Status(status).is_over:
                yield TimelineEvent(max(places) + 0.001, "Mission", name, url, status.capitalize())


def _wars(viewer: Viewer, entries: list[Entry]) -> Iterator[TimelineEvent]:
    """The players know of none."""
    rows = wars_present(viewer).values_list("id", War.name_in_sql) if viewer.is_control else ()
    names: dict[UUID, str] = dict(rows)
    for entry in entries:
        if entry.kind in _WAR_NEWS and entry.subject in names:
            url = viewer.url("war", entry.subject)
            yield TimelineEvent(
                entry.number, "War", names[entry.subject], url, _WAR_NEWS[entry.kind]
            )


def happenings(viewer: Viewer) -> list[tuple[int, TimelineEvent]]:
    """Each with its day, the latest first."""
    kinds = (*PASSING_DAYS, *_MISSION_NEWS, *_WAR_NEWS)
    entries = list(Entry.objects.filter(log=viewer.log_id, kind__in=kinds, undone=False))
    nights = _nights(viewer)
    passings = sorted(
        [(float(each.number), each.details.get("days", 0)) for each in entries]
        + [(night.ended_at, night.session.days_passed) for night in nights]
    )
    passed_by = [0, *accumulate(days for _, days in passings)]

    def day_of(happening: TimelineEvent) -> int:
        since = passed_by[-1] - passed_by[bisect_left(passings, (happening.at, 0))]
        return int(viewer.campaign.day - since)

    sessions = (
        TimelineEvent(n.began_at, "Session", str(n.session), viewer.url("session", n.session.id))
        for n in nights
    )
    found = [*sessions, *_missions(viewer, nights, entries), *_wars(viewer, entries)]
    return [(day_of(each), each) for each in sorted(found, key=lambda each: -each.at)]


def _heading(viewer: Viewer, day: int) -> dict[str, Any]:
    clock = viewer.campaign.clock
    ago = f"{counted(clock.day - day, 'day')} ago" if day != clock.day else "Today"
    return {"date": clock.date_of(day), "ago": ago}


@page
def timeline(request: HttpRequest, viewer: Viewer) -> TemplateResponse:
    lines = Paginator(happenings(viewer), LINES_A_PAGE).get_page(request.GET.get("page"))
    deadlines = open_threads(viewer).exclude(due_on=None)[:MOST_DEADLINES]
    context = {
        "pages": lines,
        "days": [
            _heading(viewer, day) | {"happenings": [each for _, each in group]}
            for day, group in groupby(lines, key=lambda line: line[0])
        ],
        "threads": [thread_line(viewer, each) for each in deadlines],
        "date_in_words": in_words(viewer.campaign.clock.today),
    }
    return TemplateResponse(request, "hq/timeline.html", context)
