import gc

import pytest
from django.db import transaction
from hypothesis import settings

from swing.hosting.management.commands.serve import OBJECTS_BETWEEN_SWEEPS
from swing.rules.agents.agent import Agent
from tests.desk import Desk
from tests.factories import UserFactory
from tests.routes.world import build_world
from tests.running_site import running_site
from tests.samples import ines
from tests.table import Table

# As `swing serve` does. It takes a tenth off the run.
gc.set_threshold(OBJECTS_BETWEEN_SWEEPS)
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


@pytest.fixture
def site(transactional_db):
    with running_site() as site:
        yield site


@pytest.fixture(scope="module")
def built(django_db_setup, django_db_blocker):
    """Built once, in a transaction that is rolled back at the end."""
    with django_db_blocker.unblock(), transaction.atomic():
        yield build_world()
        transaction.set_rollback(True)


@pytest.fixture
def world(built, db):
    """A campaign with one of everything, and a marker in every secret."""
    return built
