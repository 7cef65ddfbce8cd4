import contextlib
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from swing.rules.basics.problems import Refusal
from swing.rules.house.house_rules import BY_THE_BOOK
from swing.rules.plots.clue_lines import read_clue_lines


def read(text):
    return read_clue_lines(text, BY_THE_BOOK)


@pytest.mark.parametrize(
    ("worth", "stress", "times"),
    [
        ("", 1, 1),
        (": OO", 2, 1),
        (":ooo", 3, 1),
        (" : 00", 2, 1),
        (": ○○", 2, 1),
        (": ⚪\ufe0f⚪\ufe0f", 2, 1),
        (": O O O", 3, 1),
        (": OO.", 2, 1),
        (": (OO)", 2, 1),
        (": O/O/O", 1, 3),
        (": OO / OO", 2, 2),
        (": 2", 2, 1),
        (": 1 x3", 1, 3),
        (": 2×4", 2, 4),
        (": OOx3", 2, 3),
        (": O (x3)", 1, 3),
        (" – OO", 2, 1),
        ("\t2\t", 2, 1),
    ],
)
def test_worth(worth, stress, times):
    (clue,) = read(f"The safe{worth}")
    assert (clue.name, clue.stress, clue.times, clue.skill) == ("The safe", stress, times, "")


@pytest.mark.parametrize(
    ("line", "stress", "skill", "difficulty"),
    [
        ("Safe: OO Burglary +3", 2, "burglary", 3),
        ("Safe: OO, burglary 3", 2, "burglary", 3),
        ("Safe: OO (Burglary, Solid)", 2, "burglary", 3),
        ("Safe: OO (Burglary: 3)", 2, "burglary", 3),
        ("Safe: OO Burglary: 3", 2, "burglary", 3),
        ("Safe: OO - Burglary at Solid (+3)", 2, "burglary", 3),
        ("Safe: OO Burglary", 2, "burglary", 0),
        ("Safe: 2 Burglary", 2, "burglary", 0),
        ("Safe: 2, guns", 2, "guns", 0),
        ("Safe: O sleight of hand −1", 1, "sleight-of-hand", -1),
        ("Safe: O Weapons out of sight", 1, "weaponry", 8),
        ("Safe (Burglary, Solid)", 1, "burglary", 3),
        ("Safe (Burglary: 3)", 1, "burglary", 3),
        ("Safe (Burglary +3): OO", 2, "burglary", 3),
        ("Safe [Burglary: 3]", 1, "burglary", 3),
        ("Safe: Burglary +3", 1, "burglary", 3),
        ("Safe: Burglary +3: OO", 2, "burglary", 3),
        ("Safe, Burglary 3", 1, "burglary", 3),
        ("Safe\t2\tBurglary\t3", 2, "burglary", 3),
    ],
)
def test_rolls(line, stress, skill, difficulty):
    (clue,) = read(line)
    assert clue.name == "Safe"
    assert (clue.stress, clue.skill, clue.difficulty) == (stress, skill, difficulty)


@pytest.mark.parametrize(
    "name",
    [
        "Meet at 10:00",
        "Last seen: 01:30",
        "Witness: O'Brien",
        "Suspect: Olga",
        "Room 2",
        "3.5 million in gold",
        "The ledger (torn)",
        "The key (room 3)",
        "1967 was a good year",
    ],
)
def test_a_name_is_kept_whole(name):
    assert [(clue.name, clue.stress) for clue in read(f"{name}\n{name}: OO")] == [
        (name, 1),
        (name, 2),
    ]


@pytest.mark.parametrize(
    "name", ["Room: 101", "Found: 2 guns", "Gallery: Art", "Jackie O", "At: 2 Quay Street"]
)
def test_a_doubtful_name_is_refused_with_a_way_out_that_works(name):
    with pytest.raises(Refusal, match="end the line with “: O”"):
        read(name)
    (clue,) = read(f"{name}: O")
    assert (clue.name, clue.stress, clue.skill) == (name, 1, "")


def test_a_line_that_shows_nothing_is_a_blank_line():
    assert [clue.name for clue in read("Safe\n\xad\n- \u200e\nKey")] == ["Safe", "Key"]


def test_bullets_numbers_and_blank_lines_are_dropped():
    clues = read("- A: O\r\n\r\n• B\n 1. C: O\n2) D\n* [ ] E\no\tF\n-\n")
    assert [(clue.id, clue.name) for clue in clues] == list(zip("134567", "ABCDEF", strict=True))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Safe: OOOO", "worth 1 to 3, not 4"),
        ("Agent: 002", "not 002"),
        ("Safe: O/OO", "groups equal"),
        ("Safe: O/O x2", "just once"),
        ("Safe: 1 x10", "1 to 9 times"),
        ("Safe: 2.5", "Only a roll"),
        ("Safe: OO +3", "Only a roll"),
        ("Safe: OO Burglery +3", "Did you mean Burglary?"),
        ("Safe (Burglery)", "Did you mean Burglary?"),
        ("Safe: OO Burglary 30", "−3 to +8"),
        ("Safe: OO Burglary - 3", "could be a minus"),
        ("Safe: OO Burglary Solid +2", "+2 is Hip"),
        ("Safe: Burglary: 3", "worth or a difficulty"),
        ("Safe: OO, Door: O", "two worths"),
        ("Scale 1:3", "space after the colon"),
        ("Safe OO", "unclear"),
        ("Safe (OO)", "unclear"),
        ("Safe - 2", "unclear"),
        ("Safe = 2", "unclear"),
        ("Safe: two", "unclear"),
        ("Safe x3", "unclear"),
        ("Safe Burglary +3", "unclear"),
        ("Investigation:", "unclear"),
        (": OO", "name first"),
        ("\xad: OO", "name first"),
        ("x" * 201, "limit is 200"),
        ("x" * 5000, "too long"),
        ("Sa\0fe", "unprintable"),
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_refusals(line, cause):
    with pytest.raises(Refusal, match=f"^Line 3: .*{re.escape(cause)}"):
        read(f"Watch: O\n\n{line}")


def test_the_first_five_bad_lines_are_named():
    with pytest.raises(Refusal, match=r"And 2 more lines\.$") as refusal:
        read("Safe: 4\n" * 7)
    assert re.findall(r"Line (\d)", str(refusal.value)) == list("12345")


def test_there_is_a_limit_to_the_lines():
    assert len(read("Safe\n\n" * 200)) == 200
    with pytest.raises(Refusal, match="Line 201: The limit is 200"):
        read("Safe\n" * 201)


PIECES = [*" :/()[],.+-\tOo0123x○²", "Safe", "Burglary", "Solid", ": OO", ": 2"]


@given(st.lists(st.sampled_from(PIECES)).map("".join) | st.text())
def test_anything_typed_gives_legal_clues_or_a_refusal(text):
    with contextlib.suppress(Refusal):
        for clue in read(text):
            assert clue.name
            assert 1 <= clue.stress <= 3
            assert clue.skill in ("", *BY_THE_BOOK.skills)
