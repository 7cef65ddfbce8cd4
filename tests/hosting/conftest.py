from contextlib import ExitStack

import pytest

from tests.hosting.sites import new_site


@pytest.fixture(scope="module")
def make_site(tmp_path_factory, django_db_blocker):
    with django_db_blocker.unblock(), ExitStack() as sites:
        yield lambda vendor=None: sites.enter_context(
            new_site(tmp_path_factory.mktemp("site"), vendor)
        )
