"""A mission as the players know it. These types have no room for Control's secrets."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from swing.rules.plots.plot import Act, Mission, Status


@dataclass(frozen=True)
class Finding:
    clue: str
    name: str
    learned: str
    finders: tuple[str, ...]


@dataclass(frozen=True)
class KnownAct:
    """A hidden track has 0 circles, and so looks the same as no track."""

    id: str
    name: str
    circles: int
    filled: int
    findings: tuple[Finding, ...]


@dataclass(frozen=True)
class CaseFile:
    id: str
    name: str
    status: Status
    briefing: str
    acts: tuple[KnownAct, ...]

    @property
    def current_act(self) -> KnownAct | None:
        return self.acts[-1] if self.acts else None


def case_file(
    mission: Mission, agent_names: Mapping[str, str], told: Callable[[str], str]
) -> CaseFile:
    """`told` gives as much of a long text as the players may read."""
    # An act that Control has moved in behind the team is unlocked, but they have never seen it.
    seen = [act for act in mission.unlocked if act.marks or act is mission.current_act]
    acts = tuple(_known(act, agent_names, told) for act in seen)
    return CaseFile(mission.id, mission.name, mission.status, told(mission.briefing), acts)


def _known(act: Act, agent_names: Mapping[str, str], told: Callable[[str], str]) -> KnownAct:
    clues = {clue.id: clue for clue in act.clues}
    # In the order found, since the order written could show that some are missing.
    found = dict.fromkeys(clues[mark.clue] for mark in act.marks if mark.clue in clues)
    findings = []
    for clue in found:
        finders = (agent_names.get(mark.agent or "") for mark in act.findings(clue))
        named = tuple(dict.fromkeys(name for name in finders if name))
        findings.append(Finding(clue.id, clue.name, told(clue.learned), named))
    circles, filled = (act.stress, act.filled) if act.shown else (0, 0)
    return KnownAct(act.id, act.name, circles, filled, tuple(findings))
