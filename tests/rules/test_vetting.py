import pytest

from swing.rules.aspects import write_aspect
from swing.rules.house_rules import BY_THE_BOOK, HouseRules
from swing.rules.problems import Refusal
from swing.rules.skills import set_skill
from swing.rules.stunts import drop_stunt, reword_stunt
from swing.rules.text import is_typo_fix
from swing.rules.vetting import vet_change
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
