"""The texts on an agent's pages, which save as they are typed."""

from django import forms
from django.http import QueryDict

from characters.forms.option_questions import questions_for
from characters.viewer import AgentViewer
from swing.rules.agents.aspects import slot_name, writable_slots
from swing.rules.agents.figures import consequence_slots
from swing.rules.agents.held_stunts import stunts_held
from swing.web.autosave import AutosaveForm
from swing.web.fields import LineField, NumberField, ProseField


class AgentsProseField(ProseField):
    """It takes no pictures, which are a campaign's and would not follow the agent out of it."""

    takes_links = True


def identity_form(viewer: AgentViewer, posted: QueryDict | None = None) -> AutosaveForm:
    agent = viewer.agent
    fields = _villains_identity() if agent.villain else _agents_identity()
    stored = {name: getattr(agent, name) for name in fields}
    for name, each in questions_for(agent, viewer.standing).items():
        fields[name], stored[name] = each.as_field(), each.question.answer
    return AutosaveForm(fields, stored, posted)


def _agents_identity() -> dict[str, forms.Field]:
    return {
        "name": LineField("Name", help_text="Short and sharp suits the period."),
        "player": LineField("Player", help_text="That’s you. Optional."),
        "concept": LineField("Concept", help_text="The whole agent in a few words."),
        "section": NumberField("Section", required=False),
        "cover_section": NumberField("Cover section", required=False),
        **_particulars(background="Optional. How did SWING find them?"),
    }


def _villains_identity() -> dict[str, forms.Field]:
    return {
        "name": LineField("Name", help_text="All that a villain must have. A title helps."),
        "concept": LineField("Concept", help_text="The whole villain in a few words."),
        **_particulars(background="Optional. The grievance and the scheme."),
    }


def _particulars(*, background: str) -> dict[str, forms.Field]:
    appearance = "Optional. What do people notice first?"
    return {
        "languages": LineField("Languages", help_text="Optional. Academics earns more of them."),
        "appearance": AgentsProseField("Appearance", help_text=appearance),
        "background": AgentsProseField("Background", help_text=background),
    }


def aspects_form(viewer: AgentViewer, posted: QueryDict | None = None) -> AutosaveForm:
    agent, rules = viewer.agent, viewer.rules
    slots = writable_slots(agent, rules)
    fields = {slot: LineField(slot_name(slot, villain=agent.villain)) for slot in slots}
    return AutosaveForm(fields, agent.aspects, posted)


def stunt_details_form(viewer: AgentViewer, posted: QueryDict | None = None) -> AutosaveForm:
    """Each field is named for a part and a stunt's id, as in `choice-virtuoso-1`."""
    fields: dict[str, forms.Field] = {}
    stored: dict[str, str] = {}
    for stunt in stunts_held(viewer.agent, viewer.rules):
        parts: dict[str, forms.Field] = {}
        if stunt.is_own:
            parts["name"] = LineField("The stunt’s name", required=True)
            parts["rule"] = ProseField("The stunt’s rule", required=True)
        elif stunt.entry and stunt.entry.choice:
            parts["choice"] = LineField(f"{stunt.name}’s choice")
        for part, field in parts.items():
            fields[f"{part}-{stunt.taken.id}"] = field
            stored[f"{part}-{stunt.taken.id}"] = getattr(stunt.taken, part)
    return AutosaveForm(fields, stored, posted)


def consequences_form(viewer: AgentViewer, posted: QueryDict | None = None) -> AutosaveForm:
    agent, rules = viewer.agent, viewer.rules
    fields = {
        slot.id: LineField(f"{slot.name} consequence") for slot in consequence_slots(agent, rules)
    }
    stored = {slot: each.text for slot, each in agent.condition.consequences.items()}
    return AutosaveForm(fields, stored, posted)


def notes_form(viewer: AgentViewer, posted: QueryDict | None = None) -> AutosaveForm:
    agent = viewer.agent
    kept_from = "Players" if agent.villain else "Teammates and shared links"
    field = AgentsProseField("Notes", help_text=f"{kept_from} never see these.")
    return AutosaveForm({"notes": field}, {"notes": agent.notes}, posted)
