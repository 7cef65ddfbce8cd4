import pytest

from swing.printing.mission_sheet import print_briefing, print_mission
from swing.rules.house.house_rules import BY_THE_BOOK
from swing.rules.plots.case_file import case_file
from swing.rules.plots.plot import Act, Clue, Mission, Status
from swing.rules.plots.plot_check import ASSUMPTIONS
from tests.printing.opposition import RINGERS, SEXTON, TRAPDOOR
from tests.printing.reading import in_order, ines, opened, round_marks, words_in, words_on
from tests.printing.samples import GOSSIP, LIGHTHOUSE, ON_A4, SAFE

EMPTY = Mission(id="new", name="Untitled")


def for_control(mission, team=(), **opposition):
    return opened(print_mission(mission, BY_THE_BOOK, team=team, **opposition, **ON_A4))


def for_players(mission):
    return opened(print_briefing(case_file(mission, {"ines": "Ines Calloway"}, str), **ON_A4))


def with_clues(*clues):
    return EMPTY.but(acts=(Act(id="only", name="Only", clues=clues),))


def test_control_gets_the_whole_plot():
    in_order(
        words_in(for_control(LIGHTHOUSE)),
        "The Wrong Lighthouse",
        "CONTROL'S EYES ONLY",
        "Go as birdwatchers.",
        "The vicar is behind it all.",
        "A summons No track · Done Notes Open in the rain.",
        "Skerry village Current act Plot stress 3 of 6 · shown to the players",
        f"{SAFE.name} They learn {SAFE.learned} Control {SAFE.notes}",
        "Worth 2 Burglary at Solid +3",
        f"{GOSSIP.learned} Worth 1 No roll",
        "The lamp room Locked Plot stress 0 of 3 · hidden from the players",
    )


def test_each_act_names_its_cast_and_their_cards_follow_once():
    _, village, lamp_room = (act.id for act in LIGHTHOUSE.acts[:3])
    casts = {village: [SEXTON, RINGERS], lamp_room: [SEXTON, TRAPDOOR]}
    plot, back, cards = map(
        words_on, for_control(LIGHTHOUSE, casts=casts, against="UNDERTOW").pages
    )
    assert back == ""

    in_order(
        plot,
        "Against UNDERTOW",
        "Skerry village",
        "Cast The Sexton (henchman) · Bell-ringers (goons)",
        "The lamp room",
        "Cast The Sexton (henchman) · The ninth stair (trap)",
    )
    assert cards.count("Hands like shovels") == 1
    assert "A drop to the sea" in cards


def test_tracks_and_clues_have_their_circles():
    outlined, filled = round_marks(for_control(EMPTY))

    assert round_marks(for_control(LIGHTHOUSE)) == (outlined + 9 + 10, filled + 3 + 3)


@pytest.mark.parametrize(("stress", "times"), [(2, 2), (3, 9)])
def test_a_clue_has_a_group_of_circles_for_each_time(stress, times):
    outlined, filled = round_marks(for_control(EMPTY))
    sheet = for_control(with_clues(SAFE.but(stress=stress, times=times)))

    assert round_marks(sheet) == (outlined + stress * times, filled)


def test_odds_need_a_team():
    words = words_in(for_control(LIGHTHOUSE, [ines()]))

    in_order(words, "58% chance to fill", "Solid +3 Ines Calloway (+5): 83%", ASSUMPTIONS)
    assert "%" not in words_in(for_control(LIGHTHOUSE))


def test_a_skill_that_nobody_has_opened_names_nobody():
    closed = next(key for key, skill in BY_THE_BOOK.skills.items() if skill.needs_stunt)
    mission = with_clues(SAFE.but(skill=closed))

    assert "Nobody can roll this" in words_in(for_control(mission, [ines()]))


def test_a_clue_stays_on_one_page():
    clues = [Clue(id=str(n), name=f"Head{n}.", notes="x\n" * 7 + f"Foot{n}.") for n in range(12)]
    pages = [words_on(page) for page in for_control(with_clues(*clues)).pages]

    assert len(pages) > 1
    for page in pages:
        assert page.count("Head") == page.count("Foot")
        assert "CONTROL'S EYES ONLY" in page


def test_the_briefing_has_what_was_found_and_no_secrets():
    words = words_in(for_players(LIGHTHOUSE))

    in_order(
        words,
        "The Wrong Lighthouse TOP SECRET",
        "Go as birdwatchers.",
        "A summons Nothing on file.",
        "Skerry village Plot stress 3 of 6",
        f"{SAFE.name} Found by Ines Calloway {SAFE.learned}",
        GOSSIP.learned,
        "FIELD NOTES",
    )
    for secret in ("vicar", "combination", "doctored", "lamp room", "rain"):
        assert secret not in words


def test_a_hidden_track_is_not_drawn():
    hidden = for_players(LIGHTHOUSE.but(acts=tuple(a.but(shown=False) for a in LIGHTHOUSE.acts)))
    outlined, filled = round_marks(hidden)

    assert "Plot stress" not in words_in(hidden)
    assert round_marks(for_players(LIGHTHOUSE)) == (outlined + 6, filled + 3)


def test_a_closed_case_says_how_it_ended():
    assert "Closed: won" in words_in(for_players(LIGHTHOUSE.but(status=Status.WON)))


@pytest.mark.parametrize(
    ("printer", "expected"), [(for_control, "no acts yet"), (for_players, "Stand by.")]
)
def test_an_empty_mission_says_so(printer, expected):
    sheet = printer(EMPTY)

    assert len(sheet.pages) == 1
    assert expected in words_in(sheet)
