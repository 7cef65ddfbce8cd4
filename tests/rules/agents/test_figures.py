import pytest

from swing.rules.agents import figures
from swing.rules.house.house_rules import BY_THE_BOOK, HouseRules
from swing.rules.mechanics.harm import Track
from tests.samples import ines


@pytest.mark.parametrize(("level", "circles"), list(enumerate([5, 6, 6, 7, 7, 8, 8, 9, 9])))
def test_stress_is_five_plus_half_the_skill_rounded_up(level, circles):
    agent = ines(skills={"Endurance": level})
    assert figures.stress_track(agent, Track.PHYSICAL, BY_THE_BOOK).value == circles


def test_a_track_gives_its_reasons_and_counts_each_take():
    agent = ines(stunts=["Cool Customer", "Cool Customer", "Respect"])
    composure = figures.stress_track(agent, Track.COMPOSURE, BY_THE_BOOK)
    assert composure.value == 9
    assert composure.reasons == "5 to start + 2 for Resolve + 2 for Cool Customer"
    assert figures.stress_track(agent, Track.SOCIAL, BY_THE_BOOK).value == 6


def test_a_house_rule_can_base_social_stress_on_rapport():
    agent = ines(skills={"Rapport": 4, "Social Standing": 1})
    rules = HouseRules(social_stress_skill="rapport")
    assert figures.stress_track(agent, Track.SOCIAL, rules).value == 7


def test_refresh_falls_with_each_stunt():
    refresh = figures.refresh(ines())
    assert (refresh.value, refresh.reasons) == (6, "10 to start − 4 for 4 stunts")


def test_languages_come_from_academics_and_linguist():
    agent = ines(skills={"Academics": 3}, stunts=["Linguist"])
    assert figures.languages(agent, BY_THE_BOOK).value == 9


def test_luck_and_each_swinger_hold_another_die():
    agent = ines(stunts=["Luck", "Swinger", "Swinger"])
    assert figures.swing_dice_limit(agent, BY_THE_BOOK).value == 4


def test_an_aspect_is_granted_once():
    agent = ines(stunts=["Super Strength", "Super Strength", "Super Speed"])
    assert list(figures.granted_aspects(agent, BY_THE_BOOK)) == ["Super strong", "Super fast"]


def test_a_slot_is_added_once_its_severity_is_chosen():
    agent = ines(
        stunts=[
            {"name": "Feel the Burn", "choice": "major"},
            {"name": "Smooth Recovery", "choice": "Minor"},
            "Resilient Reputation",
        ]
    )
    assert [slot.name for slot in figures.consequence_slots(agent, BY_THE_BOOK)] == [
        "Minor",
        "Minor composure",
        "Major",
        "Major physical",
        "Severe",
        "Extreme",
    ]
