"""What the Kit step and the workshop send."""

from typing import Any

from django import forms
from django.http import QueryDict

from characters.viewer import AgentViewer
from swing.rules.catalogue.articles import Origin
from swing.rules.kit.fittings import decisions, menu_for
from swing.rules.kit.outfit import held_item
from swing.rules.kit.stores import standard_choices
from swing.rules.kit.wear import WearSlot, slots_of, wear_of
from swing.web.autosave import AutosaveForm
from swing.web.fields import LineField, OneOfField, PageForm, ProseField, TargetedNumberField

ORIGINS = {
    Origin.SCIENCE.value: "Ordinary",
    Origin.SUPERSCIENCE.value: "Superscience",
    Origin.SUPERNATURAL.value: "Supernatural",
}


def _standard_choice(label: str, part: str) -> OneOfField:
    choices = [(article.key, article.name) for article in standard_choices(part)]
    return OneOfField(label, choices, required=False)


class ClaimStandardIssue(PageForm):
    handgun = _standard_choice("Handgun", "handgun")
    vehicle = _standard_choice("Vehicle", "vehicle")


class DrawItem(PageForm):
    item = TargetedNumberField("Item", gives=("key", "times"))
    stunt = LineField("Stunt")


class ChooseItem(PageForm):
    item = LineField("Item", required=True)


class FitAdvance(PageForm):
    advance = TargetedNumberField("Advance", gives=("key", "times"))


class RemoveAdvance(PageForm):
    advance = LineField("Advance", required=True)


class SetTakes(PageForm):
    stunt = TargetedNumberField("Stunt", gives=("stunt", "takes"))


class MarkItemStress(PageForm):
    stress = TargetedNumberField("Stress", gives=("track", "marks"))


class SetOrigin(PageForm):
    origin = OneOfField("Origin", ORIGINS.items())


class MenuField(forms.ChoiceField):
    """Its list may run to hundreds, so a refusal does not recite it."""

    def __init__(self, label: str, menu: dict[str, str]) -> None:
        super().__init__(label=label, choices=[("", "Choose…"), *menu.items()], required=False)
        self.error_messages["invalid_choice"] = f"That is not on the list for “{label}”."


def item_form(
    viewer: AgentViewer, posted: QueryDict | None = None, *, item_id: str
) -> AutosaveForm:
    """Its name and description, and a field named for each decision."""
    held, rules = held_item(viewer.agent, item_id, viewer.rules), viewer.rules
    fields: dict[str, forms.Field] = {
        "name": LineField("Name"),
        "description": ProseField("Description", help_text="Optional. Teammates can read it."),
    }
    stored: dict[str, Any] = {"name": held.item.name, "description": held.item.description}
    for decision in decisions(held):
        prompt, menu = decision.fitting.prompt, menu_for(decision, rules)
        fields[decision.id] = MenuField(prompt, menu) if menu else LineField(prompt)
        stored[decision.id] = decision.chosen
    return AutosaveForm(fields, stored, posted)


def item_harm_form(viewer: AgentViewer, posted: QueryDict, *, item_id: str) -> AutosaveForm:
    held = held_item(viewer.agent, item_id, viewer.rules)
    return harm_form(item_id, slots_of(held, wear_of(viewer.agent, item_id)), posted)


def harm_form(item_id: str, slots: list[WearSlot], posted: QueryDict | None = None) -> AutosaveForm:
    fields = {slot.id: LineField(f"{slot.severity.capitalize()} consequence") for slot in slots}
    return AutosaveForm(fields, {slot.id: slot.text for slot in slots}, posted, id_stem=item_id)
