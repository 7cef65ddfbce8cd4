from dataclasses import replace
from random import Random

import pytest

from swing.printing.cards import print_cards
from swing.printing.press import Paper
from swing.rules.basics.text import LONGEST_LINE, LONGEST_PROSE
from swing.rules.mechanics.harm import TrackLine
from swing.rules.opposition.cards import CardLine, OpponentCard
from tests.printing.opposition import RINGERS, SEXTON, TRAPDOOR, VICAR
from tests.printing.reading import in_order, opened, placed_on, round_marks, words_in, words_on
from tests.printing.samples import TODAY


def deck(*cards, paper=Paper.A4):
    return opened(print_cards("Northern Lights", cards, paper=paper, today=TODAY))


def card_of(number, length):
    """Its first words and its last can be found on the page."""
    lines = [CardLine("Stunt", "It does something clever, once in a scene.")] * length
    return OpponentCard(
        "Villain", f"Top{number}x", lines=[*lines, CardLine(f"End{number}x", "Done")]
    )


def places_in(sheet):
    """The page, the half of the page and the height at which each word's run of text starts."""
    return {
        word: (number, across > page.mediabox.width / 2, up)
        for number, page in enumerate(sheet.pages)
        for text, across, up in placed_on(page)
        for word in text.split()
    }


def test_a_card_holds_all_that_is_known():
    in_order(
        words_in(deck(SEXTON)),
        "Northern Lights CONTROL'S EYES ONLY",
        "HENCHMAN The Sexton Digs them in advance",
        "Physical +3 Social +2 Mental +1 FATE 3 FATE: 1 to start + 2 for quality Stress",
        "Hands like shovels Afraid of deep water",
        "Skills Fists, Stealth Equipment A sharpened spade",
        "Notes He hums hymns before he strikes.",
    )


def test_stress_is_circles_with_their_marks():
    outlined, filled = round_marks(deck(OpponentCard("Goons", "Guards")))
    hurt = OpponentCard("Goons", "Guards", tracks=[TrackLine("Stress", 7, marked=2)])

    assert round_marks(deck(hurt)) == (outlined + 7, filled + 2)


@pytest.mark.parametrize("paper", Paper)
def test_several_cards_share_a_page(paper):
    assert len(deck(VICAR, SEXTON, RINGERS, TRAPDOOR, RINGERS, TRAPDOOR, paper=paper).pages) == 1


@pytest.mark.parametrize("paper", Paper)
def test_no_card_is_split_across_pages_or_columns(paper):
    dice = Random(1967)
    lengths = [*range(0, 51, 2), *(dice.randrange(12) for _ in range(40))]
    dice.shuffle(lengths)
    sheet = deck(*(card_of(number, length) for number, length in enumerate(lengths)), paper=paper)
    places = places_in(sheet)

    assert words_in(sheet).count("something clever") == sum(lengths)
    assert {places[f"Top{number}x"][1] for number in range(len(lengths))} == {False, True}
    for number in range(len(lengths)):
        *top_column, top = places[f"Top{number}x"]
        *end_column, end = places[f"End{number}x"]
        assert top_column == end_column
        assert top > end > places["Cut"][2]


def test_long_notes_follow_the_cards_under_its_name():
    words = words_in(deck(replace(SEXTON, notes="He remembers everything. " * 40), RINGERS))

    in_order(words, "Notes follow the cards.", "Bell-ringers", "NOTES", "The Sexton He remembers")
    assert words.count("He remembers everything.") == 40


def test_a_card_too_tall_for_a_column_takes_the_full_width_of_one_page():
    stunts = [CardLine(f"Stunt{number}", "It does a clever thing. " * 9) for number in range(20)]
    places = places_in(deck(VICAR, RINGERS, OpponentCard("Villain", "Polymath", lines=stunts)))

    assert places["Polymath"][:2] == places["Stunt19"][:2] == (1, False)


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    ["Жук and a cipher. " * (LONGEST_PROSE // 18), "Ж" * 9000, "Ж\n" * 200],
    ids=["prose", "one word", "a list"],
)
def test_the_longest_texts_flow_and_lose_nothing(text):
    name = "Ю" * LONGEST_LINE
    sheet = deck(
        OpponentCard("Villain", name, lines=[CardLine("Invented", text)], notes=text), RINGERS
    )
    words = words_in(sheet)

    assert words.count("Ж") == 2 * text.count("Ж")
    assert words.count("Ю") == 2 * LONGEST_LINE
    assert "Bell-ringers" in words_on(sheet.pages[0])
    for page in sheet.pages:
        assert all(up > 0 for words, _, up in placed_on(page) if "Ж" in words)


def test_text_is_printed_as_typed():
    text = '#panic() * $b$ "c" -- <d>'
    card = OpponentCard(
        "Trap", text, text, aspects=[text], lines=[CardLine(text, text)], notes=text
    )

    assert words_in(deck(card)).count(text) == 6


def test_an_empty_deck_says_so():
    assert "no cards to cut out" in words_in(deck())
