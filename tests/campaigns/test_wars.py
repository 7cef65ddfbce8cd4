import pytest

from swing.rules.harm import Track
from tests.desk import refusal
from tests.forces import CABAL, MOB, YARD, Fight, add, ally, sheet_of

HIT = {"effort": ("information", 5, 2), "defence": ("arms", 3, 3)}


@pytest.fixture
def fight(table):
    return Fight(table, add(table, YARD), add(table, MOB))


def mobs_stress(fight):
    return sheet_of(fight.table, fight.sides[1]).stress[Track.PHYSICAL]


def test_typed_dice_decide_an_attack_and_the_journal_tells_of_it(table, fight):
    fight.attack(0, **HIT, damaged="resources")
    assert (mobs_stress(fight), sheet_of(table, fight.sides[1]).level("resources")) == (3, 2)
    assert "The Yard attacked in week 1" in table.control.get("journal").text


def test_hq_rolls_when_no_dice_are_typed(fight):
    fight.attack(0, ("information",), ("arms",))
    (move,) = fight.front.theatre.moves
    assert {move.roll.dice.white, move.defence.dice.red} <= set(range(1, 7))
    assert mobs_stress(fight) == min(max(move.shifts, 0), 8)


@pytest.mark.parametrize(
    ("roll", "reason"), [(("arms", 4), "Type both dice"), (("arms", 7, 1), "White die")]
)
def test_bad_dice_are_refused(fight, roll, reason):
    aim = {"target": fight.sides[0], "track": "social", "defence": ("security",)}
    assert reason in refusal(fight.post("attack", 1, effort=roll, **aim))


def test_the_odds_follow_the_form(table, fight):
    def odds(**chosen):
        page = table.control.get("war", fight.id, side=0, turn="attack", **chosen)
        return page.context["turn"]["odds"]["chance"]

    skills = {"effort_skill": "information", "defence_skill": "arms"}
    assert (odds(**skills), odds(**skills, effort_outside_arenas="on")) == ("56%", "24%")


def test_a_repeated_request_counts_once(table, fight):
    for _ in range(2):
        fight.attack(0, **HIT, key="same")
    for _ in range(2):
        table.control.do("end_week", fight.id, week=1)
    fight.attack(0, **HIT, key="same", week=1)
    assert (mobs_stress(fight), len(fight.front.weeks)) == (3, 2)


def test_a_form_from_last_week_is_refused(fight):
    fight.attack(0, **HIT)
    fight.end_week()
    stale = fight.post("heal", 1, week=1, heals=f"{fight.sides[1]}/physical")
    assert "That was for week 1, and it is now week 2" in refusal(stale)


def test_the_chart_has_each_weeks_stress(table, fight):
    fight.attack(0, **HIT)
    fight.end_week()
    fight.do("heal", 1, heals=f"{fight.sides[1]}/physical")

    yard, mob = table.control.get("war", fight.id).context["charts"]
    assert [line.figures for line in mob.lines] == ["0, 3, 2", "0, 0, 0", "0, 0, 0"]
    assert yard.lines[0].figures == "0, 0, 0"


def test_weeks_are_undone_from_the_last(table, fight):
    attacked = fight.attack(0, **HIT)
    first, second = fight.end_week(), fight.end_week()

    assert "no longer in week 1" in refusal(table.control.post("undo", entry=attacked))
    assert "Ended week 2" in refusal(table.control.post("undo", entry=first))
    for entry in (second, first, attacked):
        table.control.do("undo", entry=entry)
    assert (mobs_stress(fight), len(fight.front.weeks), fight.front.is_on) == (0, 1, True)


def test_a_beaten_side_fights_no_more_weeks(table, fight):
    fight.attack(0, ("information", 6, 1), ("arms", 1, 6))
    assert "The Mob is beaten" in refusal(table.control.post("end_week", fight.id, week=1))
    table.control.do("set_war_on", fight.id, on=0)
    assert not fight.front.is_on


def test_impossible_wars_are_refused(table, fight):
    yard, mob = fight.sides
    pact = ally(table, mob, add(table, CABAL))

    def declaring(first, second):
        return refusal(table.control.post("declare_war", first=first, second=second))

    assert "cannot fight itself" in declaring(yard, yard)
    assert "already at war" in declaring(mob, yard)
    assert "The Mob would be on both sides" in declaring(mob, pact)
    assert "Allies cannot be at war" in refusal(table.control.post("admit", pact, member=yard))
    assert "is a side in a war" in refusal(table.control.post("delete_organisation", yard))


def test_restoring_a_war_cannot_make_it_twice(table, fight):
    table.control.do("delete_war", fight.id)
    Fight(table, *fight.sides)
    assert "already at war" in refusal(table.control.post("restore_war", fight.id))
