import pytest

from swing.rules.text import alike, clean_line


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ("Café society", "CAFE, society!", True),
        ("Ελπίδα", "ΕΛΠΙΔΑ", True),
        ("+1 to Guns", "-1 to Guns", False),
        ("мой", "мои", False),
        ("काम", "कम", False),
    ],
)
def test_which_phrases_are_the_same(first, second, same):
    assert alike(first, second) == same


def test_invisible_text_is_blank():
    assert clean_line("\u200b \u200d") == ""
