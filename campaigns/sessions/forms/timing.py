"""When a session is: how its time is typed, and how a calendar learns that it has moved."""

from datetime import datetime
from typing import Any

from django import forms
from django.db.models import Q
from django.utils import timezone

from campaigns.sessions.models import Session
from swing.accounts.time_zone import known_zones
from swing.journal.models import Entry
from swing.web.fields import PageForm

_YEARS = range(1950, 2200)
_MAY_MOVE_IT = ["session.replanned", "session.started", "session.logged", "session.corrected"]


class WhenField(forms.DateTimeField):
    default_error_messages = {
        "required": "When is missing.",
        "invalid": "When must be a date and a time, such as 2027-03-12 19:30.",
    }

    def __init__(self) -> None:
        super().__init__(label="When")

    def validate(self, value: datetime | None) -> None:
        super().validate(value)
        if value and value.year not in _YEARS:
            raise forms.ValidationError(f"When must be from {_YEARS[0]} to {_YEARS[-1]}.")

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


def times_changed(session: Session) -> int:
    """A calendar takes a new copy of an event only if this has gone up, as it does for an undo."""
    may_move_it = Q(kind__in=_MAY_MOVE_IT) | Q(reverses__kind__in=_MAY_MOVE_IT)
    return Entry.objects.filter(may_move_it, subject=session.id).count()
