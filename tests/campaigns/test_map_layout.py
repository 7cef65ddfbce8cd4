import re
from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from campaigns.hq.map_layout import BOX_HEIGHT, BOX_WIDTH, WIDTH, lay_out

MISSIONS = range(30)
any_leads = st.lists(st.sampled_from(list(combinations(MISSIONS, 2))), max_size=45, unique=True)


def segments(path):
    """Each as its left, top, right and bottom."""
    x, y = map(int, re.match(r"M(\d+) (\d+)", path).groups())
    for way, to in re.findall(r"([HV])(\d+)", path):
        next_x, next_y = (int(to), y) if way == "H" else (x, int(to))
        yield min(x, next_x), min(y, next_y), max(x, next_x), max(y, next_y)
        x, y = next_x, next_y


@given(any_leads)
def test_thirty_missions_fit_the_width_and_nothing_covers_a_box(leads):
    layout = lay_out(MISSIONS, leads)
    boxes = [(s.x, s.y, s.x + BOX_WIDTH, s.y + BOX_HEIGHT) for s in layout.spots.values()]
    arrows = re.findall("M[^M]+", "".join(layout.arrows))
    strokes = [segment for path in arrows for segment in segments(path)]

    def overlap(one, other):
        return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]

    assert (len(boxes), len(arrows)) == (30, len(leads))
    assert all(right <= WIDTH and foot <= layout.height for _, _, right, foot in boxes + strokes)
    assert not any(overlap(*pair) for pair in combinations(boxes, 2))
    assert not any(overlap(stroke, box) for stroke in strokes for box in boxes)


def test_a_chain_reads_like_a_line_of_type():
    spots = lay_out("edcba", list(zip("abcd", "bcde", strict=True))).spots
    assert sorted(spots, key=lambda name: (spots[name].y, spots[name].x)) == list("abcde")


def test_arrows_from_different_missions_keep_to_their_own_lanes():
    layout = lay_out(
        "abcdef", [("a", "b"), ("a", "c"), ("a", "d"), ("b", "e"), ("c", "f"), ("b", "f")]
    )
    forks = [re.findall("M[^M]+", path) for path in layout.arrows]
    strokes = [[each for path in fork for each in segments(path)] for fork in forks]

    def run_together(one, other):
        across = min(one[2], other[2]) - max(one[0], other[0])
        down = min(one[3], other[3]) - max(one[1], other[1])
        return min(across, down) == 0 < max(across, down)

    for mine, theirs in combinations(strokes, 2):
        assert not any(run_together(one, other) for one in mine for other in theirs)
