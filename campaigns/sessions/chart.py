"""Plot stress earned in each session, as the figures of a bar chart."""

from dataclasses import dataclass

from django.db.models import Q

from campaigns.core.access import Access
from campaigns.sessions.diary import earned_where, marks_of, sessions_of
from campaigns.sessions.models import Session

SESSIONS_CHARTED = 12

_SLOT, _BAR, _TALLEST, _BASELINE = 40, 28, 100, 120


@dataclass(frozen=True)
class Bar:
    number: int
    stress: int
    x: int
    y: int
    width: int
    height: int

    @property
    def middle(self) -> int:
        return self.x + self.width // 2


def stress_chart(access: Access) -> list[Bar]:
    """Players are shown only what was earned on tracks that they can see."""
    played = sessions_of(access, Session.Status.PLAYED, Session.Status.PLAYING)[-SESSIONS_CHARTED:]
    owned = [marks_of(access, session) for session in played]
    earned = earned_where(access, Q(mission__in={id_ for _, missions in owned for id_ in missions}))
    counted = [each for each in earned if each.shown or access.is_control]
    totals = [sum(each.stress for each in counted if each.mark in marks) for marks, _ in owned]
    scale = _TALLEST / max([*totals, 1])
    heights = [max(round(total * scale), 1) for total in totals]
    return [
        Bar(session.number, total, 6 + slot * _SLOT, _BASELINE - height, _BAR, height)
        for slot, (session, total, height) in enumerate(zip(played, totals, heights, strict=True))
    ]
