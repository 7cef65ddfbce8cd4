"""The campaign's journal: who did what, session by session."""

from itertools import groupby
from typing import Any

from django.db.models import Q, QuerySet
from django.http import HttpRequest

from campaigns.core.access import Access
from campaigns.core.journal import word_all
from campaigns.core.pages import Page, page, query_of
from campaigns.missions.models import Act
from campaigns.sessions.models import Register, Session
from swing.journal.models import Entry
from swing.rules.plot import Status

ENTRIES_A_PAGE = 40

# A kind that is not listed is kept from the players, so a new one is secret until it is added.
_OPEN_TO_PLAYERS = [
    "campaign.founded", "campaign.renamed", "rules.changed",
    "seat.taken", "seat.left", "seat.removed", "seat.promoted", "seat.demoted",
    "agent.joined", "agent.left", "agent.handed_over", "agent.commissioned", "agent.retired",
    "agent.recalled", "agent.unmasked",
    "stress.marked", "stress.cleared", "fate.set", "fate.refreshed", "swing_dice.set",
    "consequence.written", "consequence.treated", "consequence.lessened", "consequence.removed",
    "temporary_aspect.added", "temporary_aspect.removed",
    "advance.skill", "advance.stunt", "advance.refresh", "advance.transfer",
    "points.awarded", "catch_up.given", "team.stress_cleared", "team.fate_refreshed", "days.passed",
    "session.planned", "session.replanned", "session.cancelled", "session.started",
    "session.joined", "session.ended", "session.reopened", "session.logged",
]  # fmt: skip
# These too, while the players still know the thing that they name.
_WHILE_KNOWN = [
    "mission.started",
    "mission.ended",
    "mission.reopened",
    "clue.found",
    "clue.found_by",
]


def _readable(access: Access) -> QuerySet[Entry]:
    """An undo shows as a line through its original, and players do not see either."""
    entries = Entry.objects.filter(log=access.campaign.log_id, reverses=None)
    if access.is_control:
        return entries
    own = access.campaign.postings.filter(character__owner=access.player_id)
    about_own = Q(subject__in=[id_ for ids in own.values_list("id", "character") for id_ in ids])
    known = access.campaign.missions.filter(deleted_at=None).exclude(status=Status.PLANNED)
    public = Q(kind__in=_OPEN_TO_PLAYERS) | Q(kind__in=_WHILE_KNOWN, subject__in=known.values("id"))
    return entries.filter(about_own | (public & Q(undone=False)))


def _without_clues_taken_back(access: Access, entries: list[Entry]) -> list[Entry]:
    missions = {entry.subject for entry in entries if "clue" in entry.details}
    marked = Act.objects.filter(mission__in=missions, deleted_at=None).values_list(
        "marks", flat=True
    )
    found = {mark["clue"] for marks in marked for mark in marks}
    return [
        entry
        for entry in entries
        if entry.details.get("clue", None) in found or "clue" not in entry.details
    ]


def _heading(entry: Entry, sessions: list[tuple[Session, Register]]) -> str:
    for session, register in sessions:
        if entry.subject == session.id or register.covers(entry.number):
            return str(session)
    before = (session for session, register in sessions if register.opened_at[0] < entry.number)
    return next(
        (f"After session {session.number}" for session in before), "Before the first session"
    )


def _sessions_near(access: Access, entries: list[Entry]) -> list[tuple[Session, Register]]:
    """Latest first: those that these entries name, and those that began up to the last of them."""
    if not entries:
        return []
    begun = access.campaign.sessions.filter(deleted_at=None, number__gt=0)
    before = begun.filter(book__opened_at__0__lt=entries[-1].number).order_by("-number")
    among = Q(book__opened_at__0__gte=entries[-1].number, book__opened_at__0__lte=entries[0].number)
    named = Q(id__in={entry.subject for entry in entries})
    near = list(begun.filter(among | named | Q(id__in=before.values("id")[:1])).order_by("-number"))
    access.hold(near)
    return [(session, session.register) for session in near]


def _before(request: HttpRequest) -> int | None:
    asked = query_of(request).get("before", "")
    return int(asked) if asked.isascii() and asked.isdigit() and len(asked) < 10 else None


@page
def journal(access: Access, request: HttpRequest) -> Page:
    readable, before = _readable(access), _before(request)
    if before:
        readable = readable.filter(number__lt=before)
    fetched = list(readable.select_related("actor").order_by("-number")[: ENTRIES_A_PAGE + 1])
    entries = fetched[:ENTRIES_A_PAGE]
    older = entries[-1].number if fetched[ENTRIES_A_PAGE:] else None
    if not access.is_control:
        entries = _without_clues_taken_back(access, entries)

    sessions = _sessions_near(access, entries)
    lines: list[dict[str, Any]] = [
        {
            "heading": _heading(entry, sessions),
            "words": words,
            "who": str(entry.actor or "Someone"),
            "at": entry.at,
            "undone": entry.undone,
            "number": entry.number
            if entry.undoable
            and (access.is_control or entry.actor_id == access.user.id)
            and not access.seat.viewing_as_player
            else None,
        }
        for entry, words in zip(entries, word_all(access, entries), strict=True)
    ]
    groups = [
        (heading, list(group)) for heading, group in groupby(lines, lambda line: line["heading"])
    ]
    return Page("hq/journal.html", {"groups": groups, "older": older, "is_latest": not before})
