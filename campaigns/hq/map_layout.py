"""Where the plot map's boxes and arrows go.

Each organisation has a band, four boxes wide, and a long chain wraps like a line of type. So the
map grows only downwards, and its lettering keeps its size on a screen and on paper.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from graphlib import TopologicalSorter
from itertools import count

COLUMNS = 4
BOX_WIDTH, BOX_HEIGHT = 196, 72
BANNER_HEIGHT = 34

_GUTTER, _CHANNEL, _MARGIN, _BETWEEN_BANDS = 40, 28, 16, 12
_LANES, _LANE_WIDTH = 4, 5

WIDTH = _MARGIN + COLUMNS * (BOX_WIDTH + _GUTTER)

Lead = tuple[Hashable, Hashable]


@dataclass(frozen=True)
class Spot:
    x: int
    y: int


@dataclass(frozen=True)
class Layout:
    """`bands` has the top and the height of each, and `arrows` a path for each lead."""

    height: int
    bands: list[tuple[int, int]]
    spots: dict[Hashable, Spot]
    arrows: list[str]


def lay_out(bands: Sequence[Sequence[Hashable]], leads: Sequence[Lead]) -> Layout:
    top, extents, spots = 0, [], {}
    for boxes in bands:
        cells = _cells(boxes, leads)
        for box, (row, column) in cells.items():
            y = top + BANNER_HEIGHT + _CHANNEL + row * (BOX_HEIGHT + _CHANNEL)
            spots[box] = Spot(_MARGIN + column * (BOX_WIDTH + _GUTTER), y)
        rows = 1 + max(row for row, _ in cells.values())
        height = BANNER_HEIGHT + rows * (BOX_HEIGHT + _CHANNEL) + _MARGIN
        extents.append((top, height))
        top += height + _BETWEEN_BANDS
    return Layout(max(top - _BETWEEN_BANDS, 0), extents, spots, _arrows(spots, leads))


def _cells(boxes: Sequence[Hashable], leads: Sequence[Lead]) -> dict[Hashable, tuple[int, int]]:
    """A box goes to the right of the last that leads to it, and on down if that cell is taken."""
    before: dict[Hashable, list[Hashable]] = {box: [] for box in boxes}
    for source, target in leads:
        if source in before and target in before:
            before[target].append(source)
    leading = {source for sources in before.values() for source in sources}

    cells: dict[Hashable, tuple[int, int]] = {}
    taken: set[tuple[int, int]] = set()
    for box in _chain_by_chain(before):
        if before[box]:
            row, column = max(cells[source] for source in before[box])
            row, column = (row, column + 1) if column + 1 < COLUMNS else (row + 1, 0)
            wanted = ((lower, column) for lower in count(row))
        else:
            # What starts a chain needs room on its right. What stands alone fills any gap.
            wanted = (divmod(n, COLUMNS) for n in count(0, 2 if box in leading else 1))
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


def _arrows(spots: Mapping[Hashable, Spot], leads: Sequence[Lead]) -> list[str]:
    """Each leaves its box on the right, and runs between the boxes to the top of its target."""
    users: dict[tuple[str, int], list[Hashable]] = defaultdict(list)

    def lane(way: tuple[str, int], source: Hashable) -> int:
        """Arrows from one box share a lane, like a fork in a road."""
        if source not in users[way]:
            users[way].append(source)
        return users[way].index(source) % _LANES

    paths = []
    for source, target in leads:
        start, end = spots[source], spots[target]
        leaves = f"M{start.x + BOX_WIDTH} {start.y + BOX_HEIGHT // 2}"
        if (end.x, end.y) == (start.x + BOX_WIDTH + _GUTTER, start.y):
            paths.append(f"{leaves}H{end.x}")
            continue
        across = lane(("channel", end.y), source)
        gutter = start.x + BOX_WIDTH + 8 + _LANE_WIDTH * lane(("gutter", start.x), source)
        channel = end.y - _CHANNEL + 4 + (_LANE_WIDTH - 1) * across
        arrives = end.x + BOX_WIDTH // 4 + 4 * _LANE_WIDTH * across
        paths.append(f"{leaves}H{gutter}V{channel}H{arrives}V{end.y}")
    return paths
