import pytest

from swing.printing.press import Paper
from swing.reference.aids import controls_screen, players_aid
from swing.rules.house.house_rules import BY_THE_BOOK, HouseRules
from tests.printing.reading import in_order, ines, opened, words_in, words_on
from tests.printing.samples import TODAY, recruits

ALL_CHANGED = HouseRules(
    aspect_count=20,
    skill_points=100,
    highest_skill=7,
    stunt_count=9,
    section_13=True,
    consent="never",
    social_stress_skill="rapport",
    points_for="present",
    fate_refresh="session",
    stress_recovery="day",
)


def screen(*team, paper=Paper.A4):
    return opened(controls_screen(BY_THE_BOOK, team=team, paper=paper, today=TODAY))


@pytest.mark.parametrize("paper", Paper)
def test_the_players_aid_is_one_page_however_much_is_changed(paper):
    aid = opened(players_aid(ALL_CHANGED, campaign="W" * 200, paper=paper))

    assert len(aid.pages) == 1
    in_order(words_in(aid), "Out of Sight", "as each session starts", "Autofire", "HOUSE RULES")


@pytest.mark.parametrize("paper", Paper)
def test_eight_agents_fit_beside_two_landscape_pages_of_tables(paper):
    team = recruits(8)
    first, second = screen(*team, paper=paper).pages

    assert first.mediabox.width > first.mediabox.height
    in_order(words_on(first), team[3].name, "CHASES")
    in_order(words_on(second), team[7].name, "FALLING")


def test_the_screen_has_best_skills_and_every_aspect_and_flags_a_secret():
    agent = ines(secret_aspects=("cover",))
    words = words_on(screen(agent).pages[0])

    in_order(words, "EYES ONLY", "Ines Calloway +5 Burglary", f"Secret {agent.aspects['cover']}")
    assert all(aspect in words for aspect in agent.aspects.values())


def test_with_no_team_the_screen_is_only_tables():
    words = words_in(screen())
    assert "THE TIME TABLE" in words
    assert "THE TEAM" not in words
