"""Drafting "Previously…". It is made only from what the players know, so it needs no censoring."""

from collections.abc import Iterator

from django.db.models import Q

from campaigns.core.access import Access
from campaigns.core.journal import word_all
from campaigns.core.team import active, agent_names
from campaigns.missions.plots import Plot, case_file_of, missions_in_view, plots_among
from campaigns.sessions.diary import session_after
from campaigns.sessions.earned_stress import marks_of
from campaigns.sessions.models import Session
from swing.journal.models import Entry
from swing.rules import ladder
from swing.rules.plot import Status
from swing.rules.text import counted

_TOLD_AS = {
    "advance.stunt": "has a new stunt",
    "agent.unmasked": "was unmasked as Section 11",
    "agent.retired": "has retired",
}
_MOST_RETOLD = 10


def recap_of(access: Access, session: Session) -> str:
    """Control's words if there are any, and otherwise the draft."""
    return session.recap or "\n".join(on_record(access, session)) or "Nothing was written down."


def on_record(access: Access, session: Session) -> Iterator[str]:
    marks, missions = marks_of(access, session)
    for found in plots_among(access, missions):
        if found.mission.status != Status.PLANNED:
            yield from _progress(access, session, found, marks)
    yield from _events(access, session)
    hurts = [hurt for hurt in session.register.hurts if hurt.is_news]
    names = agent_names(access, (hurt.agent for hurt in hurts))
    yield from (f"{names[h.agent]} came away with “{h.text}”." for h in hurts if h.agent in names)
    if session.days_passed:
        yield f"Then {counted(session.days_passed, 'day')} went by."


def _progress(access: Access, session: Session, found: Plot, marks: set[str]) -> Iterator[str]:
    case = case_file_of(access, found)
    tonight = [(act, mark) for act in found.acts for mark in act.marks if mark["id"] in marks]
    clues = {mark["clue"] for _, mark in tonight}
    for finding in (each for act in case.acts for each in act.findings if each.clue in clues):
        who = " and ".join(finding.finders) or "The team"
        yield f"{who} found “{finding.name}”. {finding.learned}".strip()

    if case.id in session.register.ended and case.status.is_over:
        yield f"{case.name} was {case.status}."
    elif tonight:
        last_act, last_mark = tonight[-1]
        known = [act.id for act in case.acts]
        moved_on = found.whole_act(last_act).is_complete and last_mark == last_act.marks[-1]
        reached = case.acts[known.index(str(last_act.id)) + 1 :]
        if moved_on and reached:
            yield f"{case.name} has reached a new act: {reached[0].name}."


def _agent_of(entry: Entry) -> str:
    return str(entry.details.get("agent") or entry.subject)


def _events(access: Access, session: Session) -> Iterator[str]:
    entries = _entries(access, session)
    # A mission that was reopened and ended again is told once, as it stands.
    outcomes = {entry.subject: entry for entry in entries if entry.kind == "mission.ended"}
    yield from (f"{words}." for words in word_all(access, outcomes.values()))

    personal = [entry for entry in entries if entry.kind != "mission.ended"]
    names = agent_names(access, map(_agent_of, personal))
    unmasked = {str(member.id) for member in active(access) if member.posting.unmasked}
    for entry in personal:
        agent = _agent_of(entry)
        if agent not in names or (entry.kind == "agent.unmasked" and agent not in unmasked):
            continue
        if entry.kind == "advance.skill":
            skill = access.rules.skill_name(entry.details["skill"])
            yield f"{names[agent]} is now {ladder.word(entry.details['level'])} at {skill}."
        else:
            yield f"{names[agent]} {_TOLD_AS[entry.kind]}."


def _entries(access: Access, session: Session) -> list[Entry]:
    """Up to the start of the next session, since a paper night is often tidied up afterwards."""
    entries = Entry.objects.filter(
        log=access.campaign.log_id,
        number__gt=session.register.opened_at[0],
        kind__in=["mission.ended", "advance.skill", *_TOLD_AS],
        undone=False,
    )
    # A deleted mission is no longer the players' to know of.
    present = missions_in_view(access).values("id")
    entries = entries.filter(~Q(kind="mission.ended") | Q(subject__in=present))
    if later := session_after(access, session):
        entries = entries.filter(number__lt=later.register.opened_at[0])
    return list(entries.order_by("number")[:_MOST_RETOLD])
