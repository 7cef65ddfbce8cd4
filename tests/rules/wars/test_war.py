from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from swing.rules.basics.problems import Refusal
from swing.rules.mechanics.harm import Severity, Track
from swing.rules.mechanics.odds import Dice, chance_of_winning
from swing.rules.organisations import figures
from swing.rules.plots.plot import Mission
from swing.rules.wars import efforts, war
from swing.rules.wars.efforts import Effort
from swing.rules.wars.turns_taken import Damage, WarTurn
from swing.rules.wars.war_week import WarWeek
from tests.forces import CABAL, MOB, YARD, force
from tests.printing.opposition import rated

US, THEM = war.Orders(0, "ours", Random(1)), war.Orders(1, "theirs", Random(2))


def facing(enemy=MOB, us=YARD):
    return WarWeek(("us", "them"), {"us": us, "them": enemy})


def rolling(skill, total=0, **choices):
    return Effort(skill, dice=Dice(white=1 + max(total, 0), red=1 - min(total, 0)), **choices)


def struck(war_week, total, track=Track.PHYSICAL, skill="resources"):
    """Information +3 meets Arms +3, so the shifts are the dice."""
    aim = Damage(target="them", track=track, skill=skill)
    return war.attack(war_week, US, rolling("information", total), rolling("arms"), aim)


def hurt(sheet, **stress):
    return sheet.but(stress=sheet.stress | {Track(name): n for name, n in stress.items()})


def next_week(war_week):
    return replace(war_week, moves=())


@pytest.mark.parametrize(("total", "stress", "resources"), [(2, 2, 2), (0, 0, 2), (-1, 0, 3)])
def test_a_hit_marks_its_shifts_and_lowers_one_skill(total, stress, resources):
    victim = struck(facing(), total).power(1)
    assert (victim.stress[Track.PHYSICAL], victim.level("resources")) == (stress, resources)


def test_a_lost_level_does_not_shorten_the_track():
    victim = struck(facing(), 1, skill="arms").power(1)
    assert (victim.level("arms"), figures.stress_track(victim, Track.PHYSICAL).value) == (2, 8)


def test_each_side_attacks_once_a_week():
    war_week = struck(facing(), -1)
    with pytest.raises(Refusal, match="The Yard has attacked this week"):
        struck(war_week, 0)
    assert not war.obstacle(war_week, 1, WarTurn.ATTACK)
    assert not war.obstacle(next_week(war_week), 0, WarTurn.ATTACK)


@pytest.mark.parametrize(
    ("effort", "bonus"),
    [
        (Effort("information"), 3),
        (Effort("information", outside_arenas=True), 0),
        (Effort("information", born_leader=True), 4),
        (Effort("information", sacrificed=2), 7),
        (Effort("information", modifier=-1), 2),
        (Effort("assassination"), -3),
        (Effort("arms"), -1),
    ],
)
def test_what_the_yard_adds_to_its_dice(effort, bonus):
    assert efforts.bonus({"us": YARD}, effort).value == bonus


def test_sacrificed_resources_are_lost_even_on_a_miss():
    aim = Damage(target="them", track=Track.PHYSICAL)
    effort = rolling("information", -5, sacrificed=1)
    after = war.attack(facing(), US, effort, rolling("arms"), aim)
    assert (after.power(0).level("resources"), after.power(1)) == (1, MOB)


@pytest.mark.parametrize(
    ("effort", "reason"),
    [
        (Effort("information", sacrificed=3), "has 2 levels of Resources"),
        (Effort("resources", sacrificed=1), "only another skill"),
        (Effort("secrcy"), "Did you mean Secrecy"),
    ],
)
def test_an_impossible_effort_is_refused(effort, reason):
    with pytest.raises(Refusal, match=reason):
        efforts.bonus({"us": YARD}, effort)


def test_secrecy_bars_the_attack_until_it_is_overcome_once():
    def probed(war_week, total):
        return war.pierce_secrecy(war_week, US, rolling("information", total), rolling("secrecy"))

    failed = probed(facing(CABAL), -1)
    assert "first get past the Secrecy of The Cabal" in war.obstacle(failed, 0, WarTurn.ATTACK)
    with pytest.raises(Refusal, match="End the week first"):
        probed(failed, 0)

    found = probed(next_week(failed), 0)
    assert not war.obstacle(found, 0, WarTurn.ATTACK)
    assert not war.obstacle(next_week(found), 0, WarTurn.ATTACK)


@pytest.mark.parametrize("track", [Track.PHYSICAL, Track.COMPOSURE])
def test_a_full_physical_or_composure_track_ends_the_war(track):
    beaten = struck(facing(hurt(MOB, **{track: 4})), 5, track)
    assert beaten.beaten == [1]
    assert "The Mob is beaten" in war.obstacle(beaten, 1, WarTurn.HEAL)


def test_a_full_social_track_stops_attacks_until_it_heals():
    disgraced = struck(facing(), 5, Track.SOCIAL)
    assert disgraced.beaten == []
    assert "in disgrace" in war.obstacle(disgraced, 1, WarTurn.ATTACK)
    assert not war.obstacle(war.heal(disgraced, THEM, "them", Track.SOCIAL), 1, WarTurn.ATTACK)


def test_a_consequence_absorbs_from_the_whole_hit_and_can_save_the_victim():
    beaten = struck(facing(hurt(MOB, physical=6)), 5)
    grazed = war.take_consequence(beaten, 0, Severity.MINOR, "Rattled")
    assert grazed.beaten == [1]

    saved = war.take_consequence(grazed, 0, Severity.MAJOR, "The armoury is gone")
    assert (saved.beaten, saved.power(1).stress[Track.PHYSICAL]) == ([], 6)
    with pytest.raises(Refusal, match="no stress left to absorb"):
        war.take_consequence(saved, 0, Severity.SEVERE, "More")


def test_a_consequence_cannot_reach_back_past_a_later_hit():
    ambush = Damage(target="them", track=Track.PHYSICAL, stress=2)
    twice = war.settle_by_mission(struck(facing(), 5), THEM, Mission(id="m", name="M"), ambush)
    with pytest.raises(Refusal, match="hit again since"):
        war.take_consequence(twice, 0, Severity.MINOR, "Rattled")
    spared = war.take_consequence(twice, 1, Severity.MINOR, "Rattled")
    assert spared.power(1).stress[Track.PHYSICAL] == 5


def test_healing_clears_one_circle_a_week():
    healed = war.heal(facing(us=hurt(YARD, physical=3)), US, "us", Track.PHYSICAL)
    assert healed.power(0).stress[Track.PHYSICAL] == 2
    with pytest.raises(Refusal, match="has healed this week"):
        war.heal(healed, US, "us", Track.PHYSICAL)


@pytest.mark.parametrize(("total", "level"), [(0, 2), (-1, 1)])
def test_a_repair_is_against_the_level_plus_two(total, level):
    worn = YARD.with_rating(rated("security", 2, lost=1))
    after = war.repair(facing(us=worn), US, rolling("information", total), "us", "security")
    assert after.power(0).level("security") == level


def test_a_level_won_in_war_costs_no_points():
    after = war.repair(facing(), US, rolling("information"), "us", "loyalty").power(0)
    assert (after.level("loyalty"), after.points_spent) == (2, YARD.points_spent)


@pytest.mark.parametrize(("total", "left"), [(0, 5), (1, 4), (4, 2)])
def test_a_repair_of_stress_heals_its_shifts(total, left):
    war_week = facing(us=hurt(YARD, physical=5))
    after = war.repair(war_week, US, rolling("information", total), "us", Track.PHYSICAL)
    assert after.power(0).stress[Track.PHYSICAL] == left


def test_no_repair_goes_past_the_ladder():
    with pytest.raises(Refusal, match="cannot go above"):
        war.repair(facing(us=force("Top", sway=8)), US, rolling("sway", 5), "us", "sway")


def test_the_odds_of_a_contest_count_ties_for_the_attacker():
    # Four dice tie in 146 ways of 1,296, and the other ways are shared equally.
    assert chance_of_winning(3, 3) == Fraction(146 + (1296 - 146) // 2, 1296)
    assert (chance_of_winning(10, 0), chance_of_winning(0, 11)) == (1, 0)
