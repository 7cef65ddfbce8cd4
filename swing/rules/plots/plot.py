"""Missions and plot stress: a row of acts, each unlocked by filling the track of the one before."""

from collections.abc import Iterable, Iterator
from datetime import date
from enum import StrEnum

from swing.rules.basics.frozen import Frozen

MOST_CLUE_STRESS = 3
MOST_CLUE_TIMES = 9
MOST_ACTS = 30
MOST_CLUES = 200
MOST_HANDOUTS = 100
MOST_SCENES = 100
# On one act: every clue as often as it can be earned, and room for the other causes.
MOST_MARKS = MOST_CLUES * (MOST_CLUE_TIMES + 1)


class Status(StrEnum):
    PLANNED = "planned"
    RUNNING = "running"
    WON = "won"
    LOST = "lost"
    SHELVED = "shelved"

    @property
    def is_over(self) -> bool:
        return self not in (Status.PLANNED, Status.RUNNING)

    @property
    def is_finished(self) -> bool:
        """Played to its end, and not only shelved."""
        return self in (Status.WON, Status.LOST)


class Cause(StrEnum):
    CLUE = "clue"
    IMPROVISED = "improvised"
    FATE = "fate"
    SKIP = "skip"


class Mark(Frozen):
    """Plot stress earned. A skip also moves on from an act that has no track."""

    id: str
    cause: Cause
    stress: int
    on: date
    clue: str | None = None
    agent: str | None = None


class Clue(Frozen):
    """It needs a roll if it has a `skill`. Players read `learned`, and only Control `notes`.

    It may lie in a `scene` of its act, and carry a `handout`. Both are ids.
    """

    id: str
    name: str
    stress: int = 1
    times: int = 1
    skill: str = ""
    difficulty: int = 0
    learned: str = ""
    notes: str = ""
    scene: str = ""
    handout: str = ""


class PreparedScene(Frozen):
    """It is Control's alone until it is staged. All but `handouts`, which are ids, is as typed."""

    id: str
    name: str
    text: str = ""
    place: str = ""
    aspects: str = ""
    zones: str = ""
    cast: str = ""
    played: bool = False
    handouts: tuple[str, ...] = ()


def circles_filled(track: int, marks: Iterable[int]) -> Iterator[int]:
    """By each mark in turn. Surplus is lost: it does not carry over."""
    for stress in marks:
        circles = min(stress, track)
        track -= circles
        yield circles


class Act(Frozen):
    """With a `stress` of 0 it has no track, and Control moves it on."""

    id: str
    name: str
    stress: int = 0
    shown: bool = False
    notes: str = ""
    clues: tuple[Clue, ...] = ()
    marks: tuple[Mark, ...] = ()
    scenes: tuple[PreparedScene, ...] = ()

    def clues_in(self, scene: PreparedScene | None) -> list[Clue]:
        """With no scene, those that belong to the act alone."""
        if scene:
            return [clue for clue in self.clues if clue.scene == scene.id]
        scenes = {each.id for each in self.scenes}
        return [clue for clue in self.clues if clue.scene not in scenes]

    @property
    def available(self) -> int:
        return sum(clue.stress * clue.times for clue in self.clues)

    @property
    def was_skipped(self) -> bool:
        return any(mark.cause is Cause.SKIP for mark in self.marks)

    @property
    def filled(self) -> int:
        earned = circles_filled(self.stress, (mark.stress for mark in self.marks))
        return self.stress if self.was_skipped else sum(earned)

    @property
    def is_complete(self) -> bool:
        return self.was_skipped or 0 < self.stress == self.filled

    def findings(self, clue: Clue) -> list[Mark]:
        return [mark for mark in self.marks if mark.clue == clue.id]

    def times_left(self, clue: Clue) -> int:
        return max(clue.times - len(self.findings(clue)), 0)


class Mission(Frozen):
    """Players read the `briefing`, and only Control the `notes`."""

    id: str
    name: str
    status: Status = Status.PLANNED
    briefing: str = ""
    notes: str = ""
    acts: tuple[Act, ...] = ()
    # Each one's id and name.
    handouts: tuple[tuple[str, str], ...] = ()

    @property
    def handouts_found(self) -> set[str]:
        """The ids of those that came with the clues found so far."""
        found = (clue for act in self.acts for clue in act.clues if act.findings(clue))
        return {clue.handout for clue in found if clue.handout}

    @property
    def unlocked(self) -> tuple[Act, ...]:
        """The acts reached so far. One in which something has been earned never locks again."""
        played = [number for number, act in enumerate(self.acts) if act.marks]
        reached = max(played, default=0)
        while reached < len(self.acts) and self.acts[reached].is_complete:
            reached += 1
        return self.acts[: reached + 1]

    @property
    def current_act(self) -> Act | None:
        return self.unlocked[-1] if self.acts else None
