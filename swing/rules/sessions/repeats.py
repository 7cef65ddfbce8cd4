"""A session that comes round every week or fortnight, at one time on the wall clock."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import count
from typing import Annotated, Literal, Self
from zoneinfo import ZoneInfo, available_timezones

from pydantic import AfterValidator, NaiveDatetime

from swing.rules.basics.frozen import Frozen
from swing.rules.basics.text import Line

YEARS = range(1950, 2200)

known_zones = cache(available_timezones)


def _a_known_zone(zone: str) -> str:
    if zone not in known_zones():
        raise ValueError("should be a time zone, such as Europe/London")
    return zone


class Repeat(Frozen):
    """The `usual` time and venue are its session's own, unless that alone has been moved.

    The time is as the clocks of its `zone` show it, so adding weeks to it never drifts.
    """

    weeks: Literal[1, 2]
    zone: Annotated[str, AfterValidator(_a_known_zone)]
    usual_time: NaiveDatetime
    usual_venue: Line = ""

    @property
    def starts_at(self) -> datetime:
        return self.usual_time.replace(tzinfo=ZoneInfo(self.zone)).astimezone(UTC)

    @property
    def in_words(self) -> str:
        return "every week" if self.weeks == 1 else "every fortnight"

    def later_than(self, moment: datetime) -> Iterator[Self]:
        """Each time that it comes round again, without end."""
        gap = timedelta(weeks=self.weeks)
        missed = max((moment - self.starts_at) // gap, 1)
        turns = (self.but(usual_time=self.usual_time + gap * turn) for turn in count(missed))
        return (each for each in turns if each.starts_at > moment)
