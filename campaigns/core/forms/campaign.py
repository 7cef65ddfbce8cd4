"""What a campaign's buttons and forms send."""

from typing import Any

from django.http import QueryDict

from campaigns.core.viewer import Viewer
from swing.rules.house.house_rule_labels import CHOICES, FIGURES
from swing.web.autosave import AutosaveForm
from swing.web.fields import (
    IdField,
    LineField,
    NumberField,
    OneOfField,
    PageForm,
    ProseField,
    TargetedNumberField,
)
from swing.web.rewriting import RewritingForm


class Switch(PageForm):
    on = NumberField("On", min_value=0, max_value=1)


class NameCampaign(PageForm):
    name = LineField("Campaign’s name", required=True)


class RenameCampaign(NameCampaign, RewritingForm):
    def stored(self, viewer: Viewer, /, **route: Any) -> dict[str, Any]:
        return {"name": viewer.campaign.name}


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


class Answer(PageForm):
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
