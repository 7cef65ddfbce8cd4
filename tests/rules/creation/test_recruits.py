import pytest

from swing.rules.agents.agent import Agent
from swing.rules.creation.consents import requests_in
from swing.rules.creation.recruits import deal_recruits
from swing.rules.creation.review import review
from swing.rules.house.house_rules import BY_THE_BOOK, HouseRules
from swing.rules.options.switching import with_every_option
from tests.samples import ines

TABLES = {
    "the book": BY_THE_BOOK,
    "the least": HouseRules(aspect_count=3, skill_points=1, highest_skill=1, stunt_count=0),
    "the most": HouseRules(aspect_count=20, skill_points=100, stunt_count=9, section_13=True),
    "flat": HouseRules(skill_points=30, highest_skill=1, consent="never"),
    "most stunts banned": HouseRules(banned_stunts=tuple(BY_THE_BOOK.stunts)[25:]),
    "every option": with_every_option(BY_THE_BOOK),
}


def check_deal(rules, seed):
    team = [ines()]
    agents = [each.agent for each in deal_recruits(team, rules, seed)]

    assert len({each.name for each in [*team, *agents]}) == 4
    assert len({each.concept for each in [*team, *agents]}) == 4
    for agent in agents:
        assert review(agent, rules).problems == ()
        assert not list(requests_in(agent, rules))
        assert agent.is_draft
        assert agent.kit
        assert agent.section != 11


@pytest.mark.parametrize("table", TABLES)
def test_three_legal_agents_are_dealt(table):
    check_deal(TABLES[table], "first")


@pytest.mark.slow
@pytest.mark.parametrize("table", TABLES)
def test_they_are_legal_whatever_the_seed(table):
    for seed in range(200):
        check_deal(TABLES[table], str(seed))


def test_a_seed_always_deals_the_same_and_another_deals_others():
    first = deal_recruits([ines()], BY_THE_BOOK, "a")
    assert first == deal_recruits([ines()], BY_THE_BOOK, "a")
    assert first != deal_recruits([ines()], BY_THE_BOOK, "b")


def test_the_teams_one_gap_is_filled_and_named():
    team = [Agent(skills={skill: 4 for skill in BY_THE_BOOK.skills if skill != "drive"})]
    assert "Nobody else can drive" in [n.why for n in deal_recruits(team, BY_THE_BOOK, "a")]


def test_a_new_team_is_dealt_from_every_open_section():
    dealt = [each.agent for seed in range(20) for each in deal_recruits([], BY_THE_BOOK, str(seed))]
    assert len({agent.section for agent in dealt}) == 11


def test_the_first_to_join_is_not_compared_with_anybody():
    assert not [n for n in deal_recruits([], BY_THE_BOOK, "a", 12) if "else" in n.why]


def test_a_teammates_concept_is_not_dealt_again():
    team = [each.agent for each in deal_recruits([], BY_THE_BOOK, "a")]
    dealt = deal_recruits([each.but(skills={}) for each in team], BY_THE_BOOK, "a")
    assert not {each.concept for each in team} & {each.agent.concept for each in dealt}


def test_nobody_is_dealt_under_rules_that_cannot_be_met():
    assert deal_recruits([], HouseRules(skill_points=100, highest_skill=1), "a") == []
