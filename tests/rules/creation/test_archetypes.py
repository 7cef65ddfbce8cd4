"""ERIC's people hang together, and follow from what the player wrote."""

from collections import Counter
from random import Random

import pytest

from swing.rules.agents.agent import Agent
from swing.rules.agents.inspiration import archetypes, name_stocks, usual_grants
from swing.rules.agents.stunts import take_stunt
from swing.rules.catalogue.effects import GrantsKit
from swing.rules.creation.eric import fill_blanks
from swing.rules.creation.review import review
from swing.rules.house.house_rules import BY_THE_BOOK, HouseRules

RULES = HouseRules(section_13=True, consent="always")
GRANTING = [key for key, stunt in RULES.stunts.items() if stunt.effects_of(GrantsKit)]
PHOTOGRAPHER = next(each for each in archetypes() if "photographer" in each.trades)


def finished(seed=1, **written):
    return fill_blanks(Agent(**written), BY_THE_BOOK, Random(seed))


def test_every_section_has_three_and_they_vary():
    assert min(Counter(each.section for each in archetypes()).values()) >= 3
    lives = [life for each in archetypes() for life in each.lives]
    assert Counter(life.sex for life in lives)["woman"] == len(lives) / 2
    assert {life.age // 10 for life in lives} >= {2, 3, 4, 5, 6}
    assert {origin for life in lives for origin in life.origins} == set(name_stocks())


def test_no_two_archetypes_share_a_line_or_a_trade():
    counts = Counter(word for each in archetypes() for word in (*each.lines, *each.trades))
    assert [word for word, times in counts.items() if times > 1] == []


@pytest.mark.parametrize("archetype", archetypes(), ids=lambda each: each.concepts[0])
def test_an_archetype_can_have_all_of_its_stunts_with_nothing_left_open(archetype):
    rules = RULES.but(stunt_count=len(archetype.stunts))
    agent = fill_blanks(Agent(concept=archetype.concepts[0]), rules, Random(0))

    assert review(agent, rules).problems == review(agent, rules).notes == ()
    assert agent.aspects["past"] in archetype.pasts
    plain = (key for key in archetype.stunts if key not in GRANTING)
    assert all({*rules.stunts[key].skills} & {*archetype.skills} for key in plain)
    assert all(rules.articles[key].cost <= 4 for key in archetype.tools)
    assert all(rules.articles[key].issue == "vehicle" for key in archetype.vehicles)


def test_every_planned_item_is_built_as_planned():
    owners = [(each.concepts[0], plan) for each in archetypes() for plan in each.grants]
    for concept, plan in [*owners, *(("", plan) for plan in usual_grants())]:
        draft = take_stunt(Agent(concept=concept), plan.stunt, RULES, choice=plan.name)
        rules = RULES.but(stunt_count=1)
        agent = fill_blanks(draft, rules, Random(0), ["stunts"])

        (item,) = agent.kit
        assert (item.key, item.name) == (plan.article, plan.name)
        assert tuple(each.key for each in item.advances[: len(plan.advances)]) == plan.advances
        found = review(agent, rules)
        assert not [n for n in (*found.problems, *found.notes) if n.place.startswith("kit")]


@pytest.mark.parametrize("key", GRANTING)
def test_a_stunt_that_the_player_named_gets_its_item(key):
    agent = fill_blanks(take_stunt(Agent(), key, RULES, choice="Old Faithful"), RULES, Random(0))
    assert (agent.kit[0].name, agent.kit[0].stunts) == ("Old Faithful", (key,))
    assert review(agent, RULES).problems == review(agent, RULES).notes == ()


@pytest.mark.parametrize(
    "written",
    [
        {"concept": "society photographer"},
        {"concept": "Police photographer, retired", "section": 7},
        {"aspects": {"free-1": "The best photographer in Soho"}},
    ],
)
def test_a_photographer_gets_a_photographers_life_and_a_camera(written):
    agent = finished(**written)
    assert agent.aspects["past"] in PHOTOGRAPHER.pasts
    assert agent.aspects["cover"] in PHOTOGRAPHER.covers
    assert agent.level("art") == max(agent.skills.values())
    assert "camera" in {item.key for item in agent.kit}


def test_a_trade_that_eric_does_not_know_is_still_the_past_and_the_cover():
    agent = finished(concept="Grumpy piano tuner with a secret")
    for slot in ("past", "cover"):
        assert "piano tuner" in agent.aspects[slot]
        assert "grumpy" not in agent.aspects[slot]


def test_the_name_and_the_language_follow_the_concept():
    agent, french = finished(concept="French ballerina"), name_stocks()["french"]
    given, family = agent.name.split()
    assert (given in french.women, family in french.family) == (True, True)
    assert agent.languages.startswith("French, English")


@pytest.mark.parametrize(
    ("secret", "innocent"),
    [
        ({"aspects": {"free-1": "Secretly a burglar"}, "secret_aspects": ("free-1",)}, "burglary"),
        ({"concept": "Sniper for Section 11", "section": 11, "cover_section": 4}, "guns"),
    ],
)
def test_eric_does_not_build_on_a_secret(secret, innocent):
    assert finished(**secret).level(innocent) < 3


def test_twenty_in_a_row_share_no_name_concept_or_past():
    made, random = [], Random(1)
    for _ in range(20):
        made.append(fill_blanks(Agent(), BY_THE_BOOK, random, others=made))
    lines = [line for each in made for line in (each.name, each.concept, each.aspects["past"])]
    assert len(set(lines)) == 60
