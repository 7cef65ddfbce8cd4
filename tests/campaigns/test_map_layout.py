import re
from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from campaigns.hq.map_layout import BOX_HEIGHT, BOX_WIDTH, WIDTH, lay_out

MISSIONS = range(30)
any_leads = st.lists(st.sampled_from(list(combinations(MISSIONS, 2))), max_size=45, unique=True)
any_bands = st.lists(st.integers(0, 3), min_size=30, max_size=30).map(
    lambda owners: [[n for n in MISSIONS if owners[n] == owner] for owner in set(owners)]
)


def segments(path):
    """Each as its left, top, right and bottom."""
    x, y = map(int, re.match(r"M(\d+) (\d+)", path).groups())
    for way, to in re.findall(r"([HV])(\d+)", path):
        next_x, next_y = (int(to), y) if way == "H" else (x, int(to))
        yield min(x, next_x), min(y, next_y), max(x, next_x), max(y, next_y)
        x, y = next_x, next_y


@given(any_bands, any_leads)
def test_thirty_missions_fit_the_width_and_nothing_covers_a_box(bands, leads):
    layout = lay_out(bands, leads)
    boxes = [(s.x, s.y, s.x + BOX_WIDTH, s.y + BOX_HEIGHT) for s in layout.spots.values()]
    strokes = [segment for path in layout.arrows for segment in segments(path)]

    def overlap(one, other):
        return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]

    assert (len(boxes), len(layout.arrows)) == (30, len(leads))
    assert all(right <= WIDTH and foot <= layout.height for _, _, right, foot in boxes + strokes)
    assert not any(overlap(*pair) for pair in combinations(boxes, 2))
    assert not any(overlap(stroke, box) for stroke in strokes for box in boxes)


def test_a_chain_reads_like_a_line_of_type():
    spots = lay_out([list("edcba")], list(zip("abcd", "bcde", strict=True))).spots
    assert sorted(spots, key=lambda name: (spots[name].y, spots[name].x)) == list("abcde")
