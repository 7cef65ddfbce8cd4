import pytest

from swing.rules.agents.aspects import write_aspect
from swing.rules.agents.skills import set_skill
from swing.rules.agents.stunts import drop_stunt, reword_stunt
from swing.rules.basics.problems import Refusal
from swing.rules.basics.text import is_typo_fix
from swing.rules.creation.vetting import vet_change
from swing.rules.house.house_rules import BY_THE_BOOK, HouseRules
from tests.samples import ines


def is_allowed(before, after, rules=BY_THE_BOOK):
    try:
        vet_change(before, after, rules)
    except Refusal:
        return False
    return True


def test_a_broken_budget_may_be_mended_but_not_worsened():
    rules, over = HouseRules(skill_points=15), ines()
    assert is_allowed(over, set_skill(over, "burglary", 4, rules), rules)
    assert is_allowed(over, over.but(name="Renamed"), rules)
    assert not is_allowed(over, set_skill(over, "burglary", 6, rules), rules)


def test_dropping_the_last_stunt_that_opens_a_skill_gives_its_points_back():
    agent = ines(skills={"Psychic": 3, "Guns": 1}, stunts=["Psychokinesis", "Psychic Telepathy"])
    one_left = drop_stunt(agent, "psychokinesis-1", BY_THE_BOOK)
    assert one_left.skill_points == 4
    assert drop_stunt(one_left, "psychic-telepathy-1", BY_THE_BOOK).skills == {"guns": 1}


def test_a_commissioned_agent_keeps_its_build():
    serving = ines().but(commissioned=True)
    swapped = set_skill(set_skill(serving, "drive", 0, BY_THE_BOOK), "guns", 1, BY_THE_BOOK)
    assert not is_allowed(serving, swapped)
    assert not is_allowed(serving, serving.but(section=3))
    assert not is_allowed(serving, serving.but(name=""))
    assert not is_allowed(serving, write_aspect(serving, "past", "Lion tamer", BY_THE_BOOK))
    assert not is_allowed(serving, reword_stunt(serving, "virtuoso-1", choice="Ballet"))
    assert is_allowed(serving, serving.but(name="Inès Holloway", background="All new."))


def test_a_choice_left_open_can_be_made_in_service():
    serving = ines(stunts=["Virtuoso", "Luck", "Hush", "Fast"]).but(commissioned=True)
    assert is_allowed(serving, reword_stunt(serving, "virtuoso-1", choice="Ballet"))


def test_going_back_to_draft_ends_with_the_first_session():
    serving = ines().but(commissioned=True)
    veteran = serving.but(sessions_played=1)
    assert is_allowed(serving, serving.but(commissioned=False))
    assert not is_allowed(veteran, veteran.but(commissioned=False))


@pytest.mark.parametrize(
    ("before", "after", "is_typo"),
    [
        ("Nevr the same hat twcie", "Never the same hat twice", True),
        ("owes marseille a favor", "Owes Marseille a favour!", True),
        ("Afraid of heights", "Afraid of horses", False),
        ("Shy", "Mad", False),
        ("Shy", "", False),
    ],
)
def test_what_counts_as_a_typo(before, after, is_typo):
    assert is_typo_fix(before, after) == is_typo


def test_a_typo_fix_changes_no_figure_and_no_choice_from_a_list():
    assert not is_typo_fix("+1 to Guns when it rains", "+9 to Guns when it rains")
    assert not is_typo_fix("+1 to Guns when it rains", "-1 to Guns when it rains")
    burn = {"name": "Feel the Burn", "choice": "Minor"}
    serving = ines(stunts=[burn, "Luck", "Hush", "Fast"]).but(commissioned=True)
    assert not is_allowed(serving, reword_stunt(serving, "feel-the-burn-1", choice="Major"))


def test_a_typo_in_a_long_rule_can_be_fixed():
    rule = "Once in a scene the agent may see to it that the other side loses interest. " * 9
    assert is_typo_fix(rule.replace("interest", "intrest", 2), rule)


def test_dropping_a_stunt_takes_the_consequence_in_its_slot():
    agent = ines(
        stunts=[{"name": "Feel the Burn", "choice": "Minor"}],
        condition={"consequences": {"minor physical": "Singed"}},
    )
    assert drop_stunt(agent, "feel-the-burn-1", BY_THE_BOOK).condition.consequences == {}
