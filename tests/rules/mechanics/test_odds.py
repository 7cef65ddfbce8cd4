from fractions import Fraction

import pytest

from swing.rules.mechanics.odds import chance_of_success, percent

WAYS_TO_REACH = {-6: 36, -5: 36, -4: 35, -3: 33, -2: 30, -1: 26, 0: 21}
WAYS_TO_REACH |= {1: 15, 2: 10, 3: 6, 4: 3, 5: 1, 6: 0}


@pytest.mark.parametrize(("needed", "ways"), WAYS_TO_REACH.items())
def test_the_odds_match_counting_by_hand(needed, ways):
    assert chance_of_success(0, needed) == Fraction(ways, 36)
    assert chance_of_success(3, needed + 3) == Fraction(ways, 36)


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        ("0", "0%"),
        ("1/1000", "<1%"),
        ("1/200", "1%"),
        ("1/8", "13%"),
        ("30/36", "83%"),
        ("994/1000", "99%"),
        ("995/1000", ">99%"),
        ("1", "100%"),
    ],
)
def test_only_an_exact_chance_reads_as_none_or_all(chance, text):
    assert percent(Fraction(chance)) == text
