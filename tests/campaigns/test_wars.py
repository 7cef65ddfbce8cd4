import pytest

from campaigns.organisations.actions.building import mark_stress
from swing.rules.mechanics.harm import Track
from swing.rules.organisations.intelligence import link_piece
from tests.desk import refusal
from tests.forces import CABAL, MOB, YARD, Fight, add, ally, force, sheet_of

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
    (move,) = fight.front.war_week.moves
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


def test_a_week_that_two_people_end_is_ended_once(table, fight):
    fight.attack(0, **HIT)
    for _ in range(2):
        table.control.do("end_week", fight.id, week=1)
    assert (mobs_stress(fight), len(fight.front.weeks)) == (3, 2)


def test_the_first_weeks_of_a_long_war_can_be_read_and_undone(table, fight):
    fight.attack(0, **HIT)
    endings = [fight.end_week() for _ in range(6)]

    past = dict(table.control.get("war", fight.id, page=2).context["past"])
    assert {week: len(reports) for week, reports in past.items()} == {3: 0, 2: 0, 1: 1}

    for entry in reversed(endings):
        table.control.do("undo", entry=entry)
    assert (len(fight.front.weeks), len(fight.front.war_week.moves)) == (1, 1)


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

    assert "stands in the way" in refusal(table.control.post("undo", entry=attacked))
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
    pact = ally(table, mob, cabal := add(table, CABAL))

    def declaring(first, second):
        return refusal(table.control.post("declare_war", first=first, second=second))

    assert "cannot fight itself" in declaring(yard, yard)
    assert "already at war" in declaring(mob, yard)
    assert "both allied and at war" in declaring(mob, pact)
    assert "both allied and at war" in declaring(mob, cabal)
    assert "both allied and at war" in refusal(table.control.post("admit", pact, member=yard))
    assert "is a side in a war" in refusal(table.control.post("delete_organisation", yard))


def test_restoring_a_war_cannot_make_it_twice(table, fight):
    table.control.do("delete_war", fight.id)
    Fight(table, *fight.sides)
    assert "already at war" in refusal(table.control.post("restore_war", fight.id))


def test_undo_and_redo_cannot_make_a_war_twice(table, fight):
    ended = table.control.do("set_war_on", fight.id, on=0)
    second = Fight(table, *fight.sides)
    assert "already at war" in refusal(table.control.post("undo", entry=ended))

    table.control.do("set_war_on", second.id, on=0)
    resumed = table.control.do("set_war_on", fight.id, on=1)
    table.control.do("undo", entry=resumed)
    table.control.do("set_war_on", second.id, on=1)
    assert "already at war" in refusal(table.control.post("redo", entry=resumed))


def test_undo_cannot_put_one_organisation_on_both_sides(table):
    pact = ally(table, add(table, YARD), add(table, CABAL), mob := add(table, MOB))
    left = table.control.do("walk_out", pact, member=mob)
    Fight(table, pact, mob)
    assert "both allied and at war" in refusal(table.control.post("undo", entry=left))


def test_steps_are_redone_in_order_and_only_until_another_is_taken(table):
    fight = Fight(table, add(table, YARD), add(table, CABAL))
    rolls = {"effort": ("information", 5, 2), "defence": ("secrecy", 3, 3)}
    found, struck = fight.do("secrecy", 0, **rolls), fight.attack(0, **rolls)
    for entry in (struck, found):
        table.control.do("undo", entry=entry)

    assert refusal(table.control.post("redo", entry=struck))
    table.control.do("redo", entry=found)
    fight.do("repair", 1, effort=("secrecy",), mends=f"{fight.sides[1]}/sway")
    assert "tried a repair" in refusal(table.control.post("redo", entry=struck))


def test_a_war_still_opens_after_its_victims_joining_is_undone(table):
    pact, mob = ally(table, add(table, YARD), add(table, force("Another"))), add(table, MOB)
    joined = table.control.do("admit", pact, member=mob)
    table.control.do("reveal_organisation", pact, toggle=f"{link_piece(mob)}:1")
    fight = Fight(table, add(table, CABAL), pact)
    fight.attack(0, **HIT, target=mob)

    table.control.do("undo", entry=joined)

    assert "The Mob takes" in table.control.get("war", fight.id).text
    assert "The Mob" not in table.owner.get("organisation", pact).text


def test_undoing_a_purchase_cannot_leave_more_lost_than_bought(table, fight):
    raised = table.control.do("set_organisation_skill", fight.sides[1], skill="sway:2")
    for _ in range(2):
        fight.attack(0, **HIT, damaged="sway")
        fight.end_week()
    assert "cannot have lost 2 levels" in refusal(table.control.post("undo", entry=raised))


def test_last_weeks_turn_does_not_open_again_in_the_next(table, fight):
    address = {"week": 1, "side": 0, "turn": "attack"}
    assert "?week=1&amp;side=0&amp;turn=attack" in table.control.get("war", fight.id).text
    assert table.control.get("war", fight.id, **address).context["turn"]
    fight.end_week()
    assert table.control.get("war", fight.id, **address).context["turn"] is None


def state_of(fight):
    return fight.front.war_week, len(fight.front.weeks)


def fight_a_week(fight):
    fight.attack(0, **HIT, damaged="resources")
    fight.attack(1, ("arms", 3, 3), ("security", 3, 3))
    fight.do("heal", 1, heals=f"{fight.sides[1]}/physical")
    fight.end_week()


def test_one_press_undoes_a_week_and_one_redoes_it(table, fight):
    fight_a_week(fight)
    before = state_of(fight)
    fight_a_week(fight)
    after = state_of(fight)
    assert "Undo week 2" in table.control.get("war", fight.id).text

    for _ in range(2):
        table.control.do("undo_week", fight.id, week=2)
    assert state_of(fight) == before
    assert "Redo this week" in table.control.get("war", fight.id).text

    for _ in range(2):
        table.control.do("redo_week", fight.id, week=2)
    assert state_of(fight) == after


def test_a_week_is_redone_as_it_was_last_fought(table, fight):
    fight_a_week(fight)
    table.control.do("undo_week", fight.id, week=1)
    fight.attack(0, ("information", 6, 1), ("arms", 3, 3))
    table.control.do("undo_week", fight.id, week=1)
    assert mobs_stress(fight) == 0

    table.control.do("redo_week", fight.id, week=1)

    assert (mobs_stress(fight), len(fight.front.weeks)) == (5, 1)


def test_a_week_that_cannot_all_be_undone_is_left_whole(table, fight):
    fight_a_week(fight)
    mark_stress(
        table.control.viewer, organisation_id=fight.sides[0], track=Track.PHYSICAL, marked=4
    )
    before = state_of(fight)

    answer = table.control.post("undo_week", fight.id, week=1)

    assert "Set the physical stress of The Yard to 4" in refusal(answer)
    assert state_of(fight) == before
