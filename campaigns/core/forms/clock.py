"""What the story's clock is sent."""

import re
from datetime import date
from typing import Any

from django import forms

from campaigns.core.viewer import Viewer
from swing.rules.condition.healing import MOST_DAYS
from swing.web.fields import LineField, NumberField, PageForm
from swing.web.rewriting import RewritingForm

_FORMATS = ("%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y", "%Y-%m-%d")
_ORNAMENTS = re.compile(r"(?<=\d)(?:st|nd|rd|th)\b|\b(?:the|of|[a-z]+day)\b|[,.]", re.I)
_IN_FIGURES = re.compile(r"\d{1,2}[-/.]\d{1,2}[-/.]\d+")


def in_words(day: date | None) -> str:
    return f"{day.day} {day:%B} {day.year:04}" if day else ""


class StoryDateField(LineField):
    def clean(self, value: Any) -> date | None:
        typed: str = super().clean(value)
        if _IN_FIGURES.fullmatch(typed):
            raise forms.ValidationError("Which is the month? Write it out, as in 9 May 1967.")
        wrong = {"invalid": "That is not a day of the calendar. Write one as 9 May 1967."}
        as_a_date = forms.DateField(input_formats=_FORMATS, required=False, error_messages=wrong)
        day: date | None = as_a_date.clean(" ".join(_ORNAMENTS.sub(" ", typed).split()) or typed)
        return day


class SetDate(RewritingForm):
    today = StoryDateField("Today, in the story")

    def stored(self, viewer: Viewer, /, **route: Any) -> dict[str, Any]:
        return {"today": in_words(viewer.campaign.clock.today)}


class PassDays(PageForm):
    days = NumberField("Days", min_value=1, max_value=MOST_DAYS)
