"""Drafting "Previously…". It is made only from what the players know, so it needs no censoring."""

from collections.abc import Iterator

from django.db.models import Q

from campaigns.core.access import Access
from campaigns.core.journal import word_all
from campaigns.core.team import agent_names
from campaigns.missions.plots import Plot, case_file_of, plots_where
from campaigns.sessions.diary import earned_in, sessions_of
from campaigns.sessions.models import Session
from swing.journal.models import Entry
from swing.rules.plot import Status

_WORTH_RETELLING = (
    "mission.ended",
    "agent.unmasked",
    "agent.retired",
    "advance.skill",
    "advance.stunt",
)
_MOST_RETOLD = 8


def recap_of(access: Access, session: Session) -> str:
    """Control's words if there are any, and otherwise the draft."""
    return session.recap or "\n".join(_draft(access, session)) or "Nothing was written down."


def _draft(access: Access, session: Session) -> Iterator[str]:
    earned = earned_in(access, session)
    marks = {each.mark for each in earned}
    for found in plots_where(access, Q(mission__in={each.mission for each in earned})):
        if found.mission.status != Status.PLANNED:
            yield from _findings(access, found, marks)
    yield from (f"{words}." for words in word_all(access, _entries(access, session)))
    names = agent_names(access)
    for hurt in session.register.hurts:
        if hurt.agent in names:
            yield f"{names[hurt.agent]} left with a {hurt.slot} consequence, “{hurt.text}”."


def _findings(access: Access, found: Plot, marks: set[str]) -> Iterator[str]:
    tonight = {mark["clue"] for act in found.acts for mark in act.marks if mark["id"] in marks}
    case = case_file_of(access, found)
    for finding in (each for act in case.acts for each in act.findings if each.clue in tonight):
        who = " and ".join(finding.finders) or "The team"
        yield f"{who} found “{finding.name}”. {finding.learned}".strip()


def _entries(access: Access, session: Session) -> list[Entry]:
    """From the end of the session before, so that what was done between the two is told."""
    earlier = [
        each for each in sessions_of(access, Session.Status.PLAYED) if each.number < session.number
    ]
    since = earlier[-1].register.closed_at[0] if earlier else 0
    entries = Entry.objects.filter(
        log=access.campaign.log_id, number__gt=since, kind__in=_WORTH_RETELLING, undone=False
    )
    if session.status == Session.Status.PLAYED:
        entries = entries.filter(number__lte=session.register.closed_at[-1])
    return list(entries.order_by("number")[:_MOST_RETOLD])
