from dataclasses import replace

from swing.rules.house.house_rules import HouseRules
from tests.rules.table.game import Game, agent


def test_an_actors_figures_follow_the_house_rules():
    stage = Game(ines=agent("Ines", {"Rapport": 4})).stage
    by_rapport = replace(stage, rules=HouseRules(social_stress_skill="rapport"))

    assert stage.actor("ines").circles("social") == 5
    assert by_rapport.actor("ines").circles("social") == 7
