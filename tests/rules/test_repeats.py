from datetime import UTC, datetime
from itertools import islice
from zoneinfo import ZoneInfo

import pytest

from swing.rules.sessions.repeats import Repeat


def on_the_wall(repeat, after):
    turns = islice(repeat.later_than(after), 3)
    return [f"{each.starts_at.astimezone(ZoneInfo(repeat.zone)):%d %b %H:%M %Z}" for each in turns]


@pytest.mark.parametrize(
    ("weeks", "zone", "first", "expected"),
    [
        (1, "Europe/London", "2027-03-18T19:30", "25 Mar 19:30 GMT, 01 Apr 19:30 BST"),
        (2, "America/New_York", "2027-10-21T19:00", "04 Nov 19:00 EDT, 18 Nov 19:00 EST"),
        # An hour that the clocks skip moves one session, and not those after it.
        (1, "Europe/Paris", "2027-03-21T02:30", "28 Mar 03:30 CEST, 04 Apr 02:30 CEST"),
    ],
)
def test_a_repeat_keeps_local_time(weeks, zone, first, expected):
    repeat = Repeat(weeks=weeks, zone=zone, usual_time=first)
    assert ", ".join(on_the_wall(repeat, repeat.starts_at)[:2]) == expected


def test_a_fortnight_keeps_its_step_after_a_long_gap():
    repeat = Repeat(weeks=2, zone="Europe/London", usual_time="2027-07-01T19:30")
    just_before = datetime(2027, 11, 4, 19, tzinfo=UTC)
    assert on_the_wall(repeat, just_before)[0] == "04 Nov 19:30 GMT"
