import pytest

from swing.rules.agents.agent import Agent
from swing.rules.creation.review import review
from swing.rules.house.house_rules import BY_THE_BOOK
from tests.samples import codes, ines_file, read

THREE_STUNTS = ["Luck", "Hush", "Fast"]
ASPECTS = ines_file()["aspects"]


def reviewed(**changes):
    return read(ines_file(**changes)).review


def test_a_blank_agent_gets_every_problem_at_once():
    problems = review(Agent(), BY_THE_BOOK).problems
    assert [(problem.place, problem.message) for problem in problems] == [
        ("identity.name", "Give the agent a name."),
        ("identity.concept", "Sum the agent up in a concept."),
        ("identity.section", "Choose a section."),
        ("aspects.section", "Write a section aspect."),
        ("aspects.past", "Write a past aspect."),
        ("aspects.cover", "Write a cover aspect."),
        ("aspects.free-1", "Write 5 more free aspects."),
        ("skills", "Spend 20 more skill points."),
        ("stunts", "Pick 4 more stunts."),
    ]


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"name": "   "}, ["no_name"]),
        ({"section": 0}, ["unknown_section"]),
        ({"section": 13}, ["unknown_section"]),
        ({"section": 13, "house_rules": {"section_13": True}}, []),
        ({"section": 11}, ["no_cover_section"]),
        ({"section": 11, "cover_section": 11}, ["cover_section"]),
        ({"section": 11, "cover_section": 4}, []),
        ({"cover_section": 4}, ["cover_section"]),
        ({"aspects": ASPECTS | {"past": "gloves, for EVERY occasion!"}}, ["repeated_aspect"]),
        ({"aspects": ASPECTS | {"free": [*ASPECTS["free"], "A ninth"]}}, ["too_many_aspects"]),
        ({"skills": {"Guns": 8, "Fists": 8, "Art": 4}}, []),
        ({"skills": {"Guns": 9, "Fists": 8, "Art": 3}}, ["skill_level"]),
        ({"skills": {"Guns": 8, "Fists": 8, "Art": 5}}, ["too_many_skill_points"]),
        ({"skills": {"Guns": 8, "Fists": 8, "Art": 4, "Drive": -1}}, ["skill_level"]),
        ({"skills": {"Guns": 8, "Fists": 8, "Cookery": 4}}, ["unknown_skill"]),
        ({"skills": {"Guns": 8, "Fists": 8, "Psychic": 4}}, ["closed_skill"]),
        (
            {"skills": {"Guns": 8, "Fists": 8, "Magic": 4}, "stunts": [*THREE_STUNTS, "Cantrips"]},
            [],
        ),
        ({"stunts": [*THREE_STUNTS, "Luck"]}, ["repeated_stunt"]),
        ({"stunts": ["Respect"] * 4}, []),
        ({"stunts": ["Respect"] * 10}, ["too_many_stunts", "no_refresh"]),
        ({"stunts": [*THREE_STUNTS, "Extra Tough"]}, ["unknown_stunt"]),
        (
            {"stunts": [*THREE_STUNTS, {"name": "Feel the Burn", "choice": "Big"}]},
            ["unknown_choice"],
        ),
        ({"house_rules": {"consent": "never"}}, ["forbidden_stunt"]),
        (
            {"house_rules": {"skill_points": 25, "highest_skill": 4}},
            ["too_few_skill_points", "skill_level"],
        ),
    ],
)
def test_each_rule_of_creation(changes, expected):
    assert codes(reviewed(**changes).problems) == expected


def test_an_unknown_name_suggests_the_nearest():
    found = reviewed(
        stunts=[*THREE_STUNTS, "Lock Mastre"], skills={"Burglery": 8, "Art": 8, "Guns": 4}
    )
    assert [problem.message for problem in found.problems] == [
        "There is no skill called “Burglery”. Did you mean Burglary?",
        "There is no stunt called “Lock Mastre”. Did you mean Lock Master?",
    ]


def test_consent_and_unmade_choices_are_notes_only():
    found = reviewed(stunts=["Sixth Sense", "Virtuoso", "Luck", {"name": "Mine", "rule": "New."}])
    assert found.legal
    assert codes(found.notes) == ["consent", "consent", "unmade_choice"]
