"""Nothing that others see tells a Section 11 agent from a true member of the cover section."""

from random import Random

import pytest

from swing.rules.agents.agent import Agent
from swing.rules.agents.inspiration import examples_for, stock_concepts
from swing.rules.creation.eric import STEPS, fill_blanks
from swing.rules.dossiers.secrecy import as_others_see
from swing.rules.house.house_rules import BY_THE_BOOK
from swing.rules.table.state.aspects import aspects_for
from tests.rules.table.game import Game
from tests.samples import ines


def mole(**aspects):
    return ines().but(section=11, cover_section=7, aspects=ines().aspects | aspects)


@pytest.mark.parametrize("cover", [None, 2, 7, 12])
@pytest.mark.parametrize("steps", [STEPS, ["aspects"], ["skills", "stunts"]])
def test_eric_builds_the_very_agent_that_the_cover_section_would_get(cover, steps):
    for seed in range(3):
        drafts = Agent(section=11, cover_section=cover), Agent(section=cover)
        hidden, honest = (fill_blanks(each, BY_THE_BOOK, Random(seed), steps) for each in drafts)
        assert as_others_see(hidden) == as_others_see(honest)


def test_every_concept_and_section_aspect_of_a_mole_is_given_to_honest_agents_too():
    recruits = [fill_blanks(Agent(), BY_THE_BOOK, Random(n), STEPS[:2]) for n in range(120)]
    moles = [each for each in recruits if each.section == 11]

    assert 3 < len(moles) < 20
    for each in moles:
        assert each.concept in stock_concepts(each.cover_section)
        assert each.aspects["section"] in examples_for("section", each.cover_section)
    # Sheets from the first release have these only in Section 11.
    assert "Everybody's shoulder to cry on" in stock_concepts(7)
    assert "Always happy to check your report" in examples_for("section", 7)


@pytest.mark.parametrize(
    "words", ["Section 11’s hound", "INTERNAL AFFAIRS to the bone", "Loyal to section eleven"]
)
def test_an_aspect_that_names_the_section_gives_way_to_one_of_the_covers(words):
    agent = mole(section=words)
    seen = as_others_see(agent).aspects

    assert seen.keys() == agent.aspects.keys()
    assert seen["section"] in examples_for("section", 7)
    assert as_others_see(agent, unmasked=True).aspects["section"] == words
    assert as_others_see(agent.but(section=7, cover_section=None)).aspects["section"] == words


def test_a_secret_section_aspect_leaves_no_gap_on_the_sheet_or_at_the_table():
    agent = mole().but(secret_aspects=("section",))
    seen = as_others_see(agent).aspects
    game = Game(mole=agent, bo=ines())

    assert len(seen) == len(agent.aspects)
    assert agent.aspects["section"] not in seen.values()
    at_the_table = [n.text for n in aspects_for(game.stage, game["bo"]) if n.owner.id == "mole"]
    assert at_the_table == list(seen.values())


def test_a_concept_or_a_sentence_that_names_the_section_is_kept_back():
    background = "Born in Leith. Section 11 found her at Oxford!\nShe keeps “bees.” Two hives"
    seen = as_others_see(mole().but(concept="Internal Affairs ferret", background=background))

    assert seen.background == "Born in Leith. She keeps “bees.” Two hives"
    assert seen.concept
    assert "Affairs" not in seen.concept
