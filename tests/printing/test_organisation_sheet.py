from dataclasses import replace

import pytest

from swing.printing.organisation_sheet import print_alliance, print_known, print_organisation
from swing.printing.press import Paper
from swing.rules.basics.text import LONGEST_LINE
from swing.rules.mechanics.harm import Severity, Track
from swing.rules.organisations.alliance import walk_out
from swing.rules.organisations.intelligence import (
    UNIDENTIFIED_ORGANISATION,
    KnownOrganisation,
    KnownPerson,
)
from swing.rules.organisations.sheet import Holding, Organisation
from tests.printing.opposition import ALLIES, COMPACT, KNOWN, SEXTON, TRAPDOOR, UNDERTOW, rated
from tests.printing.reading import in_order, opened, round_marks, words_in, words_on
from tests.printing.samples import ON_A4, TODAY


def dossier(organisation, paper=Paper.A4, **options):
    return opened(print_organisation(organisation, paper=paper, today=TODAY, **options))


def treaty(alliance, organisations=ALLIES):
    return opened(print_alliance(alliance, organisations, **ON_A4))


def report(known):
    return opened(print_known(known, **ON_A4))


@pytest.mark.parametrize("paper", Paper)
def test_a_usual_organisation_fits_one_page(paper):
    sheet = dossier(UNDERTOW, paper, alliance="The Baltic Compact")

    assert len(sheet.pages) == 1
    in_order(
        words_in(sheet),
        "UNDERTOW Wreckers with a seat at Lloyd's CONTROL'S EYES ONLY",
        "Scale Huge (5) Scope National (4) Points spent 18 of 20",
        "Arenas Shipping, Insurance, Crime Alliance The Baltic Compact",
        "What the sea takes, we keep",
        "Solid +3 Secrecy Staying unseen.",
        "Cool +1 Resources was Solid +3 Money.",
        "Skerry Light Warehouse or mansion",
        "Isolated Searching for it is at −2",
        "Aspect Smugglers' stairs behind every wall",
        "The Merry Widow DESTROYED",
        "Physical 5 to start + 2 for Arms (Sea)",
        "Minor 2 Major 4 The accounts have leaked Severe 6 Extreme 8",
        "They mean to own every cargo",
    )
    assert "OVER BUDGET" not in words_in(sheet)
    assert "TAKEN OUT" not in words_in(sheet)


def test_stress_is_circles_with_their_marks():
    outlined, filled = round_marks(dossier(Organisation()))

    assert round_marks(dossier(UNDERTOW)) == (outlined + 2 + 1, filled + 3)


def test_overspending_and_defeat_are_marked():
    beaten = UNDERTOW.but(scale=1, stress=UNDERTOW.stress | {Track.PHYSICAL: 7})

    in_order(words_in(dossier(beaten)), "TAKEN OUT Its leaders are jailed", "18 of 4 OVER BUDGET")


def test_cards_follow_on_leaves_of_their_own():
    hazards = {"light": [TRAPDOOR], "yacht": [TRAPDOOR]}
    first, back, cards = map(words_on, dossier(UNDERTOW, members=[SEXTON], hazards=hazards).pages)
    assert back == ""

    assert first.count("Hazards The ninth stair (trap)") == 2
    assert "The Sexton (henchman)" in first
    assert cards.count("The Sexton") == cards.count("The ninth stair") == 1


@pytest.mark.parametrize("text", ['#panic() * "b" --', "Ж" * LONGEST_LINE])
def test_text_is_printed_as_typed_and_wraps(text):
    organisation = Organisation(
        concept=text,
        notes=text,
        arenas=(text,),
        aspects={"aspect-1": text},
        skills=(rated("arms", 1, text),),
        holdings=(Holding(id="den", name=text, aspect=text),),
        consequences={Severity.MINOR: text},
    )
    words = words_in(dossier(organisation, alliance=text))

    assert words.replace(" ", "").count(text.replace(" ", "")) == 10
    assert max(map(len, words.split())) < LONGEST_LINE / 2


def test_an_alliance_pools_the_skills_of_those_still_in_it():
    words = words_in(treaty(COMPACT))

    in_order(
        words,
        "The whole alliance 5 to start + 2 for Loyalty 6 of 7 left",
        "MEMBERS UNDERTOW",
        "THOSE WHO HAVE LEFT Circus Zoltan 5 to start WALKED OUT",
        "Groovy +5 Resources UNDERTOW +1, Banque Corbeau +4",
        "4 for Resources + 1 for allies who share it",
        "Hip +2 Influence",
    )
    assert "Assassination" not in words


def test_cohesion_is_circles_for_the_whole_and_for_each_member():
    outlined, filled = round_marks(treaty(COMPACT.but(allies=())))

    assert round_marks(treaty(COMPACT)) == (outlined + 6 + 7 + 5, filled + 1)


def test_a_collapsed_alliance_pools_nothing():
    words = words_in(treaty(walk_out(COMPACT, "bank")))

    assert "COLLAPSED" in words
    assert "POOLED" not in words


def test_an_alliance_outlives_a_deleted_member():
    assert "No longer on file" in words_in(treaty(COMPACT, {"undertow": UNDERTOW}))


def test_the_players_read_what_they_have_learnt():
    words = words_in(report(replace(KNOWN, allies=["Banque Corbeau"])))

    in_order(
        words,
        "UNDERTOW Wreckers with a seat at Lloyd's",
        "ASPECTS A man in every harbour office Nobody resigns",
        "The Merry Widow DESTROYED Safe house · Mobile",
        "PEOPLE Mrs Gull The Sexton Digs them in advance Hands like shovels",
        "MEMBER ORGANISATIONS Banque Corbeau ALLIANCES The Baltic Compact",
    )
    assert "EYES ONLY" not in words


def test_nothing_hints_at_what_the_players_have_not_learnt():
    known = KnownOrganisation(
        "x", UNIDENTIFIED_ORGANISATION, "", [], [], [KnownPerson("Q", "", [], "x")], [], []
    )

    assert "Date 25 December 1967 PEOPLE Q Report ends." in words_in(report(known))
