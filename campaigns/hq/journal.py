"""The campaign's journal: who did what, session by session."""

from dataclasses import dataclass
from itertools import groupby
from typing import Any
from uuid import UUID

from django.db.models import Q
from django.http import HttpRequest
from django.template.response import TemplateResponse

from campaigns.core.journal import word_all
from campaigns.core.viewer import Viewer
from campaigns.core.views.framing import page
from campaigns.hq.journal_reading import read_back
from campaigns.sessions.models import Register, Session
from swing.journal.models import Entry

ENTRIES_A_PAGE = 40


@dataclass(frozen=True)
class Heading:
    words: str
    session: UUID | None = None


def _heading(entry: Entry, sessions: list[tuple[Session, Register]]) -> Heading:
    for session, register in sessions:
        if entry.subject == session.id or register.covers(entry.number):
            return Heading(str(session), session.id)
    for session, register in sessions:
        if register.opened_at[0] < entry.number:
            return Heading(f"After session {session.number}")
    return Heading("Before the first session")


def _line(viewer: Viewer, entry: Entry, words: str) -> dict[str, Any]:
    may_undo = entry.undoable and (viewer.is_control or entry.actor_id == viewer.player_id)
    return {
        "words": words,
        "who": entry.actors_name or "Someone",
        "at": entry.at,
        "undone": entry.undone,
        "number": entry.number if may_undo else None,
    }


def _sessions_near(viewer: Viewer, entries: list[Entry]) -> list[tuple[Session, Register]]:
    """Latest first: those that these entries name, and those that began up to the last of them."""
    if not entries:
        return []
    begun = viewer.campaign.sessions.filter(number__gt=0)
    before = begun.filter(book__opened_at__0__lt=entries[-1].number).order_by("-number")
    among = Q(book__opened_at__0__gte=entries[-1].number, book__opened_at__0__lte=entries[0].number)
    named = Q(id__in={entry.subject for entry in entries})
    near = list(begun.filter(among | named | Q(id__in=before.values("id")[:1])).order_by("-number"))
    return [(session, session.register) for session in near]


def _before(request: HttpRequest) -> int | None:
    asked = request.GET.get("before", "")
    return int(asked) if asked.isascii() and asked.isdigit() and len(asked) < 10 else None


@page
def journal(request: HttpRequest, viewer: Viewer) -> TemplateResponse:
    before = _before(request)
    entries, older = read_back(viewer, ENTRIES_A_PAGE, before)
    sessions = _sessions_near(viewer, entries)
    worded = zip(entries, word_all(viewer, entries), strict=True)
    groups = [
        (heading, [_line(viewer, entry, words) for entry, words in group])
        for heading, group in groupby(worded, lambda pair: _heading(pair[0], sessions))
    ]
    return TemplateResponse(
        request, "hq/journal.html", {"groups": groups, "older": older, "is_latest": not before}
    )
