"""No sequence of builder actions commissions an illegal agent."""

import pytest
from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from characters.actions import building, undoing
from swing.rules.agents.agent import Agent
from swing.rules.basics.text import fold
from swing.rules.catalogue.skills_and_stunts import book_stunts
from swing.web.outcomes import attempt
from tests.desk import Desk
from tests.factories import UserFactory
from tests.samples import ines

PSYCHIC_STUNTS = {"psychokinesis", "psychic-telepathy", "psychic-heat-control"}
STUNTS = ["luck", "respect", "psychokinesis", "lock-master", "virtuoso", "cool-customer"]


def action(function, **arguments):
    return st.tuples(st.just(function), st.fixed_dictionaries(arguments))


def one_of(*values):
    return st.sampled_from(values)


words = one_of("", "Twin", "twin!", "Other")
actions = st.one_of(
    action(building.write_identity, field=one_of("name", "concept"), value=words),
    action(building.write_identity, field=one_of("section"), value=one_of(None, 0, 3, 11, 13)),
    action(building.write_identity, field=one_of("cover_section"), value=one_of(None, 3, 11)),
    action(building.write_aspect, field=one_of("past", "free-1", "free-6"), value=words),
    action(
        building.set_skill, skill=one_of("burglary", "drive", "psychic"), level=st.integers(-1, 9)
    ),
    action(building.take_stunt, key=one_of(*STUNTS), times=st.integers(1, 3)),
    action(building.drop_stunt, stunt=one_of(*(f"{key}-1" for key in STUNTS))),
    action(building.invent_stunt, name=one_of("Mine", "Luck"), rule=one_of("A rule.", "Another.")),
    action(building.let_eric_choose),
    action(building.return_to_draft),
    action(undoing.undo, entry=st.integers(1, 12)),
    action(undoing.redo, entry=st.integers(1, 12)),
    action(building.commission),
    action(building.commission),
)


def assert_within_budget(agent):
    """Written apart from `review`, so that the two check each other."""
    assert sum(agent.skills.values()) <= 20
    assert all(1 <= level <= 8 for level in agent.skills.values())
    assert len(agent.stunts) <= 4
    keys = [taken.key for taken in agent.stunts if taken.key]
    assert all(keys.count(key) == 1 or book_stunts()[key].repeatable for key in keys)
    assert "psychic" not in agent.skills or PSYCHIC_STUNTS & set(keys)


def assert_complete(agent):
    assert agent.name
    assert agent.concept
    assert agent.section in range(1, 13)
    assert (agent.section == 11) == (agent.cover_section not in (None, 11))
    assert len({fold(text) for text in agent.aspects.values()}) == len(agent.aspects) == 8
    assert (sum(agent.skills.values()), len(agent.stunts)) == (20, 4)


@pytest.mark.slow
@pytest.mark.django_db
@settings(max_examples=120)
@given(one_of(Agent(), ines()), st.lists(actions, min_size=8, max_size=25))
def test_no_sequence_commissions_an_illegal_agent(start, sequence):
    with transaction.atomic():
        desk = Desk(UserFactory(), start)
        for function, arguments in sequence:
            attempt(function, desk.viewer, **arguments)
            agent = desk.agent
            assert_within_budget(agent)
            if agent.commissioned:
                assert_complete(agent)
        transaction.set_rollback(True)
