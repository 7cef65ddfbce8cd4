"""Nothing that is open on the table vanishes, and nothing spent on it is lost."""

from dataclasses import replace

import pytest

from swing.rules.basics.problems import Refusal
from swing.rules.table.framing import scenes
from swing.rules.table.state.departures import without_strays
from tests.rules.table.game import Game, agent, as_player


def purse(game, actor):
    return game[actor].fate, game[actor].swing_dice


@pytest.fixture
def game():
    """Ada has put 2 FATE and a SWING die into an attack, and the villain 1 FATE into meeting it."""
    ada = agent("Ada", aspects={"past": "Old soldier"}).with_condition(swing_dice=1)
    game = Game(ada=ada, gull=agent("Gull").but(villain=True))
    game.apply(scenes.bring_on_villain, sheet_id="gull", known_as="Gull", known=())
    game.do("attack", actor="ada", target="gull", means="bare")
    game.throw(0, 0)
    game.on_roll("spend_fate", "ada")
    game.on_roll("boost", "ada", aspect=game.aspect("ada", "Old soldier"))
    game.on_roll("spend_swing_die", "ada")
    game.on_roll("spend_fate", "gull")
    assert (purse(game, "ada"), purse(game, "gull")) == ((8, 0), (9, 0))
    return game


@pytest.mark.parametrize(
    ("move", "arguments", "outcome"),
    [
        ("end_scene", {}, "Called off: the scene has ended."),
        ("set_away", {"actor": "gull", "on": True}, "Called off: someone in it has left."),
    ],
)
def test_an_open_attack_is_called_off_in_view_and_repaid(game, move, arguments, outcome):
    game.do(move, **arguments)

    assert game.roll.outcome.startswith(outcome)
    assert game.roll.is_withdrawn
    assert purse(game, "ada") == (10, 1)
    assert game.stage.sheets["gull"].condition.fate == 10


def test_deleting_a_villain_repays_the_agent_once(game):
    without_gull = replace(game.stage, sheets={"ada": game.stage.sheets["ada"]})
    game.stage = without_strays(without_strays(without_gull))
    assert not game.stage.open_events
    assert purse(game, "ada") == (10, 1)


def test_a_player_forfeits_only_their_own_stake_by_withdrawing(game):
    game.do("withdraw", as_player("ada"), event=game.roll.id)
    assert (purse(game, "ada"), purse(game, "gull")) == ((8, 0), (10, 0))


def test_control_repays_everyone_by_withdrawing(game):
    game.do("withdraw", event=game.roll.id)
    assert (purse(game, "ada"), purse(game, "gull")) == ((10, 1), (10, 0))


def test_a_villain_cannot_leave_with_a_hit_still_to_take(game):
    game.do("deal_stress", target="gull", track="physical", number=2)
    with pytest.raises(Refusal, match="Gull has a hit still to take"):
        game.do("set_away", actor="gull", on=True)


def test_a_scene_takes_its_guesses_and_manoeuvres_but_not_a_plain_roll():
    game = Game(ada=agent("Ada"))
    game.do("guess", actor="ada", text="A trapdoor")
    game.do("manoeuvre", actor="ada", skill="fists", against=0, text="Off balance")
    game.do("roll", actor="ada", skill="art")

    game.do("end_scene")

    assert [each.is_open for each in game.stage.top.events] == [False, False, True]
    assert game["ada"].fate == 10


def test_ending_a_chase_repays_its_open_roll():
    game = Game(ada=agent("Ada"), bo=agent("Bo"))
    on_foot = {"quarrys_vehicle": "", "pursuers_vehicle": ""}
    game.do("start_chase", quarry="ada", pursuer="bo", number=3, **on_foot)
    game.do("roll_step")
    game.on_roll("spend_fate", "ada")

    game.do("end_chase")

    assert game.roll.outcome.startswith("Called off: the chase is over.")
    assert game["ada"].fate == 10
