import pytest
from hypothesis import settings

from swing.rules.agent import Agent
from tests.desk import Desk
from tests.factories import UserFactory
from tests.samples import ines
from tests.table import Table

settings.register_profile("untimed", deadline=None)
settings.load_profile("untimed")


@pytest.fixture
def owner(db):
    return UserFactory()


@pytest.fixture
def outsider(db):
    return UserFactory()


@pytest.fixture
def blank(owner):
    return Desk(owner, Agent())


@pytest.fixture
def draft(owner):
    """A legal agent that has not been commissioned."""
    return Desk(owner, ines())


@pytest.fixture
def serving(owner):
    return Desk(owner, ines().but(commissioned=True))


@pytest.fixture
def table(db):
    return Table()
