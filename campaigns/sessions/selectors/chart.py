"""Plot stress earned in each session, as the figures of a bar chart."""

from dataclasses import dataclass

from django.db.models import Q

from campaigns.core.viewer import Viewer
from campaigns.sessions.selectors.earned_stress import claim_of, earned_where

SESSIONS_CHARTED = 12

# In the units of the chart's viewBox.
_WIDTH, _BASELINE, _TALLEST, _WIDEST_BAR = 480, 120, 100, 64


@dataclass(frozen=True)
class Bar:
    number: int
    stress: int
    middle: int
    width: int
    height: int

    @property
    def x(self) -> int:
        return self.middle - self.width // 2

    @property
    def y(self) -> int:
        return _BASELINE - self.height


def stress_chart(viewer: Viewer) -> list[Bar]:
    """Players are shown only what was earned on tracks that they can see."""
    begun = viewer.campaign.sessions.filter(number__gt=0).defer("notes", "recap")
    played = list(begun.order_by("-number")[:SESSIONS_CHARTED])[::-1]
    claims = [claim_of(viewer, session) for session in played]
    earned = earned_where(viewer, Q(mission__in={id_ for each in claims for id_ in each.missions}))
    counted = [each for each in earned if each.shown or viewer.is_control]
    totals = [sum(each.stress for each in counted if each.mark in claim.ids) for claim in claims]
    if not any(totals):
        return []

    slot = _WIDTH // len(played)
    return [
        Bar(
            number=session.number,
            stress=total,
            middle=place * slot + slot // 2,
            width=min(slot * 3 // 4, _WIDEST_BAR),
            height=total * _TALLEST // max(totals),
        )
        for place, (session, total) in enumerate(zip(played, totals, strict=True))
    ]
