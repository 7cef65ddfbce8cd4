"""An agent as a stat block, and for Fari."""

import pytest

from tests.desk import Desk
from tests.factories import UserFactory
from tests.samples import ines

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("route", ["stat_block", "text", "fari"])
def test_the_owner_may_leave_the_secrets_out(route):
    mole = ines(section=11, cover_section=4)
    past = mole.aspects["past"]
    desk = Desk(UserFactory(), mole.but(secret_aspects=("past",)))
    whole, public = (desk.get(route, public=ticked).text for ticked in (0, 1))

    assert past in whole
    assert "Internal Affairs" in whole
    assert "Finance" in public
    assert past not in public
    assert "Internal Affairs" not in public
    assert ("Leave them out" in whole, "Leave them out" in public) == (route == "stat_block", False)


def test_the_files_are_named_as_their_programs_expect():
    desk = Desk(UserFactory(), ines())
    assert "ines-calloway.fari.json" in desk.get("fari")["Content-Disposition"]
    assert "ines-calloway.txt" in desk.get("text")["Content-Disposition"]
