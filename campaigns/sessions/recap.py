"""Drafting "Previously…". It is made only from what the players know, so it needs no censoring."""

from collections.abc import Iterator

from campaigns.core.access import Access
from campaigns.core.journal import word_all
from campaigns.core.team import agent_names
from campaigns.missions.plots import Plot, case_file_of, plots_among
from campaigns.sessions.diary import marks_of, session_after
from campaigns.sessions.models import Session
from swing.journal.models import Entry
from swing.rules import ladder
from swing.rules.plot import Status

_TOLD_AS = {
    "advance.stunt": "has a new stunt",
    "agent.unmasked": "was unmasked as Section 11",
    "agent.retired": "has retired",
}
_MOST_RETOLD = 10


def recap_of(access: Access, session: Session) -> str:
    """Control's words if there are any, and otherwise the draft."""
    return session.recap or "\n".join(_draft(access, session)) or "Nothing was written down."


def _draft(access: Access, session: Session) -> Iterator[str]:
    marks, missions = marks_of(access, session)
    for found in plots_among(access, missions):
        if found.mission.status != Status.PLANNED:
            yield from _findings(access, found, marks)
    yield from _events(access, session)
    names = agent_names(access, (hurt.agent for hurt in session.register.hurts))
    for hurt in session.register.hurts:
        if hurt.agent in names:
            yield f"{names[hurt.agent]} left with “{hurt.text}” ({hurt.slot})."


def _findings(access: Access, found: Plot, marks: set[str]) -> Iterator[str]:
    tonight = {mark["clue"] for act in found.acts for mark in act.marks if mark["id"] in marks}
    case = case_file_of(access, found)
    for finding in (each for act in case.acts for each in act.findings if each.clue in tonight):
        who = " and ".join(finding.finders) or "The team"
        yield f"{who} found “{finding.name}”. {finding.learned}".strip()


def _agent_of(entry: Entry) -> str:
    return str(entry.details.get("agent") or entry.subject)


def _events(access: Access, session: Session) -> Iterator[str]:
    entries = _entries(access, session)
    names = agent_names(
        access, (_agent_of(each) for each in entries if each.kind != "mission.ended")
    )
    outcomes = [entry for entry in entries if entry.kind == "mission.ended"]
    # A mission that was reopened and ended again is told once, as it stands.
    yield from {
        each.subject: f"{words}."
        for each, words in zip(outcomes, word_all(access, outcomes), strict=True)
    }.values()
    for entry in entries:
        name = names.get(_agent_of(entry))
        if name and entry.kind == "advance.skill":
            skill = access.rules.skill_name(entry.details["skill"])
            yield f"{name} is now {ladder.word(entry.details['level'])} at {skill}."
        elif name and entry.kind in _TOLD_AS:
            yield f"{name} {_TOLD_AS[entry.kind]}."


def _entries(access: Access, session: Session) -> list[Entry]:
    """Up to the start of the next session, since a paper night is often tidied up afterwards."""
    entries = Entry.objects.filter(
        log=access.campaign.log_id,
        number__gt=session.register.opened_at[0],
        kind__in=["mission.ended", "advance.skill", *_TOLD_AS],
        undone=False,
    )
    if later := session_after(access, session):
        entries = entries.filter(number__lt=later.register.opened_at[0])
    return list(entries.order_by("number")[:_MOST_RETOLD])
