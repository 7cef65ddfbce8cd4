"""What the opposition's buttons and forms send."""

from collections.abc import Mapping

from django import forms
from django.http import QueryDict

from swing.rules.mechanics.harm import Severity
from swing.rules.mechanics.tables import Arena
from swing.rules.opposition.aspect_lists import slots_for
from swing.rules.opposition.hazards import Hazard
from swing.rules.opposition.minions import MOST_ASPECTS
from swing.rules.opposition.opponent import PEOPLE, Sheet, kind_names
from swing.rules.organisations.alliance import Alliance
from swing.rules.organisations.building import LONGEST_LIST
from swing.rules.organisations.sheet import Holding
from swing.rules.wars.war_week import Power
from swing.web.autosave import AutosaveForm
from swing.web.fields import (
    IdField,
    IdsField,
    LineField,
    MarkdownField,
    NumberField,
    OneOfField,
    PageForm,
    TargetedNumberField,
    TickField,
)


class CreateOrganisation(PageForm):
    name = LineField("Organisation’s name", help_text="ERIC will think of one if you do not.")
    source = OneOfField(
        "Source", [(each, each) for each in ("blank", "eric", "swing")], required=False
    )


class SetScale(PageForm):
    scale = NumberField("Scale")


class SetScope(PageForm):
    scope = NumberField("Scope")


class NameArena(PageForm):
    arena = LineField("Arena", required=True)


class AddLabelledSkill(PageForm):
    skill = LineField("Skill", required=True)
    label = LineField("Label", required=True)


class AddHolding(PageForm):
    name = LineField("Holding’s name", required=True)
    size = NumberField("Size")


class Resize(PageForm):
    size = NumberField("Size")


class Toggle(PageForm):
    """One thing in a list, with 1 to have it or 0 not to."""

    toggle = TargetedNumberField("Choice", gives=("key", "on"))


class CopyTo(PageForm):
    campaign = IdField("Copy to")


class FormAlliance(PageForm):
    name = LineField("Alliance’s name", required=True)
    members = IdsField("Members")


class ChooseAlly(PageForm):
    member = IdField("Organisation")


class FoilPlot(PageForm):
    foiled = NumberField("Plots foiled", min_value=1)
    involved = IdsField("Members involved")


class CreateOpponent(PageForm):
    kind = OneOfField("Kind", kind_names().items())
    name = LineField("Name", help_text="ERIC will think of one if you do not.")
    quality = NumberField("Quality", required=False)
    place = LineField("Belongs to")
    by_eric = TickField("ERIC")


class ChooseExample(PageForm):
    example = LineField("Example", required=True)


class PlaceOpponent(PageForm):
    place = LineField("Belongs to")


class SetDial(PageForm):
    dial = TargetedNumberField("Figure", gives=("name", "value"))
    was = NumberField("Figure shown", required=False)


class GiveFigures(PageForm):
    kind = OneOfField("Kind", PEOPLE.items())


class ChooseArena(PageForm):
    arena = OneOfField("Arena", [(arena.value, arena.value) for arena in Arena])


def _aspect_fields(slots: list[str]) -> dict[str, forms.Field]:
    return {slot: LineField(slot.replace("-", " ").capitalize()) for slot in slots}


def _texts_of(sheet: object, fields: Mapping[str, forms.Field]) -> dict[str, str]:
    return {name: getattr(sheet, name) for name in fields}


def organisation_form(power: Power, posted: QueryDict | None = None) -> AutosaveForm:
    """All of its texts. Each page shows some of them."""
    fields: dict[str, forms.Field] = {
        "name": LineField("Name", required=isinstance(power, Alliance)),
        "concept": LineField("Concept", help_text="What it is, in a few words."),
        "notes": MarkdownField("Control’s notes"),
    }
    stored = _texts_of(power, fields)
    if not isinstance(power, Alliance):
        one_more = min(len(power.aspects) + 1, LONGEST_LIST) if power.may_go_over_budget else 0
        # Any slot may be sent, since a box can outlast the scale that put it on the page.
        count = LONGEST_LIST if posted else max(power.scale, one_more)
        fields |= _aspect_fields(slots_for(power.aspects, count))
        fields |= {each.value: LineField(f"{each.capitalize()} consequence") for each in Severity}
        stored |= power.aspects | {each.value: text for each, text in power.consequences.items()}
    return AutosaveForm(fields, stored, posted)


def holding_form(holding: Holding, posted: QueryDict | None = None) -> AutosaveForm:
    fields = {"name": LineField("Name", required=True), "aspect": LineField("Its ancient aspect")}
    return AutosaveForm(fields, _texts_of(holding, fields), posted, f"holding-{holding.id}")


def opponent_form(sheet: Sheet, posted: QueryDict | None = None) -> AutosaveForm:
    name, notes = LineField("Name"), MarkdownField("Control’s notes")
    if isinstance(sheet, Hazard):
        texts = {"name": name, "detail": LineField("What it does"), "notes": notes}
        return AutosaveForm(texts, _texts_of(sheet, texts), posted)
    texts = {"name": name, "concept": LineField("Concept")}
    rest = {"equipment": LineField("Equipment"), "notes": notes}
    count = MOST_ASPECTS if posted else min(max(len(sheet.aspects) + 1, 2), MOST_ASPECTS)
    fields = {**texts, **_aspect_fields(slots_for(sheet.aspects, count)), **rest}
    return AutosaveForm(fields, _texts_of(sheet, texts | rest) | sheet.aspects, posted)
