"""Whatever a person types is printed as typed, and all of it."""

import re

import pytest

from swing.rules.agents.agent import TakenStunt
from swing.rules.basics.text import LONGEST_LINE, LONGEST_PROSE
from tests.printing.reading import ines, placed_on, printed, words_in, words_on


@pytest.mark.parametrize(
    "text",
    [
        "Zoë Łukasiewicz-Ødegård",
        "Наталья Волкова",
        "Ελένη Παππά",
        "#panic() *a* _b_ $c$",
        "<d> @e `f` \\ // [g]",
        '"It\'s" -- so... ~ -1',
        "AVA Tay, office fly",
    ],
)
def test_text_is_printed_as_typed(text):
    stunt = TakenStunt(id="own", name=text, rule=text)
    notes = re.sub("[*_`]", r"\\\g<0>", text)
    agent = ines(name=text, concept=text, aspects={"past": text}, stunts=(stunt,), notes=notes)

    assert words_in(printed(agent)).count(text) == 6


def test_notes_keep_their_line_breaks():
    assert "Milk\nEggs" in printed(ines(notes="Milk\nEggs")).pages[0].extract_text()


@pytest.mark.parametrize("field", ["name", "concept", "player", "languages"])
def test_an_unbroken_line_wraps(field):
    word = "W" * LONGEST_LINE
    lines = printed(ines(**{field: word})).pages[0].extract_text().split()

    assert word in "".join(lines)
    assert max(map(len, lines)) < LONGEST_LINE / 2


@pytest.mark.parametrize("mark", ["!", ". ", "(", "( ", "- ", ".(", "a-b ", "— ", "« "])
def test_a_row_of_punctuation_wraps(mark):
    lines = printed(ines(notes="So " + mark * 300)).pages[0].extract_text().splitlines()

    assert sum(mark * 10 in line for line in lines) > 2


@pytest.mark.parametrize("phrase", ["- ", ". ", "a-b "])
def test_a_crowd_of_awkward_words_is_whole_but_not_set_word_by_word(phrase):
    """Each box is a run of its own, and boxes are what cost time and memory."""
    count = 1000
    sheet = printed(ines(notes="Row " + phrase * count))
    runs = [text for page in sheet.pages for text, *_ in placed_on(page) if phrase[0] in text]

    assert words_in(sheet).count(phrase.strip()) >= count
    assert len(runs) < count / 2


@pytest.mark.slow
@pytest.mark.parametrize("phrase", ["Ж", "Жук and a cipher. "])
def test_the_longest_notes_flow_onto_named_and_numbered_pages(phrase):
    notes = phrase * (LONGEST_PROSE // len(phrase))
    pages = [words_on(page) for page in printed(ines(notes=notes)).pages]

    assert len(pages) > 5
    assert sum(page.count("Ж") for page in pages) == notes.count("Ж")
    for number, page in enumerate(pages, start=1):
        assert "Ines Calloway" in page
        assert f"Page {number} of {len(pages)}" in page
