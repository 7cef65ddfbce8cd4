"""The one form for a whole night."""

import json
from contextlib import suppress
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils import timezone
from django.utils.functional import cached_property

from campaigns.core.selectors.team import member_of, members_among, serving
from campaigns.core.viewer import Viewer
from campaigns.missions.selectors.handouts import handouts_for
from campaigns.sessions.actions.what_happened import Night
from campaigns.sessions.forms.night_boxes import (
    AS_CREDITED,
    ENDINGS,
    THE_TEAM,
    Box,
    Boxes,
    Finders,
    HarmBoxes,
    MissionBoxes,
)
from campaigns.sessions.forms.sessions import TitledNight, points_field
from campaigns.sessions.models import Session
from campaigns.sessions.selectors.answers import absent_at
from campaigns.sessions.selectors.diary import session_of
from campaigns.sessions.selectors.earned_stress import claim_of, missions_to_tally
from campaigns.sessions.selectors.history import (
    is_still_being_played,
    night_as_it_stands,
    setting_of,
)
from swing.rules.careers import service
from swing.rules.condition.healing import MOST_DAYS
from swing.rules.mechanics.harm import Track
from swing.rules.plots.plot import Status
from swing.rules.sessions.reckoning import Harm
from swing.rules.sessions.session_tally import ClueFinding, NightTally
from swing.web.fields import (
    IdsField,
    LineField,
    MarkdownField,
    MarkdownLineField,
    NumberField,
    OneOfField,
    TickField,
)
from swing.web.rewriting import RewritingForm


def _field_for(box: Box) -> forms.Field:
    label = f"{box.label} for {box.about}"
    if box.name.startswith("outcome:"):
        return OneOfField(label, ENDINGS, required=False)
    if box.most is None:
        return LineField(label)
    return NumberField(label, min_value=0, max_value=box.most, required=False)


class NightForm(TitledNight, RewritingForm):
    points_for = points_field()
    present = IdsField("Who came")
    refresh_fate = TickField("If one ends while another runs, refresh the team’s FATE anyway")
    days_passed = NumberField(
        "Days passed",
        min_value=0,
        max_value=MOST_DAYS,
        required=False,
        help_text="In the story, after the harm above.",
    )
    notes = MarkdownField(
        "What happened",
        help_text="For Control alone. The players get a debrief, which you can edit next.",
    )
    handouts = IdsField("Handouts")
    met = MarkdownLineField(
        "People and places", help_text="Names, with commas between. Their files are revealed."
    )
    # What each box held when the form was drawn. Only those that differ from it are applied, so
    # that a player's own marks in the meantime are not overwritten.
    shown = forms.JSONField(required=False, error_messages={"invalid": "Shown is not valid JSON."})

    def __init__(
        self, viewer: Viewer, session: Session | None, posted: QueryDict | None = None
    ) -> None:
        self._viewer, self._session, self.boxes = viewer, session, Boxes(posted)
        self._seen_since: dict[str, str] = {}
        self._has_begun = session is not None and session.status != Session.Status.PLANNED
        self._night, later = night_as_it_stands(viewer, session)
        self._setting = setting_of(viewer, self._night.found.agents)
        came = session.register.present if session else ()
        wanted = {*came, *self._night.found.agents, *(str(each.id) for each in serving(viewer))}
        self.members = members_among(viewer, wanted)
        super().__init__(posted, initial=self._initial(is_fresh=posted is None))
        self._written = self._night.as_written(self._setting)
        self.harm = self._harm_boxes()
        self.missions = self._mission_boxes(later)

    # What it shows

    def _initial(self, *, is_fresh: bool) -> dict[str, Any]:
        session = self._session
        initial: dict[str, Any] = {
            "starts_at": timezone.now(),
            "points_for": self._viewer.rules.points_for,
            "present": [str(member.id) for member in self.members],
            "days_passed": 0,
        }
        if session:
            initial.update(starts_at=session.starts_at, title=session.title, notes=session.notes)
        if is_fresh and not self._has_begun:
            absent = absent_at(self._viewer, initial["starts_at"])
            initial["present"] = [str(each.id) for each in self.members if each.id not in absent]
        if session and self._has_begun:
            initial.update(points_for=session.points_for, days_passed=session.days_passed)
            initial.update(present=session.register.present)
            initial.update(refresh_fate=self._night.refresh_by_order)
        return initial

    def _harm_boxes(self) -> list[HarmBoxes]:
        return [
            self.boxes.for_harm(
                member, fate_and_harm.onto(member.character.agent), self._viewer.rules
            )
            for member in self.members
            if (fate_and_harm := self._written.agents.get(str(member.id)))
        ]

    def _mission_boxes(self, later: list[Session]) -> list[MissionBoxes]:
        viewer, session = self._viewer, self._session
        offered = {str(member.id): member.name for member in self.members}
        finders = Finders(offered, (session.register.names if session else {}) | offered)
        own, since = claim_of(viewer, session), [claim_of(viewer, each) for each in later]
        if session and session.status == Session.Status.PLAYED:
            since.append(claim_of(viewer, None))
        left, lines = self._night.as_left(self._setting), []
        for found in missions_to_tally(viewer, session, own):
            mission = found.whole.but(status=left.status(str(found.mission.id)))
            found_as = self._night.found.status(mission.id)
            lines.append(self.boxes.for_mission(mission, own, since, finders, found_as=found_as))
        return sorted(lines, key=lambda line: not line.is_in_hand)

    @cached_property
    def hidden_handouts(self) -> list[dict[str, Any]]:
        in_hand = [line.mission.id for line in self.missions if line.is_in_hand]
        hidden = handouts_for(self._viewer).filter(mission__in=in_hand, revealed=False)
        ticked = self["handouts"].value() or ()
        rows = hidden.values_list("id", "name")
        return [{"id": id_, "name": name, "is_ticked": str(id_) in ticked} for id_, name in rows]

    @property
    def is_of_the_past(self) -> bool:
        return bool(self._session and not is_still_being_played(self._viewer, self._session))

    @property
    def roll_call(self) -> list[dict[str, Any]]:
        came = self["present"].value() or ()
        return [{"id": m.id, "name": m.name, "came": str(m.id) in came} for m in self.members]

    @property
    def asks_about_fate(self) -> bool:
        rules = self._viewer.rules.but(fate_refresh=self._night.fate_refresh)
        may_matter = len(self._written.running) > 1 or self._night.refresh_by_order
        return service.ending_asks_about_fate(rules, others_running=may_matter)

    @property
    def shown_as_json(self) -> str:
        now = {box.name: box.stored for box in self.boxes.all}
        return json.dumps(self._shown | self._seen_since if self.is_bound else now)

    # What was changed in it

    @cached_property
    def _shown(self) -> dict[str, str]:
        with suppress(forms.ValidationError):
            if isinstance(shown := self.fields["shown"].clean(self.data.get("shown")), dict):
                return shown
        return {}

    def stored(self, viewer: Viewer, /, **route: Any) -> dict[str, Any]:
        session = session_of(viewer, self._session.id) if self._session else Session()
        return {"title": session.title, "notes": session.notes}

    def clean(self) -> dict[str, Any]:
        shown = self._shown
        self._changed: dict[str, Any] = {}
        for box in self.boxes.all:
            if box.name in self.data and box.value != shown.get(box.name, box.stored):
                try:
                    self._check_not_rewritten(box, shown.get(box.name, box.stored))
                    self._changed[box.name] = _field_for(box).clean(box.value)
                except forms.ValidationError as error:
                    self.add_error(None, error)
        return self.cleaned_data

    def _check_not_rewritten(self, box: Box, shown: str) -> None:
        """A player may have written a consequence on their phone since the form was drawn."""
        if box.name.startswith("consequence:") and box.stored not in ("", shown, box.value):
            self._seen_since[box.name] = box.stored
            raise forms.ValidationError(
                f"{box.label} for {box.about} has since become “{box.stored}”. "
                "Nothing is saved. Save again to replace that."
            )

    def _changes(self, prefix: str) -> dict[str, Any]:
        """By the rest of their names."""
        found = self._changed.items()
        return {
            name.removeprefix(prefix): value for name, value in found if name.startswith(prefix)
        }

    def arguments(self) -> dict[str, Any]:
        return {"night": self._what_happened()}

    def _what_happened(self) -> Night:
        data = self.cleaned_data
        clues = self._changes("finder:").keys() | self._changes("times:").keys()
        outcomes = self._changes("outcome:")
        return Night(
            starts_at=data["starts_at"],
            present=list(map(str, data["present"])),
            title=data["title"],
            points_for=data["points_for"],
            tally=NightTally(
                clues={clue: self._found(clue) for clue in clues},
                other_stress={act: n or 0 for act, n in self._changes("other:").items()},
                reached=self._changes("reached:"),
            ),
            outcomes={id_: Status(each or Status.RUNNING) for id_, each in outcomes.items()},
            refresh_fate=data["refresh_fate"],
            harm={str(line.member.id): self._harm(str(line.member.id)) for line in self.harm},
            days_passed=data["days_passed"] or 0,
            notes=data["notes"],
            handouts=data["handouts"],
            met=data["met"],
        )

    def _found(self, clue: str) -> ClueFinding:
        values = {box.name: box.stored for box in self.boxes.all} | self._changed
        by, times = values[f"finder:{clue}"], int(values[f"times:{clue}"] or 0)
        finder = None if by in ("", THE_TEAM, AS_CREDITED) else str(member_of(self._viewer, by).id)
        return ClueFinding(times if by else 0, finder, keeps_credit=by == AS_CREDITED)

    def _harm(self, agent: str) -> Harm:
        stress = self._changes(f"stress:{agent}:")
        return Harm(
            fate=self._changed.get(f"fate:{agent}"),
            stress={Track(track): marked or 0 for track, marked in stress.items()},
            consequences=self._changes(f"consequence:{agent}:"),
        )
