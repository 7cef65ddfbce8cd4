"""The story's clock. Everything is held in days, so correcting the date moves it all together."""

from dataclasses import dataclass
from datetime import date

from swing.rules.basics.text import counted

DAYS_IN_A_WEEK = 7


def _days_on(start: date, days: int) -> date:
    """It stops at the calendar's ends."""
    return date.fromordinal(min(max(start.toordinal() + days, 1), date.max.toordinal()))


@dataclass(frozen=True)
class Clock:
    day: int = 0
    day_zero: date | None = None

    def date_of(self, day: int) -> date | None:
        return _days_on(self.day_zero, day) if self.day_zero else None

    @property
    def today(self) -> date | None:
        return self.date_of(self.day)

    def zero_if_today_is(self, today: date) -> date:
        return _days_on(today, -self.day)

    def rest_of_the_week(self, began_on: int) -> int:
        """Days that have passed anyway count, so two wars at once share their weeks."""
        return max(began_on + DAYS_IN_A_WEEK - self.day, 0)


def due_in_words(days_left: int | None) -> str:
    if days_left is None:
        return ""
    if days_left < 0:
        return f"{counted(-days_left, 'day')} overdue"
    return {0: "due today", 1: "due tomorrow"}.get(days_left, f"due in {days_left} days")
