from dataclasses import replace
from itertools import pairwise

import pytest

from swing.printing.mission_sheet import print_briefing
from swing.printing.pack import print_pack
from swing.printing.press import Paper
from swing.rules.agents.agent import Condition, Consequence, TemporaryAspect
from swing.rules.basics.text import LONGEST_LINE
from swing.rules.mechanics.harm import Severity
from swing.rules.plots.case_file import case_file
from swing.rules.plots.plot import Act
from tests.printing.opposition import SEXTON
from tests.printing.reading import (
    in_order,
    ines,
    opened,
    placed_on,
    printed,
    round_marks,
    sides_of,
    words_in,
    words_on,
)
from tests.printing.samples import (
    CHART,
    GOSSIP,
    LENS,
    LIGHTHOUSE,
    ON_A4,
    SAFE,
    TODAY,
    hurt_ines,
    pack,
    recruits,
)

STAMP = "CONTROL'S EYES ONLY"


def pages_of(tonight, paper=Paper.A4):
    """Those that have anything on them."""
    return list(filter(None, sides_of(print_pack(tonight, paper=paper, today=TODAY))))


@pytest.mark.parametrize("paper", Paper)
def test_printed_on_both_sides_no_leaf_is_shared(paper):
    sheets = [ines(name="Ann"), ines(name="Long Tom", notes="A line.\n" * 60), ines(name="Zed")]
    tonight = pack(sheets=sheets, casts={LIGHTHOUSE.acts[1].id: [SEXTON]})
    sides = sides_of(print_pack(tonight, paper=paper, today=TODAY))
    fronts, backs = sides[::2], sides[1::2]

    kinds = ("TONIGHT’S PACK", "Ann", "Long Tom", "Zed", STAMP, "MISSION FILE", "CARDS", "Tally")
    assert [kind in front for kind, front in zip(kinds, fronts, strict=True)] == [True] * 8
    assert [bool(back) for back in backs] == [False, False, True, False, False, False, False]
    in_order(backs[2], "Long Tom", "Page 2 of 2")
    assert "Page 1 of" not in fronts[1]


@pytest.mark.parametrize("paper", Paper)
def test_the_players_pages_come_before_controls(paper):
    pages = pages_of(pack(), paper)
    cover, _, _, team, mission, tally = pages

    assert [STAMP in page for page in pages] == [False] * 3 + [True] * 3
    in_order(cover, "Northern Lights Session 4", f"Previously… {pack().recap}")
    assert "Every lock is a personal insult" in team
    assert SAFE.notes in mission
    assert "Tally Northern Lights · Session 4" in tally


def test_a_missions_cards_follow_it_among_controls_pages():
    *_, mission, cards, _ = pages_of(pack(casts={LIGHTHOUSE.acts[1].id: [SEXTON]}))

    assert "Cast The Sexton" in mission
    assert STAMP in cards
    assert "Hands like shovels" in cards


def test_each_sheet_is_as_it_prints_alone_with_its_own_page_numbers():
    sheets = [ines(name="Long Tom", notes="A line.\n" * 60), ines()]
    alone = [words_on(page) for agent in sheets for page in printed(agent).pages]

    assert "Page 2 of 2" in alone[1]
    assert pages_of(pack(sheets=sheets))[1:4] == alone


def test_the_players_pages_take_nothing_from_controls_view():
    mole = ines(name="The Mole")
    pages = pages_of(pack(team=[mole]))

    for secret in (mole.name, LIGHTHOUSE.name):
        assert all(STAMP in page for page in pages if secret in page)


def test_the_tally_follows_the_log_form():
    tally = pages_of(pack())[-1]

    in_order(
        tally,
        "WHO CAME Ines Calloway",
        "When Title Points go to Every serving agent Only those present Nobody, this time",
        "CLUES FOUND",
        "The Wrong Lighthouse Act 2 · Skerry village Gossip at the Anchor Found by",
        "A doctored chart Found by Act 3 · The lamp room The second lens Found by",
        "OTHER PLOT STRESS The Wrong Lighthouse Skerry village The lamp room WHERE",
        "THEY GOT TO The Wrong Lighthouse",
        "Got as far as As far as the clues take them The lamp room Outcome",
        "Still running Won Lost Shelved",
        "FATE AND HARM",
        "Ines Calloway FATE",
        "was 17 Physical",
        "was 3 Composure Social",
        "Minor Major Sprained wrist Severe Extreme",
        "DAYS PASSED",
        "WHAT HAPPENED",
    )
    assert SAFE.name not in tally


@pytest.mark.parametrize(
    ("running", "refresh", "asks"),
    [(2, "mission", True), (1, "mission", False), (2, "session", False)],
)
def test_the_tally_asks_about_fate_when_the_form_does(running, refresh, asks):
    rules = pack().rules.but(fate_refresh=refresh)
    pages = pages_of(pack(sheets=[], rules=rules, missions=[LIGHTHOUSE] * running))

    assert ("refresh the team’s FATE anyway" in " ".join(pages)) is asks


@pytest.mark.parametrize("paper", Paper)
def test_a_usual_night_is_tallied_on_one_page(paper):
    acts = [
        Act(id=name, name=name, stress=6, clues=(SAFE, GOSSIP, CHART, LENS))
        for name in ("Skerry village", "The lamp room", "The vicarage")
    ]
    team = [hurt_ines(), *recruits(5)]
    tonight = pack(sheets=[], team=team, missions=[LIGHTHOUSE.but(acts=tuple(acts))])

    in_order(pages_of(tonight, paper)[-1], "WHO CAME", "WHAT HAPPENED")


def test_the_tally_has_a_group_of_circles_for_each_time_left():
    bare = pack(sheets=[], team=[], missions=[])
    outlined, filled = round_marks(opened(print_pack(bare, **ON_A4)), page=-1)
    tally = opened(print_pack(replace(bare, missions=[LIGHTHOUSE]), **ON_A4))

    assert round_marks(tally, page=-1) == (outlined + 2 * 1 + 2 + 3, filled)


def test_an_empty_pack_is_a_cover_and_a_tally():
    cover, tally = pages_of(pack(session="", recap="", sheets=[], team=[], missions=[]))

    assert "Previously… Nothing on file." in cover
    in_order(
        tally, "No mission is running or planned.", "No agents have joined yet.", "WHAT HAPPENED"
    )


def mission_of(line, prose):
    clue = SAFE.but(name=line, learned=prose, notes=prose)
    act = LIGHTHOUSE.acts[1].but(name=line, notes=prose, clues=(clue.but(times=9),))
    return LIGHTHOUSE.but(name=line, briefing=prose, notes=prose, acts=(act,))


def briefing_of(mission):
    return words_in(opened(print_briefing(case_file(mission, {}, str), **ON_A4)))


def test_text_is_printed_as_typed():
    text = '#panic() * $b$ "Ж" --'
    mission = mission_of(text, text)
    tonight = pack(campaign=text, session=text, recap=text, sheets=[], missions=[mission])

    assert [page.count(text) for page in pages_of(tonight)] == [3, 1, 8, 8]
    assert briefing_of(mission).count(text) == 5


def test_paragraphs_have_a_gap_between_them():
    prose = "Ж wraps " * 14 + "\nЖ follows.\n\nЖ follows a blank line."
    mission = LIGHTHOUSE.but(briefing=prose)
    tonight = opened(print_pack(pack(sheets=[], team=[], recap=prose, missions=[mission]), **ON_A4))
    briefing = opened(print_briefing(case_file(mission, {}, str), **ON_A4))

    for page in (tonight.pages[0], tonight.pages[2], briefing.pages[0]):
        heights = sorted({y for text, _, y in placed_on(page) if "Ж" in text}, reverse=True)
        *_, wrapped, new_line, blank_line = (above - below for above, below in pairwise(heights))
        assert wrapped + 5 < new_line < blank_line


def test_long_text_flows_and_stays_on_the_paper():
    line, prose = "W" * LONGEST_LINE, "Ж and more.\n" * 80
    condition = Condition(
        consequences={severity.value: Consequence(text=line) for severity in Severity},
        temporary_aspects=tuple(TemporaryAspect(id=str(n), text=line) for n in range(20)),
    )
    agent = ines(name=line, condition=condition)
    mission = mission_of(line, prose)
    tonight = pack(campaign=line, recap=prose, sheets=[], team=[agent], missions=[mission])
    documents = (print_pack(tonight, **ON_A4), print_briefing(case_file(mission, {}, str), **ON_A4))
    heights = []

    def note_height(text, matrix, *_):
        if text.strip():
            heights.append(matrix[5])

    words = [
        "".join(page.extract_text(visitor_text=note_height) for page in opened(pdf).pages)
        for pdf in documents
    ]

    assert [each.count("Ж") for each in words] == [6 * 80, 2 * 80]
    assert 20 < min(heights) < max(heights) < 835
