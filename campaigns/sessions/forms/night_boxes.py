"""The boxes of a night's form that depend on the team and the missions."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.http import QueryDict

from campaigns.core.selectors.team import Member
from swing.rules.agents import figures
from swing.rules.agents.agent import Agent
from swing.rules.condition.play import MOST_FATE
from swing.rules.house.house_rules import HouseRules
from swing.rules.mechanics.harm import LONGEST_TRACK, Track
from swing.rules.plots import plot
from swing.rules.sessions.session_tally import NightsMarks, act_skipped_to, before

THE_TEAM = "team"
# For findings that the menu has no one name for: several agents made them, or one who has left.
AS_CREDITED = "credited"
ENDINGS = [("won", "Won"), ("lost", "Lost"), ("shelved", "Shelved")]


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
    finders: list[tuple[str, str]]


@dataclass(frozen=True)
class ActBoxes:
    name: str
    clues: list[ClueBoxes]
    other_stress: Box | None
    is_in_hand: bool


@dataclass(frozen=True)
class MissionBoxes:
    mission: plot.Mission
    is_in_hand: bool
    acts: list[ActBoxes]
    reached: Box
    acts_ahead: list[tuple[str, str]]
    outcome: Box
    outcomes: list[tuple[str, str]]


@dataclass(frozen=True)
class Finders:
    """Names by id: of those whom the form offers, and of all whom the night may have credited."""

    offered: dict[str, str]
    known: dict[str, str]

    def menu(self, tonight: list[str | None]) -> tuple[str, list[tuple[str, str]]]:
        """What is chosen, and the choices."""
        agents = [(id_, f"Found by {name}") for id_, name in self.offered.items()]
        choices = [("", "Not found"), (THE_TEAM, "Found by the team"), *agents]
        credited = list(dict.fromkeys(agent or THE_TEAM for agent in tonight)) or [""]
        if len(credited) == 1 and credited[0] in dict(choices):
            return credited[0], choices
        names = dict.fromkeys(self.known.get(each, "the team") for each in credited)
        return AS_CREDITED, [*choices, (AS_CREDITED, f"Found by {' and '.join(names)}")]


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

    def for_mission(
        self,
        mission: plot.Mission,
        night: NightsMarks,
        later: Sequence[NightsMarks],
        finders: Finders,
        *,
        found_as: plot.Status,
    ) -> MissionBoxes:
        """The mission has the status in which the night left it."""
        id_, name, status = mission.id, mission.name, mission.status
        skipped_to = act_skipped_to(mission, night)
        began = len(before(mission, [night, *later]).unlocked)
        ahead = (act for n, act in enumerate(mission.acts) if n >= began or act is skipped_to)
        has_moved = status is not found_as or any(map(night.marks_on, mission.acts))
        not_over = "Not started" if status is plot.Status.PLANNED else "Still running"
        return MissionBoxes(
            mission,
            is_in_hand=has_moved or status is plot.Status.RUNNING,
            acts=[self._for_act(act, night, finders, mission) for act in mission.acts],
            reached=self._box(
                f"reached:{id_}", "Got as far as", name, skipped_to.id if skipped_to else ""
            ),
            acts_ahead=[("", "As far as the clues take them"), *((n.id, n.name) for n in ahead)],
            outcome=self._box(f"outcome:{id_}", "Outcome", name, status if status.is_over else ""),
            outcomes=[("", not_over), *ENDINGS],
        )

    def _for_act(
        self, act: plot.Act, night: NightsMarks, finders: Finders, mission: plot.Mission
    ) -> ActBoxes:
        clues, own = [], night.marks_on(act)
        for clue in act.clues:
            tonight = [mark.agent for mark in own if mark.clue == clue.id]
            if most := len(tonight) + act.times_left(clue):
                finder, menu = finders.menu(tonight)
                by = self._box(f"finder:{clue.id}", clue.name, "its finder", finder)
                times = self._box(f"times:{clue.id}", "Times", clue.name, len(tonight) or 1, most)
                clues.append(ClueBoxes(by, times, menu))
        is_in_hand = bool(own) or act is mission.current_act
        if not act.stress:
            return ActBoxes(act.name, clues, None, is_in_hand)

        stress = sum(mark.stress for mark in own if mark.cause is plot.Cause.IMPROVISED)
        other = self._box(f"other:{act.id}", act.name, "other plot stress", stress, LONGEST_TRACK)
        return ActBoxes(act.name, clues, other, is_in_hand)
