"""What `swing audit` says about a file."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from swing.reference.files import ReadFile, open_file, title
from swing.rules import figures
from swing.rules.files.agents import ReadAgent
from swing.rules.files.reading import Unreadable
from swing.rules.harm import Track
from swing.rules.plot import Act
from swing.rules.problems import Problem
from swing.rules.text import counted


class Verdict(IntEnum):
    """These are also the exit codes."""

    LEGAL = 0
    ILLEGAL = 1
    UNREADABLE = 2


@dataclass(frozen=True)
class Report:
    verdict: Verdict
    data: dict[str, Any]
    text: str


def audit(file: str) -> Report:
    try:
        read = open_file(file)
    except Unreadable as error:
        data = {"file": file, "error": str(error)}
        return Report(Verdict.UNREADABLE, data, f"{file}: cannot be read. {error}")
    verdict = Verdict.LEGAL if read.review.legal else Verdict.ILLEGAL
    return Report(verdict, {"file": file, **_data(read)}, f"{file}: {_text(read)}")


def _data(read: ReadFile) -> dict[str, Any]:
    findings = {
        "legal": read.review.legal,
        "problems": [_problem_data(problem) for problem in read.review.problems],
        "notes": [_problem_data(note) for note in read.review.notes],
    }
    if isinstance(read, ReadAgent):
        return {"name": read.agent.name, **findings, **_agent_data(read)}
    acts = [_act_data(act) for act in read.mission.acts]
    return {"name": read.mission.name, **findings, "acts": acts}


def _text(read: ReadFile) -> str:
    review = read.review
    verdict = "is legal" if review.legal else f"has {counted(len(review.problems), 'problem')}"
    if isinstance(read, ReadAgent):
        summary = [_agent_text(read)]
    else:
        summary = [_act_text(act) for act in read.mission.acts]
    return "\n  ".join(
        [
            f"{title(read)} {verdict}.",
            *summary,
            *(f"Problem: {problem.message}" for problem in review.problems),
            *(f"Note: {note.message}" for note in review.notes),
        ]
    )


def _problem_data(problem: Problem) -> dict[str, str]:
    return {"code": problem.code, "place": problem.place, "message": problem.message}


def _stress(read: ReadAgent) -> dict[str, int]:
    return {
        track.value: figures.stress_track(read.agent, track, read.rules).value for track in Track
    }


def _agent_data(read: ReadAgent) -> dict[str, Any]:
    return {
        "skill_points": read.agent.skill_points,
        "refresh": figures.refresh(read.agent).value,
        "stress": _stress(read),
    }


def _agent_text(read: ReadAgent) -> str:
    stress = ", ".join(f"{track} {circles}" for track, circles in _stress(read).items())
    points = counted(read.agent.skill_points, "skill point")
    return f"{points}; refresh {figures.refresh(read.agent).value}; stress: {stress}."


def _act_data(act: Act) -> dict[str, Any]:
    return {"name": act.name, "stress": act.stress, "available": act.available}


def _act_text(act: Act) -> str:
    track = f"a track of {act.stress}" if act.stress else "no track"
    clues = f"; clues worth {act.available}" if act.clues else ""
    return f"{act.name}: {track}{clues}."
