"""An agent as a file, as a stat block, and for Fari."""

import pytest

from tests.desk import Desk
from tests.factories import UserFactory
from tests.samples import ines, json_in

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("route", ["stat_block", "text", "fari", "json"])
def test_the_owner_may_leave_the_secrets_out(route):
    mole = ines(section=11, cover_section=4)
    past = mole.aspects["past"]
    desk = Desk(UserFactory(), mole.but(secret_aspects=("past",)))
    whole, public = (desk.get(route, public=ticked).getvalue().decode() for ticked in (0, 1))

    assert past in whole
    real, cover = (": 11,", ": 4,") if route == "json" else ("Internal Affairs", "Finance")
    assert real in whole
    assert cover in public
    assert past not in public
    assert real not in public
    assert ("Leave them out" in whole, "Leave them out" in public) == (route == "stat_block", False)


def test_the_files_are_named_as_their_programs_expect():
    desk = Desk(UserFactory(), ines())
    assert "ines-calloway.fari.json" in desk.get("fari")["Content-Disposition"]
    assert "ines-calloway.txt" in desk.get("text")["Content-Disposition"]


def test_every_download_in_the_card_is_sent_with_its_ticks():
    page = Desk(UserFactory(), ines()).get("sheet").text
    card = page.partition('id="printing"')[2].partition("</form>")[0]
    assert "agent.json" in card
    assert "href" not in card


def test_a_file_for_others_has_no_history_or_career_and_a_clean_one_no_harm():
    ledger = [{"kind": "award", "points": 2, "on": "1967-01-01", "reason": "For informing"}]
    desk = Desk(UserFactory(), ines(ledger=ledger, condition={"stress": {"social": 2}}))
    whole = json_in(desk.get("json")).keys()

    assert whole - json_in(desk.get("json", public=1)).keys() == {"history", "ledger"}
    assert whole - json_in(desk.get("json", clean=1)).keys() == {"condition"}
