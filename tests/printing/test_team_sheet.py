import pytest

from swing.printing.press import Paper
from swing.printing.team_sheet import print_team
from swing.rules.agents.agent import Agent
from swing.rules.house.house_rules import BY_THE_BOOK
from tests.pictures.samples import snapshot
from tests.printing.reading import in_order, ines, opened, round_marks, words_in, words_on
from tests.printing.samples import TODAY, hurt_ines, recruits


def roster(*team, paper=Paper.A4, **options):
    return opened(
        print_team("Northern Lights", team, BY_THE_BOOK, paper=paper, today=TODAY, **options)
    )


def test_an_agent_at_a_glance():
    sheet = roster(hurt_ines())

    in_order(
        words_in(sheet),
        "Northern Lights",
        "Ines Calloway Jewel thief on probation Section 10 · Acquisitions Played by Sam",
        "+5 Burglary +3 Deceit, Resolve, Stealth Section Every lock",
        "Mother thinks I sell hats For now Soaked to the skin",
        "FATE 17 refresh 6",
        "Major Sprained wrist 3 days left",
    )
    assert all(aspect in words_in(sheet) for aspect in ines().aspects.values())
    outlined, filled = round_marks(roster())
    assert round_marks(sheet) == (outlined + 5 + 8 + 5, filled + 3)


def test_blank_aspects_are_skipped_and_secret_ones_flagged():
    words = words_in(roster(Agent(aspects={"cover": "Florist"}, secret_aspects=("cover",))))

    assert "Unnamed agent Secret Florist FATE" in words


@pytest.mark.parametrize("paper", Paper)
def test_six_agents_fit_one_page(paper):
    assert len(roster(*recruits(6), paper=paper).pages) == 1


@pytest.mark.parametrize("paper", Paper)
def test_six_agents_fit_one_page_with_their_photographs(paper):
    team = [agent.but(portrait="red") for agent in recruits(6)]
    [page] = roster(*team, paper=paper, photos={"red": snapshot().read()}).pages
    assert page.images


def test_no_agent_is_split_across_pages():
    pages = [words_on(page) for page in roster(*[hurt_ines()] * 9).pages]

    assert len(pages) == 2
    for page in pages:
        assert page.count("Ines Calloway") == page.count("Soaked to the skin")


def test_an_empty_team_says_so():
    assert "No agents have joined yet." in words_in(roster())
