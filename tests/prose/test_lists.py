import pytest

from swing.prose.lists import listed


@pytest.mark.parametrize(
    "typed",
    [
        "Crates, stacked high; A gantry (hidden)",
        "Crates, stacked high\nA gantry [Hidden].",
        "- Crates, stacked high\n- A gantry - hidden\n",
        "Crates, stacked high; %%A gantry%%",
        "Crates, stacked high %%of guns; and more%%; (secret) A gantry",
        "Crates, stacked high\n<!-- A gantry",
        "Crates, stacked high; A gantry (hidden; Alertness +2, or a torch)",
        "Crates, stacked high; A gantry (hidden",
    ],
)
def test_an_aspect_is_hidden_however_that_is_typed(typed):
    assert list(listed(typed)) == [("Crates, stacked high", False), ("A gantry", True)]


def test_hidden_is_only_a_mark_where_it_stands_apart():
    assert list(listed("A hidden door; [[Secret service]]")) == [
        ("A hidden door", False),
        ("[[Secret service]]", False),
    ]


def test_a_comma_within_a_link_parts_nothing():
    cast = listed("[[Smith, John]] and [[Otto]] (hidden), Rosa", commas_too=True)
    assert list(cast) == [("[[Smith, John]]", False), ("[[Otto]]", True), ("Rosa", False)]


def test_a_comma_within_brackets_parts_nothing():
    zones = listed("quay (wet, dark), vault [hidden, locked]", commas_too=True)
    assert list(zones) == [("quay (wet, dark)", False), ("vault", True)]
