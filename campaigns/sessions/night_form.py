"""The one form for a whole night."""

import json
from functools import cached_property
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils import timezone

from campaigns.core.access import Access
from campaigns.core.team import member_of, members_among, serving
from campaigns.sessions.actions.nights import missions_to_tally
from campaigns.sessions.earned_stress import marks_of
from campaigns.sessions.forms import PresentField, WhenField, points_field
from campaigns.sessions.models import Session
from campaigns.sessions.night import Harm, Night
from campaigns.sessions.night_boxes import THE_TEAM, Box, Boxes, HarmBoxes, MissionBoxes
from swing.fields import (
    KeyField,
    LineField,
    NumberField,
    OneOfField,
    PageForm,
    ProseField,
    TickField,
)
from swing.journal.versions import version_of
from swing.rules import service
from swing.rules.harm import Track
from swing.rules.healing import MOST_DAYS
from swing.rules.plot import Status
from swing.rules.session_tally import Found

OUTCOMES = [("", "Still running"), ("won", "Won"), ("lost", "Lost"), ("shelved", "Shelved")]


def _field_for(box: Box) -> forms.Field:
    label = f"{box.label} for {box.about}"
    if box.name.startswith("outcome:"):
        return OneOfField(label, OUTCOMES, required=False)
    if box.most is None:
        return LineField(label)
    return NumberField(label, min_value=0, max_value=box.most, required=False)


class NightForm(PageForm):
    outcomes = OUTCOMES

    key = KeyField()
    starts_at = WhenField()
    title = LineField("Title", help_text="Optional. The players see it.")
    points_for = points_field()
    present = PresentField()
    refresh_fate = TickField("If one ends while another runs, refresh the team’s FATE anyway")
    days_passed = NumberField(
        "Days passed",
        min_value=0,
        max_value=MOST_DAYS,
        required=False,
        help_text="In the story, after the harm above.",
    )
    notes = ProseField(
        "What happened",
        help_text="For Control alone. The players get a recap, which you can edit next.",
    )
    # What each box held when the form was drawn. Only those that differ from it are applied, so
    # that a player's own marks in the meantime are not overwritten.
    shown = forms.JSONField(required=False, error_messages={"invalid": "Shown is not valid JSON."})

    def __init__(
        self, access: Access, session: Session | None, posted: QueryDict | None = None
    ) -> None:
        self._access, self._session, self.boxes = access, session, Boxes(posted)
        self._digest = version_of(posted.urlencode()) if posted else ""
        self._has_begun = session is not None and session.status != Session.Status.PLANNED
        came = session.register.present if session else ()
        self.members = members_among(access, {*came, *(str(each.id) for each in serving(access))})
        super().__init__(posted, initial=self._initial())
        self.harm = self._harm_boxes()
        self.missions = self._mission_boxes()

    # What it shows

    def _initial(self) -> dict[str, Any]:
        session = self._session
        initial: dict[str, Any] = {
            "starts_at": timezone.now(),
            "points_for": self._access.rules.points_for,
            "present": [str(member.id) for member in self.members],
            "days_passed": 0,
        }
        if session:
            initial.update(starts_at=session.starts_at, title=session.title, notes=session.notes)
        if session and self._has_begun:
            initial.update(points_for=session.points_for, days_passed=session.days_passed)
            initial.update(present=session.register.present)
        return initial

    def _harm_boxes(self) -> list[HarmBoxes]:
        rules, lines = self._access.rules, []
        for member in serving(self._access):
            agent = member.character.agent
            as_begun = agent if self._has_begun else service.start_session(agent, rules)
            lines.append(self.boxes.for_harm(member, as_begun, rules))
        return lines

    def _mission_boxes(self) -> list[MissionBoxes]:
        own, _ = marks_of(self._access, self._session)
        finders = {str(member.id) for member in self.members}
        plots = missions_to_tally(self._access, self._session)
        lines = [self.boxes.for_mission(found.whole, own, finders) for found in plots]
        return sorted(lines, key=lambda line: not line.is_in_hand)

    @property
    def roll_call(self) -> list[dict[str, Any]]:
        came = self["present"].value() or ()
        return [{"id": m.id, "name": m.name, "came": str(m.id) in came} for m in self.members]

    @cached_property
    def finders(self) -> list[tuple[str, str]]:
        agents = [(str(member.id), f"Found by {member.name}") for member in self.members]
        return [("", "Not found"), (THE_TEAM, "Found by the team"), *agents]

    @property
    def asks_about_fate(self) -> bool:
        running = sum(line.mission.status is Status.RUNNING for line in self.missions)
        return service.ending_asks_about_fate(self._access.rules, others_running=running > 1)

    @property
    def shown_as_json(self) -> str:
        return self.data.get("shown") or json.dumps(
            {box.name: box.stored for box in self.boxes.all}
        )

    # What was changed in it

    def clean(self) -> dict[str, Any]:
        shown = self.cleaned_data.get("shown")
        shown = shown if isinstance(shown, dict) else {}
        self._changed: dict[str, Any] = {}
        for box in self.boxes.all:
            if box.name in self.data and box.value != shown.get(box.name, box.stored):
                try:
                    self._changed[box.name] = _field_for(box).clean(box.value)
                except forms.ValidationError as error:
                    self.add_error(None, error)
        return self.cleaned_data

    def _changes(self, prefix: str) -> dict[str, Any]:
        """By the rest of their names."""
        found = self._changed.items()
        return {
            name.removeprefix(prefix): value for name, value in found if name.startswith(prefix)
        }

    def night(self) -> Night:
        data = self.cleaned_data
        clues = self._changes("finder:").keys() | self._changes("times:").keys()
        outcomes = self._changes("outcome:")
        return Night(
            key=data["key"],
            starts_at=data["starts_at"],
            present=data["present"],
            title=data["title"],
            points_for=data["points_for"],
            clues={clue: self._found(clue) for clue in clues},
            other_stress={act: stress or 0 for act, stress in self._changes("other:").items()},
            reached=list(self._changes("reached:").values()),
            outcomes={id_: Status(each or Status.RUNNING) for id_, each in outcomes.items()},
            refresh_fate=data["refresh_fate"],
            harm={str(line.member.id): self._harm(str(line.member.id)) for line in self.harm},
            days_passed=data["days_passed"] or 0,
            notes=data["notes"],
            notes_began_from=self.data.get("notes-version"),
            digest=self._digest,
        )

    def _found(self, clue: str) -> Found:
        values = {box.name: box.stored for box in self.boxes.all} | self._changed
        by, times = values[f"finder:{clue}"], int(values[f"times:{clue}"] or 0)
        if by in ("", THE_TEAM):
            return Found(times if by else 0, None)
        return Found(times, str(member_of(self._access, by).id))

    def _harm(self, agent: str) -> Harm:
        stress = self._changes(f"stress:{agent}:")
        return Harm(
            fate=self._changed.get(f"fate:{agent}"),
            stress={Track(track): marked or 0 for track, marked in stress.items()},
            consequences=self._changes(f"consequence:{agent}:"),
        )
