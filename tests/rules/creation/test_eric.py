from random import Random

from hypothesis import given
from hypothesis import strategies as st

from swing.rules.agents.agent import Agent
from swing.rules.agents.stunts import take_stunt
from swing.rules.catalogue.effects import GrantsKit
from swing.rules.catalogue.skills_and_stunts import book_stunts
from swing.rules.creation.eric import fill_blanks
from swing.rules.creation.review import review
from swing.rules.house.house_rules import BY_THE_BOOK, HouseRules
from tests.samples import ines

seeds = st.integers().map(Random)
house_rules = st.builds(
    HouseRules,
    aspect_count=st.integers(3, 20),
    skill_points=st.integers(1, 30) | st.just(20),
    highest_skill=st.integers(1, 8),
    stunt_count=st.integers(0, 9),
    section_13=st.booleans(),
    consent=st.sampled_from(["ask", "always", "never"]),
)


@given(seeds, st.just(BY_THE_BOOK) | house_rules)
def test_erics_agents_are_legal_and_leave_nothing_to_choose(random, rules):
    found = review(fill_blanks(Agent(), rules, random), rules)
    assert found.problems == ()
    assert found.notes == ()


@given(
    seeds,
    st.none() | st.integers(1, 12),
    st.dictionaries(st.sampled_from(["guns", "art", "pilot", "might"]), st.integers(1, 5)),
    st.lists(st.sampled_from(list(book_stunts())), max_size=4, unique=True),
)
def test_eric_finishes_a_draft_and_keeps_what_the_player_chose(random, section, skills, stunts):
    draft = Agent(name="Mine", section=section, skills=skills, aspects={"free-3": "My own words"})
    for key in stunts:
        draft = take_stunt(draft, key, BY_THE_BOOK)

    done = fill_blanks(draft, BY_THE_BOOK, random)

    assert review(done, BY_THE_BOOK).legal
    assert (done.name, done.aspects["free-3"]) == ("Mine", "My own words")
    assert section in (None, done.section)
    assert skills.items() <= done.skills.items()
    assert [taken.key for taken in done.stunts[: len(stunts)]] == stunts


@given(seeds)
def test_each_of_erics_stunts_suits_one_of_the_agents_skills_or_grants_kit(random):
    agent = fill_blanks(Agent(), BY_THE_BOOK, random)
    stunts = [book_stunts()[taken.key] for taken in agent.stunts]
    assert all(agent.skills.keys() & each.skills or each.effects_of(GrantsKit) for each in stunts)


def test_eric_can_fill_one_step_alone():
    agent = fill_blanks(Agent(), BY_THE_BOOK, Random(1), ["skills"])
    assert agent.skill_points == 20
    assert agent.but(skills={}) == Agent()


def test_eric_leaves_a_finished_build_alone():
    done = fill_blanks(ines(), BY_THE_BOOK, Random(1), ["aspects", "skills", "stunts"])
    assert done == ines()
