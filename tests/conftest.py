import pytest
from hypothesis import settings

from swing.rules.agent import Agent
from tests.desk import Desk
from tests.factories import UserFactory
from tests.samples import ines
from tests.table import Table

settings.register_profile("untimed", deadline=None)
settings.load_profile("untimed")

# The long files start first, so that the workers finish together. Keeping the browser's files
# side by side also lets each worker launch it only once.
FIRST = ("tests/browser/", "tests/routes/", "tests/hosting/", "tests/printing/")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    items.sort(key=lambda test: [not test.nodeid.startswith(folder) for folder in FIRST])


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
