"""The boxes of a night's form that depend on the team and the missions."""

from dataclasses import dataclass

from django.http import QueryDict

from campaigns.core.team import Member
from swing.rules import figures, plot
from swing.rules.agent import Agent
from swing.rules.harm import LONGEST_TRACK, Track
from swing.rules.house_rules import HouseRules
from swing.rules.play import MOST_FATE

THE_TEAM = "team"


@dataclass(frozen=True)
class Box:
    """A bare input. A night has a hundred or more, which as Django fields would be slow to draw.

    Its name is a kind and ids, as in `stress:<agent>:physical`. One with a `most` holds a number.
    """

    name: str
    label: str
    about: str
    stored: str
    value: str
    most: int | None

    @property
    def id(self) -> str:
        return self.name.replace(":", "-")


@dataclass(frozen=True)
class HarmBoxes:
    member: Member
    numbers: list[Box]
    consequences: list[Box]

    @property
    def has_consequences(self) -> bool:
        return any(box.value for box in self.consequences)


@dataclass(frozen=True)
class ClueBoxes:
    finder: Box
    times: Box


@dataclass(frozen=True)
class ActBoxes:
    name: str
    clues: list[ClueBoxes]
    other_stress: Box | None


@dataclass(frozen=True)
class MissionBoxes:
    mission: plot.Mission
    is_in_hand: bool
    acts: list[ActBoxes]
    reached: Box
    outcome: Box

    @property
    def acts_ahead(self) -> list[tuple[str, str]]:
        ahead = self.mission.acts[len(self.mission.unlocked) :]
        return [("", "As far as the clues take them"), *((act.id, act.name) for act in ahead)]


class Boxes:
    """Makes boxes, filled from what was posted or else from what is stored, and keeps them all."""

    def __init__(self, posted: QueryDict | None) -> None:
        self._posted = posted or QueryDict()
        self.all: list[Box] = []

    def _box(
        self, name: str, label: str, about: str, stored: object, most: int | None = None
    ) -> Box:
        box = Box(name, label, about, str(stored), self._posted.get(name, str(stored)), most)
        self.all.append(box)
        return box

    def for_harm(self, member: Member, agent: Agent, rules: HouseRules) -> HarmBoxes:
        id_, name = member.id, member.name
        numbers = [self._box(f"fate:{id_}", "FATE", name, figures.fate(agent), MOST_FATE)]
        for track in Track:
            marked = figures.marked_stress(agent, track, rules)
            most = figures.stress_track(agent, track, rules).value
            numbers.append(self._box(f"stress:{id_}:{track}", track.title(), name, marked, most))

        texts = {slot: each.text for slot, each in agent.condition.consequences.items()}
        consequences = [
            self._box(f"consequence:{id_}:{slot.id}", slot.name, name, texts.get(slot.id, ""))
            for slot in figures.consequence_slots(agent, rules)
        ]
        return HarmBoxes(member, numbers, consequences)

    def for_mission(self, mission: plot.Mission, own: set[str], finders: set[str]) -> MissionBoxes:
        """`own` are this session's marks, and `finders` the agents that the form can name."""
        has_marks = any(mark.id in own for act in mission.acts for mark in act.marks)
        outcome = mission.status if mission.status.is_over else ""
        return MissionBoxes(
            mission,
            is_in_hand=has_marks or mission.status is plot.Status.RUNNING,
            acts=[self._for_act(act, own, finders) for act in mission.acts],
            reached=self._box(f"reached:{mission.id}", "Got as far as", mission.name, ""),
            outcome=self._box(f"outcome:{mission.id}", "Outcome", mission.name, outcome),
        )

    def _for_act(self, act: plot.Act, own: set[str], finders: set[str]) -> ActBoxes:
        clues = []
        for clue in act.clues:
            tonight = [mark.agent for mark in act.findings(clue) if mark.id in own]
            if most := len(tonight) + act.times_left(clue):
                finder = "" if not tonight else tonight[0] if tonight[0] in finders else THE_TEAM
                by = self._box(f"finder:{clue.id}", clue.name, "its finder", finder)
                times = self._box(f"times:{clue.id}", "Times", clue.name, len(tonight) or 1, most)
                clues.append(ClueBoxes(by, times))
        if not act.stress:
            return ActBoxes(act.name, clues, None)

        improvised = [mark for mark in act.marks if mark.cause is plot.Cause.IMPROVISED]
        stress = sum(mark.stress for mark in improvised if mark.id in own)
        other = self._box(f"other:{act.id}", act.name, "other plot stress", stress, LONGEST_TRACK)
        return ActBoxes(act.name, clues, other)
