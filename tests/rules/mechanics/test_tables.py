"""The tables for play, held to the book's figures."""

from swing.rules.mechanics.tables import book_tables

TABLES = book_tables()


def test_lifting():
    assert [load.might for load in TABLES.loads] == list(range(8, -4, -1))
    assert [(load.pounds, load.kilos) for load in TABLES.loads] == [
        *((600, 270), (500, 225), (450, 205), (400, 180), (350, 160), (300, 135)),
        *((250, 115), (200, 90), (150, 70), (100, 45), (50, 20), (10, 5)),
    ]
    assert (TABLES.further_load.pounds, TABLES.further_load.kilos) == (100, 45)


def test_falling():
    assert [(fall.feet, fall.stress) for fall in TABLES.falls] == [
        (10 * n, n) for n in range(1, 11)
    ]
    sizes = [None, *["minor"] * 3, *["major"] * 3, *["severe"] * 2, "extreme"]
    assert [fall.consequence for fall in TABLES.falls] == sizes


def test_the_graded_tables():
    assert [each.level for each in TABLES.materials] == list(range(8, -1, -1))
    assert [each.level for each in TABLES.fires] == [0, 1, 2, 3]
    assert [each.level for each in TABLES.shocks] == [1, 2, 3, 4]
    assert [each.shifts for each in TABLES.degrees] == [5, 3, 1, 0, -1, -3, -5]
    assert [each.modifier for each in TABLES.roads] == [1, -1, -2, -3]


def test_volleys_and_backup():
    assert [(each.to_hit, each.stress) for each in TABLES.volleys] == [(-1, 2), (-2, 4), (-2, 0)]
    assert [(each.number, each.quality) for each in TABLES.backup] == [(5, 3), (5, 3), (2, 3)]


def test_two_steps_down_from_a_few_days_is_an_afternoon():
    assert len(TABLES.time) == 22
    assert TABLES.time[TABLES.time.index("A few days") - 2] == "An afternoon"
