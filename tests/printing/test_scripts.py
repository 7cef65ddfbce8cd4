"""The world's writing on paper."""

import os
import re

import pytest

from swing.printing.handout import print_handout
from swing.printing.press import Paper
from swing.rules.agents.agent import TakenStunt
from swing.rules.basics.text import clean_prose, from_the_left
from tests.printing.reading import ines, opened, placed_on, printed, words_in

NOTICE = "Before you print"


def handout(text):
    return opened(print_handout("Cable", text, b"", paper=Paper.A4))


def fonts_in(paper):
    fonts = paper.pages[0]["/Resources"]["/Font"].values()
    return " ".join(font.get("/BaseFont", "drawn") for font in (n.get_object() for n in fonts))


def test_an_accented_letter_is_one_sign_in_every_typeface():
    """A letter that a font pieces together comes back in pieces, and shows them astray."""
    text = "Nguyễn Huế Phở Lǚ Kṛṣṇa Ӑ"
    agent = ines(name=text, concept=text, stunts=(TakenStunt(id="own", name=text, rule="-"),))

    assert words_in(printed(agent)).replace(" ", "").count(text.replace(" ", "")) == 3


@pytest.fixture
def _emoji_font():
    if not os.environ.get("CI") and NOTICE in words_in(handout("🍸")):
        pytest.skip("This machine has no font of emoji.")


@pytest.mark.usefixtures("_emoji_font")
@pytest.mark.parametrize("emoji", ["🕵️‍♀️", "👨‍✈️", "🏴‍☠️"])
def test_a_joined_emoji_is_one_picture(emoji):
    fonts = fonts_in(handout(f"Our {emoji}"))

    assert "drawn" in fonts
    assert "DejaVu" not in fonts


def test_words_bullet_is_a_bullet():
    assert clean_prose("\uf0b7\tMilk") == "•\tMilk"
    assert "• Milk" in words_in(printed(ines(background="\uf0b7\tMilk")))


@pytest.mark.parametrize("word", ["שלום", "مرحبا"])
@pytest.mark.parametrize("field", ["aspect", "notes", "handout"])
def test_hebrew_and_arabic_run_from_the_right(word, field):
    line = f"{word} MI6 {word} KGB"
    if field == "handout":
        paper = handout(line)
    else:
        paper = printed(
            ines(notes=f"Left\n{line}") if field == "notes" else ines(aspects={"past": line})
        )
    across = {
        name: x for text, x, _ in placed_on(paper.pages[0]) for name in re.findall("MI6|KGB", text)
    }

    assert 200 < across["KGB"] < across["MI6"]


def test_a_sentence_of_ours_runs_from_the_left_though_it_starts_in_hebrew():
    paper = printed(ines(notes=from_the_left("דוד MI6 שלום KGB")))
    across = {
        name: x for text, x, _ in placed_on(paper.pages[0]) for name in re.findall("MI6|KGB", text)
    }

    assert across["MI6"] < across["KGB"]
    assert "Before you print" not in words_in(paper)


def test_a_letter_that_no_font_has_is_announced_on_the_first_page():
    first, *rest = printed(ines(notes="A line\n" * 60 + "\U000f0123")).pages

    assert f"{NOTICE}: some letters (U+F0123)" in " ".join(first.extract_text().split())
    assert [NOTICE in page.extract_text() for page in rest] == [False]


@pytest.mark.usefixtures("_emoji_font")
def test_nothing_is_announced_when_all_can_be_printed():
    assert NOTICE not in words_in(printed(ines(notes="“Nguyễn” Ива́н שלום 👨‍✈️ \u200f\u00ad")))


@pytest.mark.slow
def test_one_letter_under_thousands_of_accents_still_prints():
    assert "End" in words_in(handout("a" + "\u0301" * 49_000 + " End"))
