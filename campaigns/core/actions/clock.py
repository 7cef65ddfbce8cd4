"""The story's date, and days passing."""

from datetime import date
from functools import partial

from campaigns.core.selectors.team import serving
from campaigns.core.viewer import Viewer
from swing.journal.models import Entry
from swing.journal.recording import Recorder
from swing.rules.condition import healing
from swing.web.viewer import changing


def move_clock(viewer: Viewer, record: Recorder, days: int) -> None:
    """Alone, it is for a night, which works out its own healing."""
    record.update(viewer.campaign, day=viewer.campaign.day + days)


def let_days_pass(viewer: Viewer, record: Recorder, days: int) -> None:
    move_clock(viewer, record, days)
    for member in serving(viewer) if days else ():
        member.change(record, partial(healing.pass_days, days=days, rules=viewer.rules))


def pass_days(viewer: Viewer, *, days: int) -> Entry | None:
    with changing(viewer) as record:
        let_days_pass(viewer, record, days)
        return record.write("days.passed", viewer.campaign, days=days)


def set_date(viewer: Viewer, *, today: date | None) -> Entry | None:
    """It names today, and no time passes. With none, the story has no date."""
    with changing(viewer) as record:
        day_zero = today and viewer.campaign.clock.zero_if_today_is(today)
        record.update(viewer.campaign, day_zero=day_zero)
        return record.write("date.set" if today else "date.dropped", viewer.campaign)
