"""What happened in a session, as the whole team knows it, whoever asks. It needs no censoring.

Each night is told as it was, whatever has happened since.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import islice

from django.db.models import Q
from django.utils import timezone

from campaigns.core.selectors.team import agent_names, members_among
from campaigns.core.viewer import Viewer
from campaigns.files.models import Thread
from campaigns.missions.selectors.plots import Plot, case_file_of, known_missions, plots_among
from campaigns.sessions.models import Register, Session
from campaigns.sessions.selectors.attendance import names_in
from campaigns.sessions.selectors.diary import next_opening
from campaigns.sessions.selectors.earned_stress import claim_of
from swing.journal.models import Entry
from swing.prose.links import as_words
from swing.prose.sentences import sentences_of
from swing.rules.creation.identity import first_name
from swing.rules.mechanics import ladder
from swing.rules.plots.case_file import case_file
from swing.rules.plots.plot import Mission, Status
from swing.rules.sessions.debrief import Case, Happenings, LooseEnd, ScenePlayed, Wound
from swing.rules.sessions.session_tally import NightsMarks, act_opened

_PERSONAL = ("advance.skill", "advance.stunt", "agent.unmasked", "agent.retired")
_ON_THE_BOARD = ("mission.ended", "mission.reopened")
_MOST_RETOLD = 10
_MOST_THREADS = 4
_SENTENCES_OF_A_BRIEFING = 4
# Threads are often written down on the way home.
_WHILE_IT_IS_FRESH = timedelta(hours=12)


def happenings_of(viewer: Viewer, session: Session, at_hand: Sequence[Plot] = ()) -> Happenings:
    """A page that has loaded the session's missions, among others, gives those `at_hand`."""
    register, night = session.register, claim_of(viewer, session)
    next_entry, next_start = next_opening(viewer, session)
    entries = _entries(viewer, session, next_entry)
    loaded = at_hand or plots_among(viewer, night.missions)
    begun = (each for each in loaded if each.mission.status != Status.PLANNED)
    plots = [each for each in begun if str(each.mission.id) in night.missions]
    hurts = _hurts(register)
    marks = (mark for n in plots for act in n.whole.acts for mark in night.marks_on(act))
    named = [*register.present, *(mark.agent for mark in marks), *(agent for agent, _ in hurts)]
    personal = [entry for entry in entries if entry.kind in _PERSONAL]
    names = _short(
        agent_names(viewer, map(_agent_of, personal)) | names_in(viewer, register, named)
    )
    personal = [entry for entry in personal if _agent_of(entry) in names]

    cases = {str(n.mission.id): _case(viewer, register, n, night, names) for n in plots}
    for id_, ended in _ended_on_the_board(viewer, register, entries).items():
        cases[id_] = replace(cases.get(id_, ended), outcome=ended.outcome)
    return Happenings(
        number=session.number,
        present=[names[each] for each in register.present if each in names],
        cases=list(cases.values()),
        scenes=[ScenePlayed(name, n.clues) for n in register.scenes if (name := _plainly(n.name))],
        wounds=[
            Wound(names[agent], slot, words)
            for (agent, slot), text in sorted(hurts.items())
            if agent in names and (words := _plainly(text))
        ],
        unmasked=[names[each] for each in _unmasked(viewer, personal)],
        retired=[names[_agent_of(n)] for n in personal if n.kind == "agent.retired"],
        gains=_gains(viewer, personal, names),
        threads=_threads(viewer, session, next_start),
        days=session.days_passed,
    )


def _in_one_line(text: str, most: int | None = None) -> str:
    """Its links stay, for each reader's page to draw or to drop."""
    sentences = islice(sentences_of(text, with_secrets=False), most)
    return " ".join(sentence.words for sentence in sentences)


def _plainly(text: str) -> str:
    """For what a player may have written, whose links must not pass for Control's."""
    return as_words(_in_one_line(text))


def _short(names: dict[str, str]) -> dict[str, str]:
    """First names, as long as they tell the agents apart."""
    firsts = [first_name(name) for name in names.values()]
    pairs = zip(names.items(), firsts, strict=True)
    return {
        id_: as_words(first if firsts.count(first) == 1 else name) for (id_, name), first in pairs
    }


def _case(
    viewer: Viewer, register: Register, found: Plot, night: NightsMarks, names: dict[str, str]
) -> Case:
    mission = found.whole
    acts = tuple(act.but(marks=tuple(night.marks_on(act))) for act in mission.acts)
    first_mark = next((mark for act in mission.acts for mark in act.marks), None)
    is_new = any(first_mark in act.marks for act in acts)
    opened = act_opened(mission, night)
    is_known = opened and opened.id in (known.id for known in case_file_of(viewer, found).acts)
    # A new case passes its opening act without a clue, which is no news.
    is_the_first = is_new and opened is next((act for act in mission.acts if act.stress), None)
    tonight = case_file(mission.but(acts=acts), names, _in_one_line)
    return Case(
        name=_plainly(mission.name),
        discoveries=[
            replace(each, name=_plainly(each.name)) for act in tonight.acts for each in act.findings
        ],
        briefing=_in_one_line(mission.briefing, _SENTENCES_OF_A_BRIEFING) if is_new else None,
        new_act=_plainly(opened.name) if opened and is_known and not is_the_first else "",
        outcome=_outcome(register, mission),
    )


def _outcome(register: Register, mission: Mission) -> Status | None:
    """As the night's form gave it."""
    if night := register.reckoning:
        outcome = night.outcomes.get(mission.id)
        is_news = outcome != night.found.status(mission.id)
    else:
        outcome, is_news = mission.status, mission.id in register.ended
    return outcome if outcome and outcome.is_over and is_news else None


def _hurts(register: Register) -> dict[tuple[str, str], str]:
    """By agent and slot."""
    hurts = {(hurt.agent, hurt.slot): hurt.text for hurt in register.hurts if hurt.is_news}
    for agent, harm in register.reckoning.harm.items() if register.reckoning else ():
        hurts |= {(agent, slot): text for slot, text in harm.consequences.items()}
    return hurts


def _agent_of(entry: Entry) -> str:
    return str(entry.details.get("agent") or entry.subject)


def _still_stands(ending: Entry, register: Register) -> bool:
    """The night's form has the last word on what was done on the board before it."""
    night, mission = register.reckoning, str(ending.subject)
    if night is None or ending.number > night.at:
        return True
    return night.found.status(mission).is_over and mission not in night.outcomes


def _ended_on_the_board(
    viewer: Viewer, register: Register, entries: list[Entry]
) -> dict[str, Case]:
    """A mission that was reopened is told only if it was ended again."""
    last = {entry.subject: entry for entry in entries if entry.kind in _ON_THE_BOARD}
    ended = {
        k: n for k, n in last.items() if n.kind == "mission.ended" and _still_stands(n, register)
    }
    missions = known_missions(viewer).filter(id__in=ended).order_by("created_at")
    return {
        str(id_): Case(_plainly(name), outcome=outcome)
        for id_, name, status in missions.values_list("id", "name", "status")
        # An imported entry does not say how.
        if (outcome := Status(ended[id_].details.get("outcome", status))).is_over
    }


def _unmasked(viewer: Viewer, personal: list[Entry]) -> list[str]:
    """Without any whom Control has since put back under cover."""
    ids = {_agent_of(entry) for entry in personal if entry.kind == "agent.unmasked"}
    return [str(member.id) for member in members_among(viewer, ids) if member.posting.unmasked]


def _gains(viewer: Viewer, personal: list[Entry], names: dict[str, str]) -> list[tuple[str, str]]:
    """A skill that rose twice is told once."""
    gains = {}
    for entry in personal:
        who, skill = names[_agent_of(entry)], entry.details.get("skill")
        if entry.kind == "advance.stunt":
            gains[who, ""] = "has a new stunt"
        elif entry.kind == "advance.skill" and skill:
            level = ladder.word(entry.details["level"])
            gains[who, skill] = f"is now {level} at {viewer.rules.skill_name(skill)}"
    return [(who, gain) for (who, _), gain in gains.items()]


def _threads(viewer: Viewer, session: Session, next_start: datetime | None) -> list[LooseEnd]:
    """The team's that were added or settled that night."""
    until = (session.register.closed_on or timezone.now()) + _WHILE_IT_IS_FRESH
    since, until = session.played_at, min(until, next_start or until)
    touched = Q(created_at__range=(since, until)) | Q(settled_at__range=(since, until))
    threads = Thread.objects.filter(touched, log=viewer.log_id, is_private=False)
    ends = []
    for thread in threads.order_by("created_at", "id"):
        is_settled = thread.settled_at is not None and thread.settled_at <= until
        outcome = _plainly(thread.open_outcome) if is_settled else None
        ends.append(LooseEnd(thread.kind, _plainly(thread.line), outcome))
    return [each for each in ends if each.line][-_MOST_THREADS:]


def _entries(viewer: Viewer, session: Session, next_entry: int | None) -> list[Entry]:
    """Up to the start of the next session, since a paper night is often tidied up afterwards."""
    entries = Entry.objects.filter(
        log=viewer.log_id,
        number__gt=session.register.opened_at[0],
        kind__in=[*_ON_THE_BOARD, *_PERSONAL],
        undone=False,
    )
    # A deleted mission is no longer the players' to know of.
    present = known_missions(viewer).values("id")
    entries = entries.filter(~Q(kind__in=_ON_THE_BOARD) | Q(subject__in=present))
    if next_entry:
        entries = entries.filter(number__lt=next_entry)
    return list(entries.order_by("number")[:_MOST_RETOLD])
