"""The one form for a whole night. Its boxes depend on the team and the missions."""

import json
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils import timezone

from campaigns.core.access import Access
from campaigns.core.team import Member, active, everyone, member_of
from campaigns.sessions.actions.nights import Harm, Night, missions_to_tally
from campaigns.sessions.diary import marks_of
from campaigns.sessions.forms import PresentField, WhenField, points_field
from campaigns.sessions.models import Session
from swing.fields import KeyField, LineField, NumberField, PageForm, ProseField
from swing.rules import figures, plot, service
from swing.rules.harm import LONGEST_TRACK, Track
from swing.rules.healing import MOST_DAYS
from swing.rules.play import MOST_FATE
from swing.rules.tally import Found


@dataclass(frozen=True)
class Box:
    """A bare input. A night has a hundred or more, which as Django fields would be slow to draw."""

    name: str
    label: str
    value: str
    most: int | None = None

    @property
    def id(self) -> str:
        return self.name.replace(":", "-")


class NightForm(PageForm):
    key = KeyField()
    starts_at = WhenField()
    title = LineField("Title", help_text="Optional. The players see it.")
    points_for = points_field()
    present = PresentField()
    days_passed = NumberField(
        "Days passed",
        min_value=0,
        max_value=MOST_DAYS,
        required=False,
        help_text="In the story, after the harm above. Lowering this later undoes no healing.",
    )
    notes = ProseField(
        "What happened",
        help_text="For Control alone. The players get a recap, which you can edit next.",
    )
    # What each box held when the form was drawn. Only those that differ from it are applied.
    shown = forms.JSONField(required=False, error_messages={"invalid": "Shown is not valid JSON."})

    def __init__(
        self, access: Access, session: Session | None, posted: QueryDict | None = None
    ) -> None:
        self._access, self._session, self._posted = access, session, posted or QueryDict()
        self._stored: dict[str, str] = {}
        self._boxes: list[tuple[Box, str]] = []
        self.members = self._members()
        super().__init__(posted, initial=self._initial())
        self.harm = [self._harm_boxes(member) for member in self.members if member.is_serving]
        self.missions = self._mission_boxes()

    # What the form shows

    def _members(self) -> list[Member]:
        came = self._session.register.present if self._session else ()
        members = active(self._access)
        if not set(came) <= {str(member.id) for member in members}:
            members = everyone(self._access)
        return [each for each in members if each.is_serving or str(each.id) in came]

    def _initial(self) -> dict[str, Any]:
        session = self._session
        if session and session.status != Session.Status.PLANNED:
            columns = ("starts_at", "title", "points_for", "days_passed", "notes")
            return {name: getattr(session, name) for name in columns} | {
                "present": session.register.present
            }
        planned = (
            {name: getattr(session, name) for name in ("starts_at", "title", "notes")}
            if session
            else {}
        )
        everybody = [str(member.id) for member in self.members]
        usual = {
            "starts_at": timezone.now(),
            "points_for": self._access.rules.points_for,
            "days_passed": 0,
        }
        return usual | planned | {"present": everybody}

    def _box(
        self, name: str, label: str, whose: str, stored: object, most: int | None = None
    ) -> Box:
        self._stored[name] = str(stored)
        box = Box(name, label, self._posted.get(name, str(stored)), most)
        self._boxes.append((box, f"{label} for {whose}"))
        return box

    def _harm_boxes(self, member: Member) -> dict[str, Any]:
        agent, rules, id_, name = member.character.agent, self._access.rules, member.id, member.name
        if not self._session or self._session.status == Session.Status.PLANNED:
            agent = service.start_session(agent, rules)
        numbers = [self._box(f"fate:{id_}", "FATE", name, figures.fate(agent), MOST_FATE)]
        for track in Track:
            marked, most = (
                figures.marked_stress(agent, track, rules),
                figures.stress_track(agent, track, rules).value,
            )
            numbers.append(
                self._box(f"stress:{id_}:{track}", track.capitalize(), name, marked, most)
            )
        hurts = {slot: each.text for slot, each in agent.condition.consequences.items()}
        texts = [
            self._box(f"consequence:{id_}:{slot.id}", slot.name, name, hurts.get(slot.id, ""))
            for slot in figures.consequence_slots(agent, rules)
        ]
        return {
            "id": id_,
            "name": name,
            "numbers": numbers,
            "texts": texts,
            "is_hurt": any(b.value for b in texts),
        }

    def _mission_boxes(self) -> list[dict[str, Any]]:
        access, session = self._access, self._session
        own, _ = marks_of(access, session)
        return [
            {
                "mission": mission,
                "has_marks": any(mark.id in own for act in mission.acts for mark in act.marks),
                "acts": [
                    self._act_boxes(act, own) for act in mission.acts if act.clues or act.stress
                ],
            }
            for mission in (found.whole for found in missions_to_tally(access, session))
        ]

    def _act_boxes(self, act: plot.Act, own: set[str]) -> dict[str, Any]:
        clues = []
        for clue in act.clues:
            tonight = [mark for mark in act.findings(clue) if mark.id in own]
            if most := len(tonight) + act.times_left(clue):
                finder = (tonight[0].agent or "team") if tonight else ""
                by = self._box(f"finder:{clue.id}", clue.name, "finder", finder)
                times = self._box(
                    f"times:{clue.id}", "Times", f"“{clue.name}”", max(len(tonight), 1), most
                )
                clues.append({"clue": clue, "by": by, "times": times})
        stress = sum(
            m.stress for m in act.marks if m.id in own and m.cause is plot.Cause.IMPROVISED
        )
        other = act.stress and self._box(
            f"other:{act.id}", act.name, "other plot stress", stress, LONGEST_TRACK
        )
        return {"act": act, "clues": clues, "other": other}

    @property
    def roll_call(self) -> list[dict[str, Any]]:
        came = self["present"].value() or ()
        return [{"id": m.id, "name": m.name, "came": str(m.id) in came} for m in self.members]

    @cached_property
    def finders(self) -> list[tuple[str, str]]:
        agents = [(str(member.id), f"Found by {member.name}") for member in self.members]
        return [("", "Not found"), ("team", "Found by the team"), *agents]

    @property
    def shown_as_json(self) -> str:
        return self._posted.get("shown") or json.dumps(self._stored)

    # What was changed in it

    def clean(self) -> dict[str, Any]:
        shown = self.cleaned_data.get("shown")
        shown = self._stored | (shown if isinstance(shown, dict) else {})
        self._values: dict[str, Any] = {}
        self._changed: list[str] = []
        for box, label in self._boxes:
            field = (
                LineField(label)
                if box.most is None
                else NumberField(label, min_value=0, max_value=box.most, required=False)
            )
            try:
                self._values[box.name] = field.clean(box.value)
            except forms.ValidationError as error:
                self.add_error(None, error)
            if box.name in self.data and box.value != shown[box.name]:
                self._changed.append(box.name)
        return self.cleaned_data

    def night(self) -> Night:
        changed: dict[str, list[list[str]]] = defaultdict(list)
        for name in self._changed:
            kind, *about = name.split(":")
            changed[kind].append(about)
        data, values = self.cleaned_data, self._values
        return Night(
            key=data["key"],
            starts_at=data["starts_at"],
            present=data["present"],
            title=data["title"],
            points_for=data["points_for"],
            clues={clue: self._found(clue) for (clue,) in changed["finder"] + changed["times"]},
            other_stress={act: values[f"other:{act}"] or 0 for (act,) in changed["other"]},
            harm={str(line["id"]): self._harm(str(line["id"]), changed) for line in self.harm},
            days_passed=data["days_passed"] or 0,
            notes=data["notes"],
            notes_began_from=self.data.get("notes-seen") or self.data.get("notes-version"),
        )

    def _found(self, clue: str) -> Found:
        by = self._values[f"finder:{clue}"]
        finder = str(member_of(self._access, by).id) if by not in ("", "team") else None
        return Found((self._values[f"times:{clue}"] or 0) if by else 0, finder)

    def _harm(self, agent: str, changed: dict[str, list[list[str]]]) -> Harm:
        values = self._values
        return Harm(
            fate=values[f"fate:{agent}"] if [agent] in changed["fate"] else None,
            stress={
                Track(t): values[f"stress:{agent}:{t}"] or 0
                for id_, t in changed["stress"]
                if id_ == agent
            },
            consequences={
                s: values[f"consequence:{agent}:{s}"]
                for id_, s in changed["consequence"]
                if id_ == agent
            },
        )
