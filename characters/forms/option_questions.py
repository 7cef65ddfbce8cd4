"""What the optional rules ask about an agent, as fields of the identity step."""

from dataclasses import dataclass
from typing import Any

from django import forms

from characters.selectors.standing import Standing
from swing.rules.agents.agent import Agent
from swing.rules.agents.option_records import Question, RecordOption, records_on
from swing.web.autosave import AutosaveForm
from swing.web.fields import LineField, OneOfField


@dataclass(frozen=True)
class Asked:
    option: RecordOption[Any]
    question: Question

    def as_field(self) -> forms.Field:
        label, hint = self.question.label, self.question.hint
        if choices := [(each.value, each.label) for each in self.question.choices]:
            return OneOfField(label, choices, help_text=hint)
        return LineField(label, help_text=hint)


@dataclass(frozen=True)
class Box:
    """A question on the page."""

    heading: str
    question: Question
    field: forms.BoundField


def questions_for(agent: Agent, standing: Standing) -> dict[str, Asked]:
    """By the name of each one's field."""
    return {
        option.field_of(question.name): Asked(option, question)
        for option in records_on(agent, standing.rules)
        for question in option.questions(agent, standing.rules, standing.approvals)
    }


def boxes(form: AutosaveForm, asked: dict[str, Asked]) -> list[Box]:
    return [Box(each.option.name, each.question, form[name]) for name, each in asked.items()]
