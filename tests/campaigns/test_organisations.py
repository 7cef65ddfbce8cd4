import re

import pytest

from campaigns.core.actions.founding import found_campaign
from campaigns.core.viewer import Viewer
from campaigns.organisations.actions import building
from campaigns.organisations.models import Opponent, Organisation
from campaigns.organisations.selectors.opposition import opponents_present, organisations
from swing.rules.mechanics.harm import Track
from swing.rules.opposition.minions import Henchman
from swing.rules.organisations import sheet
from swing.rules.organisations.review import review
from tests.desk import refusal
from tests.forces import CABAL, GULL, MOB, YARD, add, ally, enlist, sheet_of
from tests.printing.opposition import UNDERTOW


@pytest.fixture
def gang(table):
    """Scale 1, so it has four points and one aspect."""
    return add(table, sheet.Organisation(name="The Gang", scale=1, scope=1))


@pytest.mark.parametrize("source", ["eric", "swing"])
def test_eric_and_the_starter_give_legal_organisations(table, source):
    table.control.do("create_organisation", source=source)
    made = Organisation.objects.get()
    assert review(made.organisation).problems == ()
    assert (made.name in table.owner.get("opposition").text) == (source == "swing")


@pytest.mark.parametrize(
    ("route", "fields", "reason"),
    [
        ("set_scale", {"scale": 7}, "There is no scale 7. It runs from 1"),
        ("set_scope", {"scope": 0}, "There is no scope 0"),
        ("set_organisation_skill", {"skill": "sway:5"}, "5 points of 4"),
        ("set_organisation_skill", {"skill": "swey:1"}, "Did you mean Sway?"),
        ("add_labelled_skill", {"skill": "sway", "label": "Hard"}, "takes no label"),
        ("add_holding", {"name": "Lair", "size": 40}, "40 points of 4"),
        ("organisation_stress", {"stress": "social:6"}, "runs from 0 to 5"),
    ],
)
def test_the_impossible_is_refused_with_the_reason(table, gang, route, fields, reason):
    before = sheet_of(table, gang)
    assert reason in refusal(table.control.post(route, gang, **fields))
    assert sheet_of(table, gang) == before


@pytest.mark.parametrize("step", ["identity", "skills", "holdings"])
def test_the_builder_marks_the_step_that_is_open(table, gang, step):
    page = table.control.get(f"organisation_{step}", gang).text
    assert re.findall(r'id="tab-(\w+)"[^>]*aria-current="step"', page) == [step]


def test_over_budget_needs_controls_leave(table, gang):
    table.control.do("over_budget", gang, on=1)
    table.control.do("set_organisation_skill", gang, skill="sway:6")
    table.control.do("over_budget", gang, on=0)

    assert "7 points" in refusal(table.control.post("set_organisation_skill", gang, skill="sway:7"))
    table.control.do("set_organisation_skill", gang, skill="sway:5")
    assert sheet_of(table, gang).level("sway") == 5


def test_undo_cannot_take_it_over_budget(table, gang):
    table.control.do("set_organisation_skill", gang, skill="sway:4")
    lowered = table.control.do("set_organisation_skill", gang, skill="sway:0")
    table.control.do("set_organisation_skill", gang, skill="trade:4")
    assert "8 points of 4" in refusal(table.control.post("undo", entry=lowered))


def test_cashing_in_a_holding_gives_points_back_and_losing_it_does_not(table, gang):
    control = table.control
    control.do("add_holding", gang, name="The lair", size=2)
    lair = Organisation.objects.get(id=gang).organisation.holdings[-1].id
    control.do("set_quality", gang, lair, toggle="isolated:1")
    control.do("destroy_holding", gang, lair, on=1)
    assert sheet_of(table, gang).points_spent == 3
    assert "is destroyed" in refusal(control.post("cash_in", gang, lair))

    control.do("destroy_holding", gang, lair, on=0)
    control.do("cash_in", gang, lair)
    assert sheet_of(table, gang).points_spent == 0


def test_a_campaign_holds_only_so_many_even_by_restoring(table, gang, monkeypatch):
    monkeypatch.setattr(building, "MOST_ORGANISATIONS", 1)
    assert "holds 1" in refusal(table.control.post("create_organisation", name="One more"))

    table.control.do("delete_organisation", gang)
    add(table, MOB)
    assert "holds 1" in refusal(table.control.post("restore_organisation", gang))


def test_an_alliance_holds_neither_itself_nor_another(table):
    pact = ally(table, add(table, YARD), add(table, MOB))
    rival = ally(table, add(table, CABAL), add(table, UNDERTOW), name="The Rivals")

    assert "inside itself" in refusal(table.control.post("admit", pact, member=pact))
    assert "inside another" in refusal(table.control.post("admit", pact, member=rival))


def test_an_organisation_is_in_one_alliance_even_by_undo(table):
    yard, mob, cabal, other = (add(table, each) for each in (YARD, MOB, CABAL, UNDERTOW))
    pact = ally(table, yard, mob, cabal)
    second = {"name": "Second", "members": [cabal, other]}
    assert "The Cabal is in The Pact" in refusal(table.control.post("form_alliance", **second))

    left = table.control.do("walk_out", pact, member=cabal)
    table.control.do("form_alliance", **second)
    assert "The Cabal is in Second" in refusal(table.control.post("undo", entry=left))


def test_two_taps_foil_one_plot(table):
    yard = add(table, YARD)
    pact = ally(table, yard, add(table, MOB))
    for _ in range(2):
        table.control.do("foil_plot", pact, foiled=1, involved=[yard])
    assert sheet_of(table, pact).cohesion.left == 6


def test_a_copy_is_unharmed_and_unknown_and_brings_its_people(table):
    undertow = add(table, UNDERTOW)
    enlist(table, Henchman(name="The Sexton"), f"{undertow}/light")
    enlist(table, GULL, undertow)
    table.control.do("reveal_organisation", undertow, toggle="name:1")
    other = found_campaign(table.control.user, "Another")

    table.control.do("copy_organisation", undertow, campaign=other.id)

    there = Viewer(table.control.user, other.id)
    (copy,) = organisations(there)
    assert (copy.organisation.stress[Track.PHYSICAL], copy.revealed) == (0, {})
    assert (copy.organisation.level("resources"), copy.organisation.consequences) == (3, {})
    people = {(str(row), row.organisation, row.holding) for row in opponents_present(there)}
    assert people == {("The Sexton", copy, "light"), ("Mr Gull", copy, "")}
    assert sheet_of(table, undertow) == UNDERTOW


def test_nothing_is_copied_into_a_campaign_that_another_runs(table, gang):
    theirs = found_campaign(table.outsider.user, "Theirs")
    response = table.control.post("copy_organisation", gang, campaign=theirs.id)
    assert "a campaign that you run" in refusal(response)
    assert not theirs.organisations.exists()


@pytest.mark.parametrize(
    "kind", ["villain", "henchman", "goons", "trap", "security", "poison", "disease"]
)
def test_one_form_makes_any_opponent_with_a_page_and_a_card(table, gang, kind):
    table.control.do("create_opponent", kind=kind, place=gang, by_eric="on")
    made = Opponent.objects.get()

    assert (made.kind, made.organisation_id) == (kind, gang)
    assert made.figure.name
    assert table.control.get("opponent", made.id).status_code == 200
    assert table.control.get("card_pdf", made.id).content.startswith(b"%PDF")


def test_a_deleted_villain_can_be_restored(table):
    villain = enlist(table, GULL)
    sheet_id = Opponent.objects.get().character_id

    table.control.do("delete_opponent", villain)
    assert table.control.get("agents:skills", sheet_id).status_code == 404
    table.control.do("restore_opponent", villain)
    assert table.control.get("agents:skills", sheet_id).status_code == 200
