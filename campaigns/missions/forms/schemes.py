"""The forms on a mission's Opposition page."""

from typing import Any

from django import forms

from campaigns.core.forms.campaign import Switch
from campaigns.missions.actions.debriefing import Engagement
from campaigns.organisations.forms.wars import TRACKS
from swing.rules.mechanics import ladder
from swing.rules.mechanics.harm import LONGEST_TRACK
from swing.rules.wars.turns_taken import Damage
from swing.web.fields import (
    IdField,
    IdsField,
    LineField,
    NumberField,
    OneOfField,
    PageForm,
)


class SetAgainst(PageForm):
    organisation = IdField("Against", required=False)


class SetLead(Switch):
    mission = IdField("Mission")

    def arguments(self) -> dict[str, Any]:
        return {"sequel_id": self.cleaned_data["mission"], "on": self.cleaned_data["on"]}


class SetAppearance(Switch):
    act = IdField("Act")
    opponent = IdField("Who or what")


class RecordDamage(PageForm):
    stands_as = LineField("It stands as")
    target = IdField("Damage falls on")
    track = OneOfField("Track", TRACKS)
    stress = NumberField("Stress", min_value=0, max_value=LONGEST_TRACK)
    damaged = LineField("Skill damaged")
    levels = NumberField("Levels lost", min_value=0, max_value=ladder.TOP, required=False)
    involved = IdsField("Members involved")

    def clean_stands_as(self) -> Engagement | None:
        """Blank, or a war's id, its week and a side, with slashes between."""
        if not (written := self.cleaned_data["stands_as"]):
            return None
        war, _, rest = written.partition("/")
        week, _, side = rest.partition("/")
        if side not in ("0", "1"):
            raise forms.ValidationError("It must stand as an attack or a defence in some war.")
        return Engagement(IdField("War").clean(war), NumberField("Week").clean(week), int(side))

    def arguments(self) -> dict[str, Any]:
        chosen = self.cleaned_data
        damage = Damage(
            target=str(chosen["target"]),
            track=chosen["track"],
            stress=chosen["stress"],
            skill=chosen["damaged"],
            levels=1 if chosen["levels"] is None else chosen["levels"],
        )
        return {"damage": damage, "engagement": chosen["stands_as"], "plotters": chosen["involved"]}
