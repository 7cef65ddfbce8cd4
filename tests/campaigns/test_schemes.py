"""Missions as schemes: whom they are against, what they lead to, and who appears in them."""

from itertools import pairwise

import pytest

from swing.rules.mechanics.harm import Track
from swing.rules.opposition.hazards import Hazard
from swing.rules.opposition.minions import Henchman
from swing.rules.plots.plot import Status
from tests.desk import refusal
from tests.forces import CABAL, MOB, YARD, Fight, add, ally, enlist, sheet_of
from tests.samples import pdf_text
from tests.table import BOOKS_EXAMPLE


def chain(table, *names):
    """Only the first has started."""
    ids = [table.add_mission(BOOKS_EXAMPLE.but(name=name), name == names[0]) for name in names]
    for source, target in pairwise(ids):
        table.control.do("set_lead", source, mission=target, on=1)
    return ids


def won_against(table, organisation):
    mission = table.add_mission()
    table.control.do("set_against", mission, organisation=organisation)
    table.control.do("end_mission", mission, outcome="won")
    return mission


def test_a_loop_of_schemes_is_refused_and_spelt_out(table):
    first, _, last = chain(table, "Alpha", "Bravo", "Charlie")
    reason = refusal(table.control.post("set_lead", last, mission=first, on=1))
    assert "Charlie → Alpha → Bravo → Charlie" in reason
    assert "Alpha → Alpha" in refusal(table.control.post("set_lead", first, mission=first, on=1))


def test_undo_cannot_close_a_loop(table):
    first, second = chain(table, "Alpha", "Bravo")
    removed = table.control.do("set_lead", first, mission=second, on=0)
    table.control.do("set_lead", second, mission=first, on=1)
    assert "loop" in refusal(table.control.post("undo", entry=removed))


def test_restoring_a_mission_cannot_close_a_loop(table):
    first, middle, last = chain(table, "Alpha", "Bravo", "Charlie")
    table.control.do("delete_mission", middle)
    table.control.do("set_lead", last, mission=first, on=1)
    table.control.do("restore_mission", middle)
    assert len(table.control.get("map").context["bands"][0]["arrows"]) == 2


@pytest.mark.parametrize(
    ("outcome", "sequel"),
    [("won", Status.RUNNING), ("lost", Status.RUNNING), ("shelved", Status.PLANNED)],
)
def test_finishing_a_mission_opens_the_next_until_it_is_undone(table, outcome, sequel):
    first, second, third = chain(table, "Alpha", "Bravo", "Charlie")
    ended = table.control.do("end_mission", first, outcome=outcome)
    assert (table.mission(second).status, table.mission(third).status) == (sequel, Status.PLANNED)

    table.control.do("undo", entry=ended)
    assert table.mission(second).status == Status.PLANNED


def test_a_lead_between_bands_is_tagged_at_both_ends(table):
    first, *_ = chain(table, "Alpha", "Bravo", "Charlie")
    table.control.do("set_against", first, organisation=add(table, MOB))
    bands = table.control.get("map").context["bands"]

    tags = {box.name: [tag[-1] for tag in box.tags] for band in bands for box, _ in band["boxes"]}
    assert tags == {"Alpha": ["to 1"], "Bravo": ["from 1"], "Charlie": []}
    assert [len(band["arrows"]) for band in bands] == [0, 1]


def test_the_map_is_drawn_again_when_a_mission_changes(table):
    first, _ = chain(table, "Alpha", "Bravo")
    before = table.control.get("map").text
    table.find(first, 0, 0)
    after = table.control.get("map").text

    assert "0 of 6" in before
    assert "2 of 6" in after
    assert "0 of 6" not in after


def test_damage_is_recorded_once_and_only_after_the_end(table):
    mob, mission = add(table, MOB), table.add_mission()
    table.control.do("set_against", mission, organisation=mob)
    damage = {"target": mob, "track": "social", "stress": 2, "damaged": "arms", "levels": 2}
    assert "won or lost" in refusal(table.control.post("debrief", mission, **damage))

    table.control.do("end_mission", mission, outcome="won")
    table.control.do("debrief", mission, **damage)
    assert "is on record" in refusal(table.control.post("debrief", mission, **damage))
    assert (sheet_of(table, mob).stress[Track.SOCIAL], sheet_of(table, mob).level("arms")) == (2, 1)


def test_a_mission_stands_as_the_weeks_attack(table):
    fight = Fight(table, add(table, YARD), mob := add(table, MOB))
    mission = won_against(table, mob)
    offered = table.control.get("mission_opposition", mission).context["debrief"]["suggested"]
    assert offered == f"{fight.id}/1/0"

    scored = table.control.do(
        "debrief", mission, stands_as=offered, target=mob, track="physical", stress=3
    )
    second = fight.post(
        "attack", 0, effort=("security",), defence=("arms",), target=mob, track="social"
    )
    assert "has attacked this week" in refusal(second)
    assert "The Paper Moon" in table.control.get("war", fight.id).text

    table.control.do("undo", entry=scored)
    assert (sheet_of(table, mob), fight.front.war_week.moves) == (MOB, ())


@pytest.mark.parametrize(
    ("outcome", "attacker", "stress"),
    [("won", 0, 2), ("lost", 0, 0), ("won", 1, 0), ("lost", 1, 2)],
)
def test_damage_is_suggested_only_for_an_attack_that_gets_through(table, outcome, attacker, stress):
    fight, mission = Fight(table, add(table, YARD), mob := add(table, MOB)), table.add_mission()
    table.control.do("set_against", mission, organisation=mob)
    table.control.do("end_mission", mission, outcome=outcome)

    form = table.control.client.get(
        table.url("mission_opposition", mission),
        {"stands_as": f"{fight.id}/1/{attacker}"},
        headers={"HX-Request": "true", "HX-Target": "debrief-aim"},
    ).context["aim"]

    assert form["target"].value() == str(fight.sides[1 - attacker])
    assert form["stress"].value() == stress


@pytest.mark.parametrize(("stress", "is_secret"), [(0, True), (1, False)])
def test_harm_done_by_a_mission_overcomes_secrecy(table, stress, is_secret):
    fight = Fight(table, add(table, YARD), cabal := add(table, CABAL))
    damage = {"stands_as": f"{fight.id}/1/0", "target": cabal, "track": "social", "stress": stress}
    table.control.do("debrief", won_against(table, cabal), **damage)
    assert fight.front.war_week.is_secret(1) == is_secret


def test_a_collapsed_alliances_damage_falls_on_a_former_member(table):
    pact = ally(table, mob := add(table, MOB), add(table, CABAL))
    mission = won_against(table, pact)
    table.control.do("walk_out", pact, member=mob)
    form = table.control.get("mission_opposition", mission).context["debrief"]
    assert [name for _, name in form["victims"]] == ["The Mob", "The Cabal"]


def test_a_mission_against_an_ally_costs_cohesion(table):
    mob = add(table, MOB)
    pact = ally(table, mob, add(table, CABAL))
    mission = won_against(table, mob)
    table.control.do("debrief", mission, target=mob, track="social", stress=1, involved=[mob])

    after = sheet_of(table, pact)
    assert [each.cohesion.left for each in (after, *after.allies)] == [6, 6, 5]


def test_the_cast_is_on_the_board_and_in_the_missions_pdf(table):
    mission = table.add_mission()
    act = table.mission(mission).acts[0].id
    for figure in (Henchman(name="The Sexton"), Hazard(kind="trap", name="The ninth stair")):
        table.control.do("set_cast", mission, act=act, opponent=enlist(table, figure), on=1)

    paper = pdf_text(table.control.get("mission_pdf", mission).content)
    for page in (paper, table.control.get("act_cast", mission, act).text):
        assert "The Sexton" in page
        assert "The ninth stair" in page
