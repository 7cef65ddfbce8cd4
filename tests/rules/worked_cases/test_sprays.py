"""Fire that covers a zone, and the magazine that it empties."""

import pytest

from swing.rules.basics.problems import Refusal
from tests.rules.table.game import Game
from tests.rules.worked_cases.case import sheet


@pytest.fixture
def game():
    """Ada has sprayed the hall at +3, and missed the guard in it."""
    game = Game(ada=sheet("Ada", {"guns": 5}, kit=["submachinegun"]), bo=sheet("Bo"))
    game.do("set_zones", text="Porch, Hall, Vault")
    game.do("start_conflict", arena="physical")
    guard = game.foe("Guard", quality=4)
    game.do("move_to", actor=guard, zone="Hall")
    game.do("attack", actor="ada", target=guard, means="submachinegun.spray")
    assert game.settle(0, 0).parties == ("ada", guard)
    return game


@pytest.mark.parametrize("zone", ["Hall", "Vault"])
def test_whoever_enters_or_crosses_defends_against_the_same_result(game, zone):
    game.do("move_to", actor="bo", zone=zone)
    assert game.roll.acting.effort == 3
    game.on_roll("type_dice", "bo", white=3, red=1)
    game.settle()
    assert (game.hit.victim, game.hit.damage) == ("bo", 1 + 3)


@pytest.mark.parametrize(
    ("move", "how"),
    [
        ("reload", {"weapon": "submachinegun"}),
        ("set_unconscious", {"on": True}),
        ("set_away", {"on": True}),
    ],
)
def test_it_stops_when_the_shooter_does(game, move, how):
    game.do(move, actor="ada", **how)
    game.do("move_to", actor="bo", zone="Hall")
    assert game.stage.open_rolls == []


def test_an_empty_gun_takes_an_action_to_reload(game):
    game.do("next_turn")
    with pytest.raises(Refusal, match="Reload it first"):
        game.do("attack", actor="ada", target="bo", means="submachinegun")
    game.do("reload", actor="ada", weapon="submachinegun")
    assert (game["ada"].place.has_acted, game["ada"].place.empty_weapons) == (True, ())
