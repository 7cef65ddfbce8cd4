"""How the time of a session is typed."""

from datetime import datetime
from typing import Any

from django import forms
from django.utils import timezone

from swing.rules.sessions.repeats import YEARS, known_zones
from swing.web.fields import PageForm

_CLOCKS_CHANGE = "The clocks change then, so that time comes twice or never. Choose another hour."


class WhenField(forms.DateTimeField):
    default_error_messages = {
        "required": "When is missing.",
        "invalid": "When must be a real date and a time, such as 2027-03-12 19:30.",
    }

    def __init__(self) -> None:
        super().__init__(label="When")

    def to_python(self, value: Any) -> datetime | None:
        try:
            return super().to_python(value)
        except forms.ValidationError as fault:
            if fault.code == "ambiguous_timezone":
                raise forms.ValidationError(_CLOCKS_CHANGE) from None
            raise

    def validate(self, value: datetime | None) -> None:
        super().validate(value)
        if value and value.year not in YEARS:
            raise forms.ValidationError(f"When must be from {YEARS[0]} to {YEARS[-1]}.")

    def prepare_value(self, value: Any) -> Any:
        local = super().prepare_value(value)
        return f"{local:%Y-%m-%dT%H:%M}" if isinstance(local, datetime) else local


class TimedForm(PageForm):
    """Its time is read in the zone that it was drawn in, which the viewer's may no longer be."""

    starts_at = WhenField()

    @property
    def zone(self) -> str:
        drawn_in = self.data.get("zone", "")
        return drawn_in if drawn_in in known_zones() else timezone.get_current_timezone_name()

    def full_clean(self) -> None:
        with timezone.override(self.zone):
            super().full_clean()


def to_the_minute(moment: datetime) -> datetime:
    """A form shows no seconds."""
    return moment.replace(second=0, microsecond=0)
