"""Each side's stress week by week, as the figures of two line charts that share a scale."""

from dataclasses import dataclass

from campaigns.organisations.selectors.wars import WarRows
from swing.rules.mechanics.harm import Track
from swing.rules.wars.war_week import SIDES

# In the units of the chart's viewBox.
_LEFT, _RIGHT, _TOP, _BASELINE = 26, 340, 12, 132
_MOST_LABELS = 8
# Tracks with equal stress would otherwise hide each other.
_NUDGES = {Track.PHYSICAL: -2, Track.COMPOSURE: 0, Track.SOCIAL: 2}


@dataclass(frozen=True)
class Line:
    track: Track
    points: str
    figures: str


@dataclass(frozen=True)
class Chart:
    name: str
    lines: list[Line]
    # Each is a label, and its place along the axis.
    weeks: list[tuple[str, int]]
    levels: list[tuple[int, int]]


def war_chart(war_rows: WarRows) -> list[Chart]:
    series = [war_rows.war.opening, *(week.closing or war_rows.stress for week in war_rows.weeks)]
    last = len(series) - 1
    highest: int = max(5, *(marked for week in series for side in week for marked in side.values()))

    def x(week: int) -> int:
        return _LEFT + week * (_RIGHT - _LEFT) // last

    def y(stress: int) -> int:
        return _BASELINE - stress * (_BASELINE - _TOP) // highest

    def line(side: int, track: Track) -> Line:
        marks = [week[side][track] for week in series]
        points = (f"{x(week)},{y(marked) + _NUDGES[track]}" for week, marked in enumerate(marks))
        return Line(track, " ".join(points), ", ".join(map(str, marks)))

    weeks = [(str(week or "Start"), x(week)) for week in _labelled(last)]
    levels = [(stress, y(stress)) for stress in _labelled(highest)]
    name = war_rows.war_week.name
    return [
        Chart(name(side), [line(side, track) for track in Track], weeks, levels) for side in SIDES
    ]


def _labelled(last: int) -> range:
    return range(0, last + 1, last // _MOST_LABELS + 1)
