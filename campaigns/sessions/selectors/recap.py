"""Drafting "Previously…". It is made only from what the players know, so it needs no censoring."""

from collections.abc import Callable, Collection, Iterator
from uuid import UUID

from django.db.models import Q

from campaigns.core.journal import word_all
from campaigns.core.selectors.team import agent_names, members_among
from campaigns.core.viewer import Viewer
from campaigns.missions.selectors.plots import Plot, case_file_of, missions_in_view, plots_among
from campaigns.sessions.models import Register, Session
from campaigns.sessions.selectors.attendance import names_in
from campaigns.sessions.selectors.diary import next_opening
from campaigns.sessions.selectors.earned_stress import claim_of
from campaigns.sessions.selectors.jottings import jottings_of
from swing.journal.models import Entry
from swing.prose.links import for_anyone
from swing.prose.secrets import closed, without_secrets
from swing.prose.sentences import sentences_of
from swing.rules.basics.text import counted, from_the_left
from swing.rules.mechanics import ladder
from swing.rules.plots.case_file import case_file
from swing.rules.plots.plot import Mission, Status
from swing.rules.sessions.session_tally import NightsMarks, act_opened

_TOLD_AS = {
    "advance.stunt": "has a new stunt",
    "agent.unmasked": "was unmasked as Section 11",
    "agent.retired": "has retired",
}
_ON_THE_BOARD = ("mission.ended", "mission.reopened")
_MOST_RETOLD = 10


def recap_of(viewer: Viewer, session: Session, told: Callable[[str], str] = for_anyone) -> str:
    """Control's words if there are any, and otherwise the draft. `told` drops the secrets."""
    draft = map(from_the_left, on_record(viewer, session))
    return told(session.recap) or told("\n".join(draft)) or "Nothing was written down."


def recap_as_written(viewer: Viewer, session: Session) -> str:
    """For a page, which draws the links that its reader knows."""
    return recap_of(viewer, session, str if viewer.is_control else without_secrets)


def draft_with_jottings(viewer: Viewer, session: Session, ids: Collection[UUID]) -> str:
    """The recap as it stands, followed by those of these jottings that it lacks."""
    recap = session.recap or "\n".join(map(from_the_left, on_record(viewer, session)))
    lines = (each.line for each in jottings_of(viewer, session) if each.id in ids)
    new = [closed(line) for line in lines if line not in recap]
    return "\n\n".join(filter(None, [closed(recap), *new])) if new else session.recap


def _in_one_line(text: str) -> str:
    return " ".join(sentence.words for sentence in sentences_of(text, with_secrets=False))


def on_record(viewer: Viewer, session: Session) -> Iterator[str]:
    """Each night is told as it was, whatever has happened since."""
    register, night = session.register, claim_of(viewer, session)
    for found in plots_among(viewer, night.missions):
        if found.mission.status != Status.PLANNED:
            yield from _findings(viewer, register, found, night)
            yield from _progress(viewer, register, found, night)
    yield from _events(viewer, session, register)
    yield from _hurts(viewer, register)
    if session.days_passed:
        yield f"Then {counted(session.days_passed, 'day')} went by."


def _findings(viewer: Viewer, register: Register, found: Plot, night: NightsMarks) -> Iterator[str]:
    mission = found.whole
    acts = tuple(act.but(marks=tuple(night.marks_on(act))) for act in mission.acts)
    finders = names_in(viewer, register, (mark.agent for act in acts for mark in act.marks))
    for act in case_file(mission.but(acts=acts), finders, _in_one_line).acts:
        for finding in act.findings:
            who = " and ".join(finding.finders) or "The team"
            yield f"{who} found “{finding.name}”. {finding.learned}".strip()


def _progress(viewer: Viewer, register: Register, found: Plot, night: NightsMarks) -> Iterator[str]:
    mission = found.whole
    if outcome := _outcome(register, mission):
        yield f"{mission.name} was {outcome}."
        return
    act = act_opened(mission, night)
    if act and act.id in (known.id for known in case_file_of(viewer, found).acts):
        yield f"{mission.name} has reached a new act: {act.name}."


def _outcome(register: Register, mission: Mission) -> Status | None:
    """As the night's form gave it."""
    if night := register.reckoning:
        outcome = night.outcomes.get(mission.id)
        is_news = outcome != night.found.status(mission.id)
    else:
        outcome, is_news = mission.status, mission.id in register.ended
    return outcome if outcome and outcome.is_over and is_news else None


def _hurts(viewer: Viewer, register: Register) -> Iterator[str]:
    hurts = {(hurt.agent, hurt.slot): hurt.text for hurt in register.hurts if hurt.is_news}
    for agent, harm in register.reckoning.harm.items() if register.reckoning else ():
        hurts |= {(agent, slot): text for slot, text in harm.consequences.items()}
    names = names_in(viewer, register, (agent for agent, _ in hurts))
    lines = ((names[a], slot, text) for (a, slot), text in hurts.items() if text and a in names)
    yield from (f"{name} came away with “{text}”." for name, _, text in sorted(lines))


def _agent_of(entry: Entry) -> str:
    return str(entry.details.get("agent") or entry.subject)


def _still_stands(ending: Entry, register: Register) -> bool:
    """The night's form has the last word on what was done on the board before it."""
    night, mission = register.reckoning, str(ending.subject)
    if night is None or ending.number > night.at:
        return True
    return night.found.status(mission).is_over and mission not in night.outcomes


def _events(viewer: Viewer, session: Session, register: Register) -> Iterator[str]:
    entries = _entries(viewer, session)
    # A mission that was reopened is told only if it was ended again, and then once.
    last = {entry.subject: entry for entry in entries if entry.kind in _ON_THE_BOARD}
    endings = [n for n in last.values() if n.kind == "mission.ended" and _still_stands(n, register)]
    yield from (f"{words}." for words in word_all(viewer, endings))

    personal = [entry for entry in entries if entry.kind not in _ON_THE_BOARD]
    names = register.names | agent_names(viewer, map(_agent_of, personal))
    unmasked = {
        str(member.id)
        for member in members_among(viewer, set(map(_agent_of, personal)))
        if member.posting.unmasked
    }
    for entry in personal:
        agent = _agent_of(entry)
        if agent not in names or (entry.kind == "agent.unmasked" and agent not in unmasked):
            continue
        if entry.kind == "advance.skill":
            skill = viewer.rules.skill_name(entry.details["skill"])
            yield f"{names[agent]} is now {ladder.word(entry.details['level'])} at {skill}."
        else:
            yield f"{names[agent]} {_TOLD_AS[entry.kind]}."


def _entries(viewer: Viewer, session: Session) -> list[Entry]:
    """Up to the start of the next session, since a paper night is often tidied up afterwards."""
    entries = Entry.objects.filter(
        log=viewer.log_id,
        number__gt=session.register.opened_at[0],
        kind__in=[*_ON_THE_BOARD, "advance.skill", *_TOLD_AS],
        undone=False,
    )
    # A deleted mission is no longer the players' to know of.
    present = missions_in_view(viewer).values("id")
    entries = entries.filter(~Q(kind__in=_ON_THE_BOARD) | Q(subject__in=present))
    if later := next_opening(viewer, session):
        entries = entries.filter(number__lt=later)
    return list(entries.order_by("number")[:_MOST_RETOLD])
