"""Where the boxes and arrows of one band of the plot map go.

A band is four boxes wide, and a long chain wraps like a line of type. So the map grows only
downwards, and its lettering keeps its size on a screen and on paper.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from graphlib import TopologicalSorter
from itertools import count

COLUMNS = 4
BOX_WIDTH, BOX_HEIGHT = 192, 72
BANNER_HEIGHT = 34

_GUTTER, _CHANNEL, _MARGIN = 44, 46, 16
_LANES, _LANE_WIDTH = 4, 6
# Arrows keep this clear of a box, which leaves room for their heads and its tags.
_CLEARANCE = 14
_HEAD_RIGHT, _HEAD_DOWN = "m-8-5l8 5l-8 5", "m-5-8l5 8l5-8"

WIDTH = _MARGIN + COLUMNS * (BOX_WIDTH + _GUTTER)

Lead = tuple[Hashable, Hashable]
Cell = tuple[int, int]


@dataclass(frozen=True)
class Spot:
    x: int
    y: int


@dataclass(frozen=True)
class Layout:
    """`arrows` has one path for each box that leads to others, which forks as it must."""

    height: int
    spots: dict[Hashable, Spot]
    arrows: list[str]


def lay_out(boxes: Sequence[Hashable], leads: Sequence[Lead]) -> Layout:
    """Only the leads between these boxes are drawn."""
    present = set(boxes)
    inside = [lead for lead in leads if present.issuperset(lead)]
    top = BANNER_HEIGHT + _CHANNEL - _LANE_WIDTH
    spots = {
        box: Spot(_MARGIN + column * (BOX_WIDTH + _GUTTER), top + row * (BOX_HEIGHT + _CHANNEL))
        for box, (row, column) in _cells(boxes, inside).items()
    }
    height = max(spot.y for spot in spots.values()) + BOX_HEIGHT + _CHANNEL // 2
    return Layout(height, spots, _arrows(spots, inside))


def _cells(boxes: Sequence[Hashable], leads: Sequence[Lead]) -> dict[Hashable, Cell]:
    """A box goes to the right of the last that leads to it, and on down if that cell is taken."""
    before: dict[Hashable, list[Hashable]] = defaultdict(list)
    after: dict[Hashable, list[Hashable]] = defaultdict(list)
    for source, target in leads:
        before[target].append(source)
        after[source].append(target)
    alone = [box for box in boxes if not (before[box] or after[box])]
    chained = {box: before[box] for box in boxes if before[box] or after[box]}

    cells: dict[Hashable, Cell] = {}
    taken: set[Cell] = set()
    for box in [*_chain_by_chain(chained), *alone]:
        if before[box]:
            row, column = max(cells[source] for source in before[box])
            row, column = (row, column + 1) if column + 1 < COLUMNS else (row + 1, 0)
            wanted = ((lower, column) for lower in count(row))
        elif after[box]:
            # A long chain starts a fresh row, and a short one can share.
            is_long = any(after[sequel] for sequel in after[box])
            fresh_row = 1 + max((row for row, _ in taken), default=-1)
            places = count(fresh_row * COLUMNS) if is_long else count(0, 2)
            wanted = (divmod(place, COLUMNS) for place in places)
        else:
            wanted = (divmod(place, COLUMNS) for place in count())
        cells[box] = next(cell for cell in wanted if cell not in taken)
        taken.add(cells[box])
    return cells


def _chain_by_chain(before: Mapping[Hashable, Sequence[Hashable]]) -> Iterator[Hashable]:
    """Each box after all that lead to it. One chain is followed to its end before the next."""
    sorter = TopologicalSorter(before)
    sorter.prepare()
    age = {box: place for place, box in enumerate(before)}
    ready: list[Hashable] = []
    while sorter.is_active():
        ready += sorted(sorter.get_ready(), key=age.__getitem__, reverse=True)
        box = ready.pop()
        sorter.done(box)
        yield box


class _Road:
    """The gap beside a column or above a row. Arrows share a lane only where they do not meet."""

    def __init__(self) -> None:
        self._stretches: list[tuple[int, Hashable, int, int]] = []

    def lane(self, source: Hashable, *ends: int) -> int:
        start, end = min(ends) - _CLEARANCE, max(ends) + _CLEARANCE
        traffic = [0] * _LANES
        for lane, other, others_start, others_end in self._stretches:
            traffic[lane] += other != source and start < others_end and others_start < end
        quietest = traffic.index(min(traffic))
        self._stretches.append((quietest, source, start, end))
        return quietest


def _arrows(spots: Mapping[Hashable, Spot], leads: Sequence[Lead]) -> list[str]:
    """Each leaves its box on the right, and runs between the boxes to the top of its target."""
    gutters: dict[int, _Road] = defaultdict(_Road)
    channels: dict[int, _Road] = defaultdict(_Road)
    paths: dict[Hashable, str] = defaultdict(str)
    for source, target in leads:
        start, end = spots[source], spots[target]
        edge, middle = start.x + BOX_WIDTH, start.y + BOX_HEIGHT // 2
        paths[source] += f"M{edge} {middle}"
        if end == Spot(edge + _GUTTER, start.y):
            paths[source] += f"H{end.x}{_HEAD_RIGHT}"
            continue
        down = gutters[start.x].lane(source, middle, end.y - _CHANNEL, end.y)
        across = channels[end.y].lane(source, edge, edge + _GUTTER, end.x, end.x + BOX_WIDTH // 2)
        gutter = edge + _CLEARANCE // 2 + _LANE_WIDTH * down
        channel = end.y - _CLEARANCE - _LANE_WIDTH * across
        arrives = end.x + _CLEARANCE + 2 * _LANE_WIDTH * across
        paths[source] += f"H{gutter}V{channel}H{arrives}V{end.y}{_HEAD_DOWN}"
    return list(paths.values())
