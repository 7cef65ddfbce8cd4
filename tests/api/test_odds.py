import pytest

from tests.program import answer, fault


@pytest.mark.parametrize(
    ("query", "chance"),
    [
        ("skill=2&difficulty=3", 15 / 36),
        ("skill=+2&difficulty=%2B3&swing_dice=0", 15 / 36),
        ("skill=−1&difficulty=-1", 21 / 36),
        # It fails only if white ≤ blue ≤ red, which 56 of the 216 throws do.
        ("skill=2&difficulty=3&swing_dice=1", 160 / 216),
        ("skill=2&difficulty=3&swing_dice=3", 160 / 216),
        ("skill=0&difficulty=6&swing_dice=1", 0),
        ("skill=99&difficulty=-99", 1),
    ],
)
def test_the_chance_is_exact(client, query, chance):
    assert answer(client.get(f"/api/v1/odds?{query}"))["chance"] == chance


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("difficulty=3", "“skill” is missing."),
        ("skill=two&difficulty=3", "“skill” should be a whole number."),
        ("skill=%00&difficulty=1.5", "“difficulty” should be a whole number."),
        ("skill=100&difficulty=3", "“skill” should be less than or equal to 99."),
        (f"skill=1&difficulty={'9' * 5000}", "“difficulty” is far too large a number."),
        ("skill=2&difficulty=3&swing_dice=-1", "“swing_dice” should be greater"),
        ("a=1&" * 6000, "far too large"),
    ],
    ids=lambda text: text[:30],
)
def test_bad_input_is_named(client, query, words):
    found = fault(client.get(f"/api/v1/odds?{query}"))
    assert found.startswith("422 invalid")
    assert words in found
