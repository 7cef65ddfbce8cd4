from random import Random

import pytest

from swing.printing.agent_sheet import print_blank_sheet
from swing.printing.press import Paper
from swing.rules.agents.agent import (
    Agent,
    Condition,
    Consequence,
    LedgerLine,
    TakenStunt,
    TemporaryAspect,
)
from swing.rules.agents.figures import stress_track
from swing.rules.agents.held_stunts import stunts_held
from swing.rules.creation.eric import fill_blanks
from swing.rules.house.house_rules import BY_THE_BOOK, HouseRules
from swing.rules.mechanics import ladder
from swing.rules.mechanics.harm import Track
from tests.printing.reading import ines, opened, printed, round_marks, words_in
from tests.printing.samples import TODAY, hurt_ines

HARMED = Condition(
    fate=17,
    swing_dice=1,
    stress={Track.PHYSICAL: 3, Track.COMPOSURE: 2, Track.SOCIAL: 0},
    consequences={"minor": Consequence(text="Torn sleeve")},
    temporary_aspects=(TemporaryAspect(id="wet", text="Soaked to the skin"),),
)


def take(key, choice=""):
    return TakenStunt(id=key, key=key, choice=choice)


def test_the_sheet_says_who_the_agent_is():
    agent = ines(
        player="Sam",
        languages="Maltese",
        appearance="Grey gloves.",
        background="Born in a trunk.",
        notes="Owes Control a lunch.",
    )
    sheet = printed(agent)
    words = words_in(sheet)

    assert sheet.metadata.title == "Ines Calloway · Agent dossier"
    for expected in (
        "Ines Calloway",
        "Jewel thief on probation",
        "Section 10 · Acquisitions",
        "Player Sam",
        "Past Understudy to a stage escapologist",
        *agent.aspects.values(),
        "Languages (1) Maltese",
        "Appearance Grey gloves.",
        "Background Born in a trunk.",
        "Notes Owes Control a lunch.",
        "25 December 1967",
    ):
        assert expected in words


def test_skills_stand_on_the_whole_ladder():
    words = words_in(printed(ines()))

    assert "Groovy +5 Burglary Neat +4 Solid +3 Deceit, Resolve, Stealth" in words
    assert all(ladder.rung(level) in words for level in ladder.LADDER)


def test_a_level_off_the_ladder_still_prints():
    assert "Out of Sight +11 Guns" in words_in(printed(ines(skills={"guns": 11})))


def test_each_stunt_has_its_choice_tags_and_rule():
    words = words_in(printed(ines()))

    assert "Virtuoso Forgery" in words
    assert "Cool Customer Repeatable" in words
    for stunt in stunts_held(ines(), BY_THE_BOOK):
        assert stunt.name in words
        assert stunt.rule in words


def test_figures_give_their_reasons_unless_plain():
    words = words_in(printed(ines()))
    composure = stress_track(ines(), Track.COMPOSURE, BY_THE_BOOK)

    assert f"Physical Composure {composure.reasons} Social" in words
    assert "Refresh 6 10 to start − 4 for 4 stunts" in words


def test_an_extra_consequence_slot_names_its_track_and_stunt():
    words = words_in(printed(ines(stunts=(take("feel-the-burn", "Major"),))))

    assert "Minor 2 Major 4 Major 4 Physical only, from Feel the Burn Severe 6 Extreme 8" in words


def test_only_an_agent_with_a_cover_section_shows_one():
    assert "Cover section" not in words_in(printed(ines()))
    assert "Cover section Section 5 · Crime" in words_in(printed(ines(section=11, cover_section=5)))


def test_a_draft_is_stamped():
    assert "DRAFT" in words_in(printed(Agent()))
    assert "DRAFT" not in words_in(printed(ines(commissioned=True)))


def test_the_sheet_shows_current_fate_and_harm():
    sheet = printed(ines(condition=HARMED))
    outlined, filled = round_marks(printed(ines()))

    for expected in ("Points 17", "Minor 2 Torn sleeve", "Soaked to the skin"):
        assert expected in words_in(sheet)
    assert round_marks(sheet) == (outlined, filled + 6)


def test_a_consequence_says_how_long_it_has_left():
    assert "Major 4 Sprained wrist 3 days left Severe" in words_in(printed(hurt_ines()))


def test_banked_points_show_once_an_agent_has_played_or_has_any():
    award = LedgerLine(id="a", kind="award", points=3, what="Gallantry", on=TODAY)

    assert "Banked" not in words_in(printed(ines()))
    assert "Banked points: 0" in words_in(printed(ines(sessions_played=1)))
    assert "Banked points: 3" in words_in(printed(ines(ledger=(award,))))


def test_a_clean_sheet_is_the_unharmed_agent():
    clean, unharmed = printed(ines(condition=HARMED), clean=True), printed(ines())

    assert "Points 6" in words_in(clean)
    assert words_in(clean) == words_in(unharmed)
    assert round_marks(clean) == round_marks(unharmed)


def test_a_track_prints_up_to_thirty_circles():
    plain, _ = round_marks(printed(Agent()))
    tough, _ = round_marks(printed(Agent(skills={"endurance": 99})))

    assert tough - plain == 30 - 5


@pytest.mark.parametrize(("paper", "size"), [(Paper.A4, (595, 842)), (Paper.LETTER, (612, 792))])
def test_paper_sizes(paper, size):
    box = printed(ines(), paper).pages[0].mediabox

    assert (round(box.width), round(box.height)) == size


@pytest.mark.parametrize("paper", Paper)
def test_erics_agents_fit_one_page_and_their_kit_another(paper):
    for seed in range(5):
        agent = fill_blanks(Agent(), BY_THE_BOOK, Random(seed))
        assert len(printed(agent.but(kit=()), paper).pages) == 1
        assert len(printed(agent, paper).pages) == 2


@pytest.mark.parametrize("paper", Paper)
def test_the_wordiest_stunts_fit_one_page(paper):
    wordiest = sorted(BY_THE_BOOK.stunts.values(), key=lambda stunt: len(stunt.summary))[-4:]
    agent = Agent(section=11, stunts=tuple(take(stunt.key) for stunt in wordiest))
    sheet = printed(fill_blanks(agent, BY_THE_BOOK, Random(1)).but(kit=()), paper)

    assert len(sheet.pages) == 1
    assert all(stunt.summary in words_in(sheet) for stunt in wordiest)


@pytest.mark.parametrize("paper", Paper)
def test_the_blank_sheet_lists_the_skills_on_one_page(paper):
    sheet = opened(print_blank_sheet(HouseRules(skill_points=25), paper=paper))
    words = words_in(sheet)

    assert len(sheet.pages) == 1
    assert all(skill.name in words for skill in BY_THE_BOOK.skills.values())
    assert all(prompt in words for prompt in ("25 points", "Name", "Concept", "Notes"))
    assert "Unnamed" not in words
    assert "DRAFT" not in words
