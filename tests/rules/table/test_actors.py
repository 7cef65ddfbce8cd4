"""An actor is kept from one stage to the next, but never once anything about them has changed."""

from dataclasses import replace

from swing.rules.house.house_rules import HouseRules
from tests.rules.table.game import Game, agent


def test_a_move_renews_only_the_actor_that_it_changes():
    game = Game(ines=agent("Ines"), osei=agent("Osei"))
    ines, osei = game["ines"], game["osei"]
    assert ines.marked("physical") == 0

    game.do("set_stress", actor="ines", track="physical", number=2)

    assert game["ines"].marked("physical") == 2
    assert game["osei"] is osei


def test_an_actors_figures_follow_the_house_rules():
    stage = Game(ines=agent("Ines", {"Rapport": 4})).stage
    by_rapport = replace(stage, rules=HouseRules(social_stress_skill="rapport"))

    assert stage.actor("ines").circles("social") == 5
    assert by_rapport.actor("ines").circles("social") == 7
