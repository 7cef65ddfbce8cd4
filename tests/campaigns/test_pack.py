from tests.printing.reading import sides_of
from tests.table import BOOKS_EXAMPLE


def test_the_next_planned_mission_is_packed_if_none_has_clues(table):
    for name in ("The Next", "The Later"):
        table.add_mission(BOOKS_EXAMPLE.but(name=name, acts=BOOKS_EXAMPLE.acts[1:2]), start=False)
    words = " ".join(sides_of(table.control.get("pack").content))

    assert "The Next" in words
    assert "The Later" not in words


def test_the_pack_has_planned_missions_among_controls_pages(table):
    names = ("The Second Act", "The Third Man", "The Paper Moon")
    _, third, _ = (
        table.add_mission(BOOKS_EXAMPLE.but(name=name), start=name == names[-1]) for name in names
    )

    def packed(**query):
        sides = sides_of(table.control.get("pack", **query).content)
        files = [side for side in sides if "MISSION FILE" in side]
        assert all("EYES ONLY" in side for side in sides if any(name in side for name in names))
        return [name for side in files for name in names if name in side]

    assert packed() == ["The Paper Moon", "The Second Act", "The Third Man"]
    assert packed(planned=third) == ["The Paper Moon", "The Third Man"]
    assert f'<option value="{third}">' in table.control.get("front").text
