from random import Random

import pytest

from swing.rules.basics.problems import Refusal
from swing.rules.mechanics.harm import Track
from swing.rules.mechanics.odds import Dice
from swing.rules.organisations.alliance import admit, foil_plot, form_alliance, walk_out
from swing.rules.wars import efforts, war
from swing.rules.wars.efforts import Effort
from swing.rules.wars.turns_taken import Damage
from swing.rules.wars.war_week import WarWeek
from tests.forces import CABAL, MOB, YARD, force

MEMBERS = {"yard": YARD, "mob": MOB, "cabal": CABAL}
PACT = form_alliance("The Pact", MEMBERS)


def cohesion(alliance):
    return alliance.cohesion.left, [ally.cohesion.left for ally in alliance.allies]


def foiled(times, involved):
    alliance = PACT
    for _ in range(times):
        alliance = foil_plot(alliance, involved)
    return alliance


def test_cohesion_is_five_and_loyalty_and_the_whole_has_the_best():
    assert cohesion(PACT) == (7, [6, 7, 5])


def test_a_foiled_plot_costs_the_whole_and_those_involved():
    assert cohesion(foiled(1, ["yard"])) == (6, [5, 7, 5])


def test_a_member_leaves_when_its_cohesion_runs_out_and_cannot_return():
    smaller = foiled(5, ["cabal"])
    assert smaller.members == ["yard", "mob"]
    with pytest.raises(Refusal, match="cannot come back"):
        admit(smaller, "cabal", CABAL)


@pytest.mark.parametrize("ended", [foiled(7, []), walk_out(walk_out(PACT, "mob"), "yard")])
def test_it_collapses_with_no_cohesion_or_one_member(ended):
    assert (ended.has_collapsed, ended.members) == (True, [])
    with pytest.raises(Refusal, match="has collapsed"):
        foil_plot(ended, [])


def test_a_loyal_newcomer_does_not_raise_the_whole():
    assert cohesion(admit(PACT, "new", force("Zealots", loyalty=5))) == (7, [6, 7, 5, 10])


@pytest.mark.parametrize(("skill", "bonus"), [("secrecy", 3), ("resources", 4), ("trade", -3)])
def test_skills_are_pooled_with_a_bonus_for_sharing(skill, bonus):
    assert efforts.skill_bonus(MEMBERS, skill).value == bonus


def test_the_richest_member_pays_for_each_sacrifice():
    poorer = efforts.after_sacrifice(MEMBERS, Effort("arms", sacrificed=3))
    assert [member.level("resources") for member in poorer.values()] == [1, 1, 0]


def test_a_failed_attack_is_a_foiled_plot_of_those_with_the_skill():
    war_week = WarWeek(("pact", "foe"), {"pact": PACT, "foe": force("Foe", security=5), **MEMBERS})
    even = Dice(white=3, red=3)
    after = war.attack(
        war_week,
        war.Orders(0, "key", Random()),
        Effort("information", dice=even),
        Effort("security", dice=even),
        Damage(target="foe", track=Track.PHYSICAL),
    )
    assert cohesion(after.power(0)) == (6, [5, 7, 4])
