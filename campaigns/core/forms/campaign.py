"""What a campaign's buttons and forms send."""

from typing import Any

from django import forms
from django.http import QueryDict
from pydantic import ValidationError

from campaigns.core.models import LONGEST_PITCH
from campaigns.core.viewer import Viewer
from swing.rules.house.house_effects import HouseEffect, patterns
from swing.rules.house.house_rule_labels import CHOICES, FIGURES
from swing.rules.house.house_rules import HouseStunt
from swing.rules.mechanics import ladder
from swing.web.autosave import AutosaveForm
from swing.web.fields import (
    IdField,
    LineField,
    NumberField,
    OneOfField,
    PageForm,
    ProseField,
    TargetedNumberField,
    TickField,
)
from swing.web.rewriting import RewritingForm


class Switch(PageForm):
    on = NumberField("On", min_value=0, max_value=1)


class NameCampaign(PageForm):
    name = LineField("Campaign’s name", required=True)


class RenameCampaign(NameCampaign, RewritingForm):
    def stored(self, viewer: Viewer, /, **route: Any) -> dict[str, Any]:
        return {"name": viewer.campaign.name}


class Pitch(RewritingForm):
    pitch = ProseField("Your pitch", help_text="Anyone with the link can read it, so no secrets.")

    def clean_pitch(self) -> str:
        pitch: str = self.cleaned_data["pitch"]
        if len(pitch) > LONGEST_PITCH:
            raise forms.ValidationError(
                f"A pitch holds {LONGEST_PITCH} characters, not {len(pitch)}."
            )
        return pitch

    def stored(self, viewer: Viewer, /, **route: Any) -> dict[str, Any]:
        return {"pitch": viewer.campaign.pitch}


class NameGuest(PageForm):
    name = LineField("Your name", required=True, help_text="What the table calls you.")


class ChooseAgent(PageForm):
    agent = IdField("Agent")


class ChooseSeat(PageForm):
    seat = IdField("Player")


class HandOver(ChooseSeat):
    player = OneOfField(
        "Did they play this agent before?",
        [("", "Choose…"), ("same", "Yes: give back what they wrote"), ("new", "No: someone new")],
        required=False,
    )


class AnswerRequest(PageForm):
    answer = TargetedNumberField("Answer", gives=("key", "allowed"))


class Waive(PageForm):
    problem = LineField("Problem", required=True)


class ChooseSlot(PageForm):
    slot = LineField("Consequence", required=True)


class Treat(PageForm):
    slot = TargetedNumberField("Consequence", gives=("slot", "steps"))


class AddSkill(PageForm):
    name = LineField("Skill’s name", required=True)
    summary = LineField("What it covers")


class AddStunt(PageForm):
    name = LineField("Stunt’s name", required=True)
    rule = ProseField("Its rule", required=True)
    pattern = OneOfField(
        "At the table, it",
        [("", "Is left to Control"), *((key, each.name) for key, each in patterns().items())],
        required=False,
    )
    skill = LineField("With the skill")
    amount = NumberField("By how much", min_value=-ladder.TOP, max_value=ladder.TOP, required=False)
    when = LineField(
        "It applies", help_text="Such as “when wearing evening dress”. Blank is always."
    )
    costs_fate = TickField("It costs 1 FATE")
    once_per = OneOfField(
        "It works",
        [("", "Any number of times"), ("scene", "Once a scene"), ("session", "Once a session")],
        required=False,
    )

    def clean(self) -> None:
        if self.errors:
            return
        typed = self.cleaned_data
        details = {name: typed[name] for name in HouseEffect.model_fields}
        if not typed["pattern"] and any(details.values()):
            raise forms.ValidationError({"pattern": "Choose what it does at the table."})
        try:
            self._stunt = HouseStunt(
                name=typed["name"],
                rule=typed["rule"],
                does=HouseEffect(**details) if typed["pattern"] else None,
                once_per=typed["once_per"] or None,
            )
        except ValidationError as error:
            raise forms.ValidationError(
                {"pattern": f"{error.errors()[0]['ctx']['error']}."}
            ) from None

    def arguments(self) -> dict[str, Any]:
        return {"stunt": self._stunt}


class WithdrawSkill(PageForm):
    skill = TargetedNumberField("Skill", gives=("key", "withdrawn"))


class RemoveArticle(PageForm):
    article = LineField("Item", required=True)


class BanStunt(PageForm):
    stunt = TargetedNumberField("Stunt", gives=("key", "banned"))


def house_rules_form(viewer: Viewer, posted: QueryDict | None = None) -> AutosaveForm:
    rules = viewer.rules
    figures = {name: NumberField(label) for name, label in FIGURES.items()}
    choices = {name: OneOfField(label, names.items()) for name, (label, names) in CHOICES.items()}
    stored = {name: getattr(rules, name) for name in FIGURES}
    stored |= {name: str(getattr(rules, name)) for name in CHOICES}
    return AutosaveForm({**figures, **choices}, stored, posted)
