"""What a campaign's buttons and forms send, in the order of their action's arguments."""

from django.http import QueryDict

from swing.autosave import AutosaveForm
from swing.fields import (
    IdField,
    LineField,
    NumberField,
    OneOfField,
    PageForm,
    ProseField,
    TargetedNumberField,
)
from swing.rules.house_rules import HouseRules


class Nothing(PageForm):
    pass


class Switch(PageForm):
    on = NumberField("On", min_value=0, max_value=1)


class NameCampaign(PageForm):
    name = LineField("Campaign’s name", required=True)


class NameGuest(PageForm):
    name = LineField("Your name", required=True, help_text="What the table calls you.")


class ChooseAgent(PageForm):
    agent = IdField("Agent")


class ChooseSeat(PageForm):
    seat = IdField("Player")


class Answer(PageForm):
    answer = TargetedNumberField("Answer")


class Waive(PageForm):
    problem = LineField("Problem", required=True)


class ChooseSlot(PageForm):
    slot = LineField("Consequence", required=True)


class Treat(PageForm):
    slot = TargetedNumberField("Consequence")


class ReverseEntry(PageForm):
    entry = NumberField("Entry")


class AddSkill(PageForm):
    name = LineField("Skill’s name", required=True)
    summary = LineField("What it covers")


class AddStunt(PageForm):
    name = LineField("Stunt’s name", required=True)
    rule = ProseField("Its rule", required=True)


class WithdrawSkill(PageForm):
    skill = TargetedNumberField("Skill")


class BanStunt(PageForm):
    stunt = TargetedNumberField("Stunt")


_FIGURES = {
    "aspect_count": "Aspects",
    "skill_points": "Skill points",
    "highest_skill": "Highest skill",
    "stunt_count": "Stunts",
}
_CHOICES = {
    "section_13": ("Section 13", {"False": "Does not exist", "True": "Open to agents"}),
    "consent": (
        "Superhuman and invented stunts",
        {"ask": "Ask Control", "always": "Always allowed", "never": "Never allowed"},
    ),
    "social_stress_skill": (
        "Social stress comes from",
        {"social-standing": "Social Standing", "rapport": "Rapport"},
    ),
    "points_for": (
        "A session’s points go to",
        {"serving": "Every serving agent", "present": "Only those present"},
    ),
    "fate_refresh": (
        "FATE refreshes",
        {"mission": "When a mission ends", "session": "Each session"},
    ),
    "stress_recovery": ("Stress clears", {"scene": "When a scene ends", "day": "One point a day"}),
}


def house_rules_form(rules: HouseRules, posted: QueryDict | None = None) -> AutosaveForm:
    figures = {name: NumberField(label) for name, label in _FIGURES.items()}
    choices = {name: OneOfField(label, names.items()) for name, (label, names) in _CHOICES.items()}
    stored = {name: getattr(rules, name) for name in _FIGURES}
    stored |= {name: str(getattr(rules, name)) for name in _CHOICES}
    return AutosaveForm({**figures, **choices}, stored, posted)
